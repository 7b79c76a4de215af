// Runs the recipes of docs/testing.md as they are written, but with time only for the first few inputs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, HAS_SHELL, INSTALLED, run, shell, write } from "../package/user.js";

const RECIPES = [...readFileSync("docs/testing.md", "utf8").matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, lines]) =>
  lines.split("\n"),
);

const PYTHON = `
def part1(text):
    elves = {complex(x, y) for y, row in enumerate(text.split()) for x, cell in enumerate(row) if cell == "#"}
    order = [-1j, 1j, -1, 1]
    for _ in range(10):
        claims = {}
        for elf in elves:
            free = [step for step in order if not {elf + step * turn for turn in (1, 1 + 1j, 1 - 1j)} & elves]
            if 0 < len(free) < 4: claims.setdefault(elf + free[0], []).append(elf)
        for target, rivals in claims.items():
            if len(rivals) == 1: elves ^= {target, rivals[0]}
        order.append(order.pop(0))
    xs, ys = [int(elf.real) for elf in elves], [int(elf.imag) for elf in elves]
    return (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) - len(elves)
`;
const MAIN = `${PYTHON}\nanswer = part1(open(0).read())\n`;
const RUST = `fn main() {
  let mut words = include_str!("input.txt").split_whitespace();
  for number in 1.. {
    let height: usize = words.next().unwrap().parse().unwrap();
    let rows: Vec<&[u8]> = words.by_ref().take(height + 1).skip(1).map(str::as_bytes).collect();
    if height == 0 { return }
    println!("{}Field #{number}:", if number > 1 { "\\n" } else { "" });
    for (y, row) in rows.iter().enumerate() {
      let near = |x: usize| rows.iter().take(y + 2).skip(y.max(1) - 1).flat_map(move |row| row.iter().take(x + 2).skip(x.max(1) - 1));
      let show = |x: usize| if row[x] == b'*' { "*".into() } else { near(x).filter(|cell| **cell == b'*').count().to_string() };
      println!("{}", (0..row.len()).map(show).collect::<String>());
    }
  }
}`;

write("recipes/day23.py", PYTHON);
write(
  "recipes/day23.mjs",
  `export const { solveDiffusion: solve } = await import(${JSON.stringify(`${INSTALLED}/build/dist/index.js`)});`,
);
write("recipes/asserting.py", `${MAIN}assert answer == 4034\nprint(answer)`);
write("recipes/students/a.py", `${MAIN}print(answer)`);
write("recipes/students/b.py", PYTHON);
write("recipes/main.rs", RUST);
write("recipes/input.txt", "1 1\n*\n0 0\n");

test("the page has its five recipes", () => {
  expect(RECIPES).toHaveLength(5);
});

test.runIf(HAS_SHELL).for(RECIPES)("%s", (recipe, { skip }) => {
  const tool = /python3|rustc/.exec(recipe)?.[0];
  skip(tool !== undefined && run(tool, ["--version"]).status !== 0, `${tool} is not installed`);
  const hurried = recipe.replace(" -- ", " --time 0.001 --timeout 60 -- ");
  const { stdout } = shell(hurried, { cwd: join(folder, "recipes") });
  expect(stdout).toMatch(
    recipe.includes("students") ? "students/a.py: 0\nstudents/b.py: 2\n" : /^The program is right/,
  );
});
