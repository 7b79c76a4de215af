import kernels from "virtual:kernels";

/** `(module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))` */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

let compiled: WebAssembly.Module | undefined;
let refusal: unknown;

export function compiledKernels(): WebAssembly.Module {
  compiled ??= compile(kernels);
  return compiled;
}

/** The error with which this platform refuses WebAssembly SIMD, if it does. Throws if the fault is ours. */
export function whyNoWasm(): unknown {
  if (refusal !== undefined) return refusal;
  try {
    compiledKernels();
  } catch (error) {
    // Chrome before 115 refuses, with a RangeError, to compile more than 4 KB on the main thread.
    if (!(error instanceof RangeError) && canCompile(SIMD_PROBE)) throw error;
    refusal = error;
  }
  return refusal;
}

function canCompile(base64: string): boolean {
  try {
    compile(base64);
    return true;
  } catch {
    return false;
  }
}

function compile(base64: string): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}
