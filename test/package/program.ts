// A user's program that touches every entry, for each runtime and bundler to run.

import { ENTRIES, write } from "./user.js";

const load = (statement) => ENTRIES.map((entry) => statement(entry.split("/")[1] ?? "main", entry)).join("\n");

const REPORT = `
async function report({ hasThreads = true } = {}) {
  const errorOf = (action) => Promise.resolve().then(action).catch((error) => error);
  return JSON.stringify({
    engine: main.Diffusion.from("##").engine,
    part2: main.solveDiffusion("##").part2,
    counts: main.annotate("*.", { engine: "wasm" }),
    checked: debug.check("##", { part2: 4 }).ok,
    pictures: [debug.drawPng(main.Diffusion.from("##"))[1], debug.drawGif("##", { scale: 1 })[0]],
    game: new game.Game({ width: 9, height: 9, mines: 10 }).width,
    soup: bench.soup({ width: 2, density: 1 }).trim(),
    threads: hasThreads ? (await parallel.solveDiffusion("##", { engine: "wasm" })).part2 : 4,
    oneInputError: await errorOf(() => (hasThreads ? parallel.solveDiffusion : debug.drawPng)("#?")) instanceof main.InputError,
    oneLimitError: await errorOf(() => debug.drawPng("#", { scale: 9999 })) instanceof main.LimitError,
  });
}
`;

/** Each of these defines `report()`, which resolves to `REPORTED`. */
export const IMPORTING = load((name, entry) => `import * as ${name} from "${entry}";`) + REPORT;
export const REQUIRING = load((name, entry) => `const ${name} = require("${entry}");`) + REPORT;

export const REPORTED = JSON.stringify({
  engine: "wasm",
  part2: 4,
  counts: "*1",
  checked: true,
  pictures: [80, 71],
  game: 9,
  soup: "##\n##",
  threads: 4,
  oneInputError: true,
  oneLimitError: true,
});

export const PRINTED = { status: 0, stdout: `${REPORTED}\n`, stderr: "" };

/** Writes programs that give `PRINTED`. The last would not, if `import` and `require` gave different copies. */
export function writePrograms(folder) {
  write(`${folder}/main.cjs`, 'module.exports = require("moorefield");');
  const mixing = IMPORTING.replace('* as main from "moorefield"', 'main from "./main.cjs"');
  return Object.entries({ "import.mjs": IMPORTING, "require.cjs": REQUIRING, "both.mjs": mixing }).map(
    ([name, code]) => ({ name, path: write(`${folder}/${name}`, `${code} report().then(console.log);`) }),
  );
}
