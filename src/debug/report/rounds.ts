import { Diffusion } from "../../diffusion/diffusion.js";
import { trace } from "../pictures/trace.js";

const COLUMNS = 78;
const GAP = 3;
/** Part 1's rounds, and enough more to fill a last row of pictures. */
const MOST_ROUNDS = 11;

/** The right rounds of a small input as paragraphs, with as many pictures side by side as fit. */
export function drawRounds(input: string): string[] {
  const start = Diffusion.from(input);
  const settledAt = start.clone().settle();
  const last = Math.min(MOST_ROUNDS, settledAt ?? MOST_ROUNDS);
  const pictures = [...trace(start, last)].map((frame, round) => [
    round === 0 ? "start" : String(round),
    ...frame.trimEnd().split("\n").slice(1),
  ]);
  const width = Math.max(pictures[0][0].length, pictures[0][1].length) + GAP;
  const across = Math.floor(COLUMNS / width);
  if (across < 3)
    return ["To see the right rounds, keep the input with --save FILE and run `moorefield diffusion FILE --trace`."];

  const paragraphs = [`The right rounds${last === settledAt ? "" : `, up to round ${last}`}:`];
  for (let first = 0; first < pictures.length; first += across) {
    const row = pictures.slice(first, first + across);
    const lines = row[0].map((_, y) => `  ${row.map((picture) => picture[y].padEnd(width)).join("")}`.trimEnd());
    paragraphs.push(lines.join("\n"));
  }
  return paragraphs;
}
