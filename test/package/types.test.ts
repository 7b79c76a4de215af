import { resolve } from "node:path";
import { expect, test } from "vitest";
import { ENTRIES, run, write } from "./user.js";

const USE = `${ENTRIES.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n")}
  import { annotate, Diffusion, type Engine, solveDiffusion } from "moorefield";
  import { race, standardWorkloads } from "moorefield/bench";
  import { check } from "moorefield/debug";
  import { Game } from "moorefield/game";
  export const kinds: [string, string[], Uint8Array] = [annotate(""), annotate([""]), annotate(new Uint8Array(0))];
  export const engine: Engine = Diffusion.from("#").step().engine;
  export const flags: boolean[] = [check("#", { part1: 0 }).ok, race(standardWorkloads()[0]!).agreed];
  export const game = new Game({ width: 9, height: 9, mines: 10 });
  // @ts-expect-error: it may be null
  export const part2: number = solveDiffusion("#").part2;`;

write("typed/required.cts", USE);
// A class has the same type, however it was loaded.
write(
  "typed/imported.mts",
  `${USE}\nimport { game as required } from "./required.cjs"; export const same: Game = required;`,
);

test.each(["node16", "nodenext", "preserve"])(
  "its types serve a strict %s consumer with neither the DOM's nor Node's",
  (module) => {
    const compilerOptions = { strict: true, module, lib: ["es2022"], types: [], noEmit: true };
    const project = write("typed/tsconfig.json", JSON.stringify({ compilerOptions }));
    expect(run(resolve("node_modules/.bin/tsc"), ["-p", project])).toMatchObject({ status: 0, stdout: "" });
  },
);
