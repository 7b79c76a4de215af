import type { Binary } from "./binary.js";

/** `(module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))` */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

const modules = new Map<Binary<unknown>, WebAssembly.Module>();

/** Each job's module is compiled once, on first use. */
export function compiled(binary: Binary<unknown>): WebAssembly.Module {
  const module = modules.get(binary) ?? binary.compile();
  modules.set(binary, module);
  return module;
}

/** Tells a platform that refuses WebAssembly SIMD from a module of ours that is damaged. */
export function canCompileSimd(): boolean {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(SIMD_PROBE), (byte) => byte.charCodeAt(0))) !== undefined;
  } catch {
    return false;
  }
}
