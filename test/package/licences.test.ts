// Every library that is bundled into the package has its licence in it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createBuilder } from "vite";
import { expect, test } from "vitest";
import { INSTALLED } from "./user.js";

const read = (name) => readFileSync(join(INSTALLED, "build/dist/licenses", name), "utf8");

/** The packages whose code is in a build, as the bundler itself tells. */
async function bundledIn(environment) {
  const builder = await createBuilder({ logLevel: "silent", build: { write: false } });
  const results = [await builder.build(builder.environments[environment])].flat();
  const modules = results.flatMap(({ output }) => output).flatMap((chunk) => chunk.moduleIds ?? []);
  return new Set(modules.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []));
}

test.each([
  ["library", "library.md", "fast-png"],
  ["cjs", "library.md", "fast-png"],
  ["cli", "cli.md", "imurmurhash"],
])("each library in the %s build has its text in %s", async (environment, file, known) => {
  const names = await bundledIn(environment);
  expect(names).toContain(known);
  const sections = read(file).split(/^## /m);
  for (const name of names) {
    const section = sections.find((text) => text.startsWith(`${name} - `)) ?? "";
    const text = section.includes("assemblyscript.txt") ? read("assemblyscript.txt") : section;
    expect(text, name).toMatch(/copyright/i);
    expect(text, name).toMatch(/Permission (is hereby granted|to use)|TERMS AND CONDITIONS|Redistribution and use/);
    // The Apache licence asks for a package's NOTICE too.
    for (const notice of readdirSync(`node_modules/${name}`).filter((file) => /^NOTICE/i.test(file))) {
      expect(text, name).toContain(readFileSync(`node_modules/${name}/${notice}`, "utf8").trim());
    }
  }
});

test("AssemblyScript, whose library is in the wasm, has its NOTICE", () => {
  expect(read("assemblyscript.txt")).toContain(readFileSync("node_modules/assemblyscript/NOTICE", "utf8"));
});
