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

/** Each module is a list of bytes, and all start alike. */
const modulesIn = (code) => code.match(/\[0,97,115,109,[\d,]{200,}/g) ?? [];

describe("a bundle of every entry", () => {
  const whole = bundle(ENTRIES.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n"));
  // The workers' script is a string on one line. It runs on other threads, which need their own copies.
  const isWorkerScript = (line) => line.includes("worker_source_default = ");
  const lines = whole.split("\n");
  const code = lines.filter((line) => !isWorkerScript(line)).join("\n");

  test("holds the workers' script once", () => expect(lines.filter(isWorkerScript)).toHaveLength(1));

  test("holds each wasm module once", () => {
    expect(new Set(modulesIn(whole)).size).toBe(JOBS.length);
    expect(new Set(modulesIn(code)).size).toBe(modulesIn(code).length);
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
