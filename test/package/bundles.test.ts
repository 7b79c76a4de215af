// What the package costs in a user's bundle.

import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { ENTRIES, folder } from "./user.js";

const JOBS = readdirSync("assembly", { withFileTypes: true }).filter((entry) => entry.isDirectory());

function bundle(contents, options) {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, bundle: true, format: "esm", write: false, outdir: "out", ...options }).outputFiles[0].text;
}

/** Every module starts with the same bytes, here in base64. */
const modulesIn = (code) => code.match(/AGFzbQEAAAA[\w+/]{100,}/g) ?? [];

describe("a bundle of every entry", () => {
  const code = bundle(ENTRIES.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n"));

  test("holds each wasm module once", () => {
    const modules = modulesIn(code);
    expect(new Set(modules).size).toBe(modules.length);
    expect(modules.length).toBeGreaterThanOrEqual(JOBS.length);
  });

  test.each(["InputError", "LimitError"])("holds %s once", (name) => {
    expect(code.match(new RegExp(`\\bname = "${name}"`, "g"))).toHaveLength(1);
  });
});

test("a bundle of countMines alone holds one module, and is under 6 KB minified and gzipped", () => {
  const code = bundle('export { countMines } from "moorefield";', { minify: true });
  expect(modulesIn(code)).toHaveLength(1);
  expect(gzipSync(code).length).toBeLessThan(6000);
});
