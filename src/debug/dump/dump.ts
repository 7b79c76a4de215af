// Reads the grids that a person's program printed.

import { InputError } from "../../core/errors.js";
import { boundsOf } from "../../core/geometry.js";
import { type GridInput, toText } from "../../text/bytes.js";
import { linesOf } from "../../text/lines.js";
import { Source } from "../../text/source.js";
import type { Frame, Puzzle } from "../evidence.js";
import { findHeading, type Heading } from "./headings.js";

export interface PrintedFrame extends Frame {
  heading: Heading | undefined;
  rows: string[];
}

/** The ways to read a dump. */
export type Dump = PrintedFrame[][];

const ROW = /^[#. \t]+$/;
const SPACED_ROW = /^\s*[#.](?: [#.])+$/;
const SOLID_ROW = /^\s*#{5,}$/m;

interface Block {
  line: number;
  rows: string[];
  /** The other lines between it and the blocks before and after, nearest first. */
  above: string[];
  below: string[];
}

/**
 * The ways to read a dump, likeliest first. They differ in which text is a frame's heading. `start` is
 * the initial grid: unless it has a solid row, a line of "#" in the dump is a rule between frames.
 */
export function readDump(dump: GridInput, { start }: Puzzle): Dump {
  const source = new Source(toText(dump, "dump"), []);
  // A lone "..." is somebody leaving rounds out.
  const blocks = readBlocks(source, !SOLID_ROW.test(String(start))).filter(
    ({ rows }) => rows.length > 1 || rows[0].includes("#"),
  );
  if (blocks.length === 0) throw source.errorAt(0, 'the dump holds no grid of "#" and ".", so nothing was compared.');

  const frames = blocks.map(({ line, rows: printed }) => {
    const isSpaced = printed.every((row) => SPACED_ROW.test(row)) && printed.some((row) => row.includes("."));
    const rows = isSpaced ? printed.map((row) => row.replace(/\s/g, "")) : printed;
    const positions = findElves(rows);
    return { line, rows, positions, bounds: boundsOf(positions) };
  });

  // A bare number might be a count of moves or of ground, and a label might stand under its frame.
  const readings = [true, false].map((takesBare) => blocks.map(({ above }) => findHeading(above, takesBare)));
  const footers = blocks.map(({ below }) => findHeading(below, false));
  if (footers.every(Boolean) && !readings[1][0]) readings.push(footers);
  return readings.map((headings) =>
    frames.map((frame, index) => ({ ...frame, heading: headings[index], round: headings[index]?.round })),
  );
}

/** As `readDump`, for output that need not hold any frames. */
export function findDump(output: GridInput, puzzle: Puzzle): Dump | undefined {
  try {
    const dump = readDump(output, puzzle);
    return dump[0].length > 1 ? dump : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function readBlocks(source: Source, hasRules: boolean): Block[] {
  const blocks: Block[] = [];
  let between: string[] = [];
  let open: Block | undefined;
  let line = 0;
  for (const { text: whole, start } of linesOf(source.text)) {
    const text = whole.trimEnd();
    line++;
    const isRule = hasRules && SOLID_ROW.test(text);
    // Where ground is printed as spaces, so is a row with no elf.
    const isEmptyRow = text === "" && whole[0] === " " && open?.rows.every((row) => !row.includes("."));
    if ((ROW.test(text) && !isRule) || isEmptyRow) {
      if (!open) {
        open = { line, rows: [], above: [...between].reverse(), below: [] };
        blocks.push(open);
        between = open.below;
      }
      open.rows.push(text);
    } else if (!isRule && isDamagedRow(text)) {
      throw source.unexpectedAt(start + text.search(/[^#. \t]/), 'A frame holds only "#" and ".".');
    } else {
      open = undefined;
      if (text !== "") between.push(text.slice(0, 200));
    }
  }
  return blocks;
}

/** Mostly cells, and no word or number between rules. Taken for a heading, it would cut a frame in two. */
function isDamagedRow(text: string): boolean {
  const cells = text.replace(/[^#.]/g, "").length;
  return /^\s*\S+$/.test(text) && !/[a-z]{3}|^#+\d+#+$/i.test(text) && cells > text.trim().length / 2;
}

function findElves(rows: string[]): Int32Array {
  const xy: number[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf("#"); x >= 0; x = row.indexOf("#", x + 1)) xy.push(x, y);
  });
  return new Int32Array(xy);
}
