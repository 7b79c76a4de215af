import { Diffusion } from "../../../diffusion/diffusion.js";
import { trace } from "../../../diffusion/pictures/trace.js";

const COLUMNS = 78;
const PICTURE_GAP = 3;
/** Enough for part 1's ten rounds of most inputs that shrinking leaves. */
const MOST_LINES = 70;

/** The right rounds of a small input as paragraphs, with as many pictures side by side as fit. */
export function drawRounds(input: string): string[] {
  const start = Diffusion.from(input);
  const settledAt = start.clone().settle() ?? 0;
  // Later rounds need a larger frame, so fewer of them fit.
  for (let last = Math.min(settledAt, MOST_LINES); last > 0; last--) {
    const rows = sideBySide([...trace(start.clone(), last)]);
    if (rows.length === 0 || rows.flat().length > MOST_LINES) continue;
    const heading = `The right rounds${last === settledAt ? "" : `, up to round ${last}`}:`;
    return [heading, ...rows.map((lines) => lines.join("\n"))];
  }
  return ["To see the right rounds, keep the input with --save FILE and run `moorefield diffusion FILE --trace`."];
}

/** Rows of pictures, each as its lines. There are none if a single picture is too wide. */
function sideBySide(frames: string[]): string[][] {
  const pictures = frames.map((frame, round) => [String(round || "start"), ...frame.trimEnd().split("\n").slice(1)]);
  const width = Math.max(pictures[0][0].length, pictures[0][1].length) + PICTURE_GAP;
  const across = Math.floor(COLUMNS / width);
  const rows: string[][] = [];
  for (let first = 0; across > 0 && first < pictures.length; first += across) {
    const row = pictures.slice(first, first + across);
    rows.push(row[0].map((_, y) => `  ${row.map((picture) => picture[y].padEnd(width)).join("")}`.trimEnd()));
  }
  return rows;
}
