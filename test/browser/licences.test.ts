import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const namesIn = (text) => [...text.matchAll(/^## (\S+) - /gm)].map(([, name]) => name);

test("the built demo has the licence of each package that it imports, and of each that moorefield bundles", () => {
  const sources = readdirSync("demo", { recursive: true }).filter((file) => /(?<!config|isolation)\.tsx?$/.test(file));
  const imported = sources.flatMap((file) =>
    [...read(`demo/${file}`).matchAll(/from "((?:@[\w-]+\/)?[\w-]+)/g)].map(([, name]) => name),
  );
  const bundled = namesIn(read("build/dist/licenses/library.md"));
  expect([...imported, ...bundled]).toEqual(expect.arrayContaining(["uplot", "moorefield", "fast-png"]));

  const sections = read("build/demo/licenses.md").split(/^(?=## )/m);
  for (const name of new Set([...imported, ...bundled])) {
    const own = sections.filter((section) => section.split("\n")[0].includes(` ${name} `));
    expect(own.join(), name).toMatch(
      /Permission (is hereby granted|to use)|TERMS AND CONDITIONS|Redistribution and use/,
    );
  }
});
