// Makes each folder of assembly/ importable: `import kernels from "kernels/mines"` compiles
// assembly/mines/index.ts, and derives the import's type from its exports.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

export type Target = "release" | "debug";

const PREFIX = "kernels/";
const root = fileURLToPath(new URL("..", import.meta.url));
const compiling = new Map<string, Promise<Buffer>>();

/** The bytes of a job's module. It is compiled again only when something that goes into it has changed. */
export function compileKernels(job: string, target: Target): Promise<Buffer> {
  const stem = `build/kernels/${target}/${job}`;
  const bytes = compiling.get(stem) ?? compile(job, target, stem);
  compiling.set(stem, bytes);
  return bytes;
}

async function compile(job: string, target: Target, stem: string): Promise<Buffer> {
  const stamp = join(root, `${stem}.json`);
  const last: Stamp | undefined = existsSync(stamp) ? JSON.parse(readFileSync(stamp, "utf8")) : undefined;
  if (!last || last.hash !== hashOf(last.sources)) {
    const sources = await runCompiler(job, target, stem);
    writeTypes(stem, job);
    writeFileSync(stamp, JSON.stringify({ sources, hash: hashOf(sources) }));
  }
  return readFileSync(join(root, `${stem}.wasm`));
}

interface Stamp {
  sources: string[];
  hash: string;
}

function hashOf(sources: string[]): string {
  const hash = createHash("sha256");
  for (const file of sources) if (existsSync(file)) hash.update(readFileSync(file));
  return hash.digest("hex");
}

/** Returns the files that went into the module. A folder with an asconfig.json of its own is built by that. */
async function runCompiler(job: string, target: Target, stem: string): Promise<string[]> {
  const { main: asc } = await import("assemblyscript/asc");
  const folder = `assembly/${job}`;
  const config = readdirSync(join(root, folder)).includes("asconfig.json")
    ? `${folder}/asconfig.json`
    : "asconfig.json";
  const sources = [join(root, "node_modules/assemblyscript/package.json"), join(root, "scripts/kernels.ts")];
  const readFile = (name: string, baseDir: string) => {
    const file = resolve(baseDir, name);
    sources.push(file);
    return existsSync(file) ? readFileSync(file, "utf8") : null;
  };
  const options = ["--baseDir", root, "--config", config, "--target", target, "--bindings", "esm"];
  const { error, stderr } = await asc([`${folder}/index.ts`, ...options, "--outFile", `${stem}.wasm`], { readFile });
  if (error) throw new Error(`${folder} does not compile:\n${stderr}`);
  return sources;
}

/** asc describes its own wrappers, which make booleans of 0 and 1. The bare exports give numbers. */
function writeTypes(stem: string, job: string): void {
  const wrapped = readFileSync(join(root, `${stem}.d.ts`), "utf8");
  const bare = wrapped.replaceAll("export declare", "export").replaceAll("): boolean;", "): number;");
  mkdirSync(join(root, "build/kernels/types"), { recursive: true });
  writeFileSync(
    join(root, `build/kernels/types/${job}.d.ts`),
    `import type { Binary } from "../../../src/wasm/binary.js";
declare namespace Exports {\n${bare}}
export type Kernels = typeof Exports;
declare const binary: Binary<Kernels>;
export default binary;\n`,
  );
}

/**
 * Supplies each module inlined, to be compiled on first use. The bytes are a JSON list: every platform parses
 * that natively, where a loop over base64 would take a millisecond in the interpreter.
 */
export function inlineKernels(target: Target): Plugin {
  return {
    name: "inline-kernels",
    enforce: "pre",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const bytes = await compileKernels(id.slice(PREFIX.length + 1), target);
      return `export default { compile: () => new WebAssembly.Module(new Uint8Array(JSON.parse("[${bytes.join()}]"))) };`;
    },
  };
}

/**
 * In one environment, supplies each module as a `.wasm` file beside the code, for a platform that compiles
 * nothing at run time and gives the import of such a file as a `WebAssembly.Module`. It goes before `inlineKernels`.
 */
export function kernelFiles(environment: string): Plugin {
  return {
    name: "kernel-files",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === environment,
    resolveId: (id) => (id.endsWith(".wasm") ? { id, external: true } : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const job = id.slice(PREFIX.length + 1);
      this.emitFile({ type: "asset", fileName: `${job}.wasm`, source: await compileKernels(job, "release") });
      return `import compiled from "./${job}.wasm"; export default { compile: () => compiled };`;
    },
  };
}
