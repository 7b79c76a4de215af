import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { main as asc } from "assemblyscript/asc";
import type { Plugin } from "vite";

const ID = "virtual:kernels";
const root = fileURLToPath(new URL("..", import.meta.url));

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Supplies the kernels, inlined as base64. It compiles them itself, once a run, so they are never stale. */
export function inlineWasm(target: "release" | "debug"): Plugin {
  let base64: Promise<string> | undefined;

  async function compile(): Promise<string> {
    const { error, stderr } = await asc(["--baseDir", root, "--target", target]);
    if (error) throw new Error(`assembly/ does not compile:\n${stderr}`);
    return readFileSync(`${root}/build/${target}.wasm`, "base64");
  }

  return {
    name: "inline-wasm",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      base64 ??= compile();
      // Node has a native decoder, which saves the command line a millisecond or two.
      const decode = this.environment.name === "cli" ? '(text) => Buffer.from(text, "base64")' : String(fromBase64);
      return `export default () => (${decode})("${await base64}");`;
    },
  };
}
