/** The compiled assembly/ folder, in base64. scripts/inline-wasm.ts supplies it. */
declare module "virtual:kernels" {
  const base64: string;
  export default base64;
}
