/** gifenc ships no types. This is the part of it in use. */
declare module "gifenc" {
  interface FrameOptions {
    palette?: number[][] | undefined;
    delay: number;
    colorDepth: number;
  }
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
