/** The compiled assembly/ folder. scripts/inline-wasm.ts supplies it. */
declare module "virtual:kernels" {
  export default function decodeKernels(): Uint8Array<ArrayBuffer>;
}
