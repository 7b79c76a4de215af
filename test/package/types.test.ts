import { resolve } from "node:path";
import { expect, test } from "vitest";
import { ENTRIES, namesIn, run, write } from "./user.js";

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

/**
 * `parts` lists every type within a value: of its fields, items, parameters and results. To write the declaration of
 * that list, the compiler must name each of them.
 */
const PARTS = `
  type Leaf = string | number | boolean | bigint | symbol | null | undefined | ArrayBufferView | RegExp;
  type Parts<T, Depth extends 0[] = []> = Depth["length"] extends 8 ? never : [T] | Within<T, [...Depth, 0]>;
  type Within<T, Depth extends 0[]> = T extends Leaf ? never
    : T extends readonly (infer Item)[] | Promise<infer Item> ? Parts<Item, Depth>
    : T extends (...args: infer Args) => infer Result ? Fields<Required<Args>, Depth, \`\${number}\`> | Parts<Result, Depth>
    : T extends { prototype: infer Instance } ? Fields<T, Depth> | Parts<Instance, Depth>
    : Fields<T, Depth>;
  type Fields<T, Depth extends 0[], Keys = string> = { [Key in keyof T]-?: Parts<T[Key], Depth> }[keyof T & Keys];
  declare function parts<T>(value: T): Within<T, []>;`;

test.each(ENTRIES)("every type in the signatures of %s can be named by one who imports only that", (entry) => {
  const uses = namesIn(entry).map((name) => `export const ${name} = parts(entry.${name});`);
  write("named/use.mts", [`import * as entry from "${entry}";`, PARTS, ...uses].join("\n"));
  const compilerOptions = { strict: true, module: "nodenext", types: [], declaration: true, outDir: "out" };
  const project = write("named/tsconfig.json", JSON.stringify({ compilerOptions, files: ["use.mts"] }));
  expect(run(resolve("node_modules/.bin/tsc"), ["-p", project])).toMatchObject({ status: 0, stdout: "" });
});

test.each(["node16", "nodenext", "preserve"])(
  "its types serve a strict %s consumer with neither the DOM's nor Node's",
  (module) => {
    const compilerOptions = { strict: true, module, lib: ["es2022"], types: [], noEmit: true };
    const project = write("typed/tsconfig.json", JSON.stringify({ compilerOptions }));
    expect(run(resolve("node_modules/.bin/tsc"), ["-p", project])).toMatchObject({ status: 0, stdout: "" });
  },
);
