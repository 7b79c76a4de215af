import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import webpack from "webpack";
import { IMPORTING, PRINTED, REQUIRING, writePrograms } from "./program.js";
import { INSTALLED, node, run, write } from "./user.js";

describe.each(writePrograms("consumers"))("$name", ({ path }) => {
  test("runs in Node", () => expect(node(path)).toEqual(PRINTED));

  test("runs when bundled by esbuild", () => {
    const outfile = `${path}.esbuild.cjs`;
    buildSync({ entryPoints: [path], bundle: true, minify: true, outfile });
    expect(node(outfile)).toEqual(PRINTED);
  });

  test("runs when bundled by webpack", async () => {
    const output = { path: `${path}.webpack`, filename: "main.cjs" };
    const stats = await promisify(webpack)({ mode: "none", entry: path, output });
    expect(stats.toString("errors-warnings")).toBe("webpack compiled successfully");
    expect(node(`${output.path}/main.cjs`)).toEqual(PRINTED);
  });
});

test("it can be required where require() cannot load an ES module", () => {
  const program = write("old-require.cjs", `${REQUIRING} report().then(console.log);`);
  expect(node("--no-experimental-require-module", program)).toEqual(PRINTED);
});

test("it changes no built-in, and so runs where they are frozen", () => {
  const program = write("frozen.mjs", `${IMPORTING} report().then(console.log);`);
  expect(node("--frozen-intrinsics", "--no-warnings", program)).toEqual(PRINTED);
});

test("it can be run by npx", () => {
  expect(run("npx", ["--offline", "moorefield", "mines"], { input: "*." }).stdout).toBe("*1\n");
});

test("with no JIT it falls back to TypeScript", () => {
  const use = 'console.log(main.Diffusion.from("##").engine, main.solveDiffusion("##").part2, main.annotate("*."));';
  expect(node("--jitless", write("jitless.mjs", IMPORTING + use)).stdout).toBe("ts 4 *1\n");
});

test("publint has nothing to say but suggestions", async () => {
  const { messages } = await publint({
    pkgDir: INSTALLED,
    pack: false,
    level: "warning",
  });
  expect(messages).toEqual([]);
});

test("the memory of a huge job is given back", () => {
  const script = `
    import { annotate, Diffusion } from "moorefield";
    const megabytes = () => process.memoryUsage().rss / 1e6;
    const before = megabytes();
    (() => {
      annotate(new Uint8Array(30e6).fill(46));
      const row = (".".repeat(31) + "#").repeat(500) + "\\n";
      const elves = Diffusion.from(Buffer.alloc(16000 * row.length, row)).step();
      console.log(elves.count, megabytes() - before > 100);
    })();
    for (let tries = 0; tries < 100 && megabytes() - before > 40; tries++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    console.log(megabytes() - before <= 40);`;
  expect(node("--expose-gc", write("memory.mjs", script)).stdout).toBe("8000000 true\ntrue\n");
});
