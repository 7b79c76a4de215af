import decodeKernels from "virtual:kernels";

/** `(module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))` */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

let compiled: WebAssembly.Module | undefined;
let refusal: unknown;

export function compiledKernels(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(decodeKernels());
  return compiled;
}

/** The error with which this platform refuses WebAssembly SIMD, if it does. Throws if the fault is ours. */
export function whyNoWasm(): unknown {
  if (refusal !== undefined) return refusal;
  try {
    compiledKernels();
  } catch (error) {
    // Chrome before 115 refuses, with a RangeError, to compile more than 4 KB on the main thread.
    if (!(error instanceof RangeError) && canCompileSimd()) throw error;
    refusal = error;
  }
  return refusal;
}

function canCompileSimd(): boolean {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(SIMD_PROBE), (byte) => byte.charCodeAt(0))) !== undefined;
  } catch {
    return false;
  }
}
