import type { EngineOptions } from "../../core/engine.js";
import { temporaryBytes } from "../../text/bytes.js";
import type { Board } from "../cells.js";
import { BAND_BYTES, borrowSpace, SLACK_BYTES } from "./choose.js";
import { countRows } from "./ts.js";

/** `out` is as long as `mines` and does not overlap it. Each band has a row of context above and below. */
export function countOf(
  { mines, width }: Omit<Board, "height">,
  { engine }: EngineOptions,
  out = temporaryBytes(mines.length),
): Uint8Array {
  const band = Math.min(mines.length, width * Math.ceil(BAND_BYTES / width));
  const size = mines.length === 0 ? 0 : 2 * (band + width + SLACK_BYTES);
  const { kernel, bytes, start } = borrowSpace(engine, "countRows", countRows, size);
  if (size === 0) return out;
  const input = start + width;
  const output = input + band + width + SLACK_BYTES;
  bytes.fill(0, start, input);
  for (let from = 0; from < mines.length; from += band) {
    const length = Math.min(band, mines.length - from);
    const above = from === 0 ? 0 : width;
    const rows = band === mines.length ? mines : mines.subarray(from - above, from + length + width);
    bytes.set(rows, input - above);
    // Past the board's end, memory still holds an earlier job, which could pass for mines.
    bytes.fill(0, input - above + rows.length, input + length + width + 4);
    kernel(input, output, width, length / width);
    out.set(bytes.subarray(output, output + length), from);
  }
  return out;
}
