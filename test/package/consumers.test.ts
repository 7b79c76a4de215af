import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { expect, test } from "vitest";
import { folder, node, run, write } from "./user.js";

const USE = 'console.log(Diffusion.from("##").engine, Diffusion.from("##").settle(), annotate("*."));';
const ESM = `import { annotate, Diffusion } from "moorefield"; ${USE}`;
const works = { status: 0, stdout: "wasm 4 *1\n", stderr: "" };

test("it can be imported", () => expect(node(write("esm.mjs", ESM))).toEqual(works));

test("it can be required", () => {
  expect(node(write("cjs.cjs", `const { annotate, Diffusion } = require("moorefield"); ${USE}`))).toEqual(works);
});

test("it can be run by npx", () => {
  expect(run("npx", ["--offline", "moorefield", "mines"], { input: "*." }).stdout).toBe("*1\n");
});

test("it can be bundled by esbuild", () => {
  const outfile = join(folder, "bundle.cjs");
  buildSync({ entryPoints: [write("entry.mjs", ESM)], bundle: true, minify: true, outfile });
  expect(node(outfile)).toEqual(works);
});

test("with no JIT it falls back to TypeScript", () => {
  expect(node("--jitless", write("jitless.mjs", ESM)).stdout).toBe("ts 4 *1\n");
});

test("its types serve a strict consumer with neither the DOM's nor Node's", () => {
  write(
    "typed/use.ts",
    `import { annotate, Diffusion, type Engine, solveDiffusion } from "moorefield";
    import { race, standardWorkloads } from "moorefield/bench";
    import { check } from "moorefield/debug";
    import { Game } from "moorefield/game";
    export const kinds: [string, string[], Uint8Array] = [annotate(""), annotate([""]), annotate(new Uint8Array(0))];
    export const engine: Engine = Diffusion.from("#").step().engine;
    export const flags: boolean[] = [check("#", { part1: 0 }).ok, race(standardWorkloads()[0]!).agreed];
    export const game = new Game({ width: 9, height: 9, mines: 10 });
    // @ts-expect-error: it may be null
    export const part2: number = solveDiffusion("#").part2;`,
  );
  const compilerOptions = { strict: true, module: "nodenext", lib: ["es2022"], types: [], noEmit: true };
  const project = write("typed/tsconfig.json", JSON.stringify({ compilerOptions }));
  expect(run(resolve("node_modules/.bin/tsc"), ["-p", project])).toMatchObject({ status: 0, stdout: "" });
});

test("publint has nothing to say but suggestions", async () => {
  const { messages } = await publint({
    pkgDir: join(folder, "node_modules/moorefield"),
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
      const elves = Diffusion.fromPositions([0, 0, 1, 0, 20000, 20000]).step();
      console.log(elves.count, megabytes() - before > 100);
    })();
    for (let tries = 0; tries < 100 && megabytes() - before > 40; tries++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    console.log(megabytes() - before <= 40);`;
  expect(node("--expose-gc", write("memory.mjs", script)).stdout).toBe("3 true\ntrue\n");
});
