// Keeps the shape that docs/contributing.md describes.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A folder may import from itself and from those before it. Any other folder is a problem, as diffusion/ is. */
const LAYERS = ["core", "text", "wasm", "a problem", "index.ts", "parallel", "game", "debug", "bench", "cli"];

function importsUnder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("node_modules"));
  return new Map(
    files.map((file) => {
      const paths = [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g)];
      return [file, paths.map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`)];
    }),
  );
}

const source = importsUnder("src");
const edges = (graph) => [...graph].flatMap(([file, imports]) => imports.map((imported) => [file, imported]));
const folderOf = (file) => file.split("/")[1];
const layerOf = (file) => LAYERS.indexOf(LAYERS.includes(folderOf(file)) ? folderOf(file) : "a problem");

test("every file imports only from its own folder or an earlier one", () => {
  const outward = edges(source).filter(([file, imported]) => folderOf(imported) !== folderOf(file));
  expect(outward.filter(([file, imported]) => layerOf(imported) >= layerOf(file))).toEqual([]);
});

test("no imports form a circle", () => {
  const left = new Map(source);
  for (let size; size !== left.size; ) {
    size = left.size;
    for (const [file, imports] of left) if (!imports.some((imported) => left.has(imported))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});

test("one file knows the loader", () => {
  const users = [...source.keys()].filter((file) => readFileSync(file, "utf8").includes('"@assemblyscript/loader"'));
  expect(users).toEqual(["src/wasm/workspace.ts"]);
});

test("the demo takes nothing from the source but helpers in core/", () => {
  const reaches = edges(importsUnder("demo")).filter(([, imported]) => imported.startsWith("src/"));
  expect(reaches.filter(([, imported]) => !/^src\/core\/(?!errors|limits)/.test(imported))).toEqual([]);
});
