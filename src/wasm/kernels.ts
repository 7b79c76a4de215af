/** The exports of assembly/index.ts. Addresses are byte offsets, and booleans come back as 0 or 1. */
export interface Kernels {
  memory: WebAssembly.Memory;
  freeMemory(): number;

  fieldBytes(strips: number, rows: number): number;
  layOut(start: number, strips: number, rows: number): void;
  pack(bitmap: number, stride: number, height: number, left: number, top: number): void;
  unpack(bitmap: number, stride: number): void;
  play(first: number, rounds: number): number;
  isSettled(): number;
  isCramped(): number;

  countRows(cells: number, out: number, width: number, rows: number): void;
  annotateRows(
    text: number,
    out: number,
    width: number,
    rows: number,
    stride: number,
    mine: number,
    empty: number,
    zero: number,
  ): number;
}
