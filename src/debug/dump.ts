// Reads the grids that a person's program printed.

import type { Bounds } from "../index.js";
import { decode, type GridInput, toBytes } from "../text/bytes.js";
import { errorAt, unexpectedAt } from "../text/complaints.js";
import { Lines } from "../text/lines.js";
import { boundsOf } from "./geometry.js";

export interface Frame {
  /** Where its first row is in the dump, counting from 1. */
  line: number;
  /** The round that its heading names. */
  round: number | undefined;
  /** A plain "round" heading may stand above that round's start or its end. */
  heading: "none" | "start" | "round" | "end of round";
  rows: string[];
  /** The elves by column and row of `rows`, and their bounds. */
  positions: Int32Array;
  bounds: Bounds;
}

const ROW = /^[#. \t]+$/;
const SPACED_ROW = /^\s*[#.](?: [#.])+$/;
const ROUND_HEADING =
  /\b(?:round|step|turn|iteration)[\s:=#_-]*(\d+)|\b(\d+)(?:st|nd|rd|th)? (?:round|step|turn|iteration)/i;
const START_HEADING = /\b(?:initial|start(?:ing)?)\b/i;
const BEFORE_ROUND = /\b(?:start of|before)\b/i;
const AFTER_ROUND = /\b(?:end of|after)\b/i;
const ONE_NUMBER = /^(?!.*\bpart\b)\D*(\d+)\D*$/i;

interface Block {
  line: number;
  /** The other lines since the block before. */
  above: string[];
  rows: string[];
}

export function readDump(dump: GridInput): Frame[] {
  const bytes = toBytes(dump);
  // A lone "..." is somebody leaving rounds out.
  const blocks = readBlocks(bytes).filter(({ rows }) => rows.length > 1 || rows[0].includes("#"));
  if (blocks.length === 0) throw errorAt(bytes, 0, 'the dump holds no grid of "#" and ".", so nothing was compared.');

  // Any other number above a grid might be a count of elves or moves. It is a round if it keeps rising.
  const numbers = blocks.flatMap(({ above }) => ONE_NUMBER.exec(above.at(-1) ?? "")?.[1] ?? []).map(Number);
  const numbersRise =
    numbers.length > 1 && numbers.every((number, index) => index === 0 || number > numbers[index - 1]);

  return blocks.map(({ line, above, rows: printed }) => {
    const isSpaced = printed.every((row) => SPACED_ROW.test(row)) && printed.some((row) => row.includes("."));
    const rows = isSpaced ? printed.map((row) => row.replace(/\s/g, "")) : printed;
    const positions = findElves(rows);
    return { line, ...readHeading(above, numbersRise), rows, positions, bounds: boundsOf(positions) };
  });
}

function readHeading(above: string[], anyNumber: boolean): Pick<Frame, "round" | "heading"> {
  const named = above.filter((text) => ROUND_HEADING.test(text) || START_HEADING.test(text)).at(-1);
  const text = named ?? above.at(-1) ?? "";
  const match = named === undefined ? anyNumber && ONE_NUMBER.exec(text) : ROUND_HEADING.exec(text);
  if (!match) return named === undefined ? { round: undefined, heading: "none" } : { round: 0, heading: "start" };
  const round = Math.min(Number(match[1] ?? match[2]), 2 ** 52);
  if (BEFORE_ROUND.test(text)) return { round: Math.max(0, round - 1), heading: "start" };
  return { round, heading: AFTER_ROUND.test(text) ? "end of round" : "round" };
}

function readBlocks(bytes: Uint8Array): Block[] {
  const blocks: Block[] = [];
  let above: string[] = [];
  let open: Block | undefined;
  const lines = new Lines(bytes);
  for (let line = 1; !lines.done; line++, lines.advance()) {
    const text = decode(bytes.subarray(lines.start, lines.end));
    if (ROW.test(text)) {
      if (!open) {
        open = { line, above, rows: [] };
        blocks.push(open);
        above = [];
      }
      open.rows.push(text);
    } else if (isDamagedRow(text)) {
      throw unexpectedAt(bytes, lines.start + text.search(/[^#. \t]/), 'A frame holds only "#" and ".".');
    } else {
      open = undefined;
      if (text !== "") above.push(text.slice(0, 200));
    }
  }
  return blocks;
}

/** Mostly cells, and no word. Taken for a heading, it would cut a frame in two. */
function isDamagedRow(text: string): boolean {
  const cells = text.replace(/[^#.]/g, "").length;
  return /^\s*\S+$/.test(text) && !/[a-z]{3}/i.test(text) && cells > text.trim().length / 2;
}

function findElves(rows: string[]): Int32Array {
  const xy: number[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf("#"); x >= 0; x = row.indexOf("#", x + 1)) xy.push(x, y);
  });
  return new Int32Array(xy);
}

/** Whether a frame shows these elves, at any offset. */
export function shows({ rows, positions, bounds }: Frame, xy: Int32Array | undefined): boolean {
  if (xy?.length !== positions.length) return false;
  const { x, y, width, height } = boundsOf(xy);
  if (width !== bounds.width || height !== bounds.height) return false;
  for (let at = 0; at < xy.length; at += 2) {
    if (rows[xy[at + 1] - y + bounds.y][xy[at] - x + bounds.x] !== "#") return false;
  }
  return true;
}
