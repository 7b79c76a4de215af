// A document in brief: a line about it, and what to draw its picture from.

import { readBoards } from "moorefield";
import { Game, readPosition } from "moorefield/game";
import { counted } from "../../src/core/words.js";
import { elvesToShow } from "../diffusion/fill-rows.js";
import { boardOptions, positionOptions } from "../mines/symbols.js";
import type { Doc, Kind, Values } from "../state/kinds.js";
import { attempt } from "../work/problem.js";

export interface Sketch {
  width: number;
  height: number;
  /** The name of a cell's colour. */
  colourAt(x: number, y: number): string;
}

const TITLES = { diffusion: "Elves", count: "Board", play: "Game", analyse: "Position" };
const STATUS = { ready: "not begun", playing: "in play", won: "won", lost: "lost" };
const COLOURS: Record<string, string> = { hidden: "cover", flag: "danger", mine: "text", exploded: "danger" };

const colourOf = (cell: number | string) =>
  typeof cell === "number" ? (cell ? "line" : "card") : (COLOURS[cell] ?? "moving");

/** These throw for a text that cannot be read. */
const READERS: { [Name in Kind]: (value: Values[Name]) => Sketch & { facts: string } } = {
  diffusion({ text }) {
    const elves = elvesToShow(text);
    const [{ width, height }, rows] = [elves.bounds, String(elves).split("\n")];
    const colourAt = (x: number, y: number) => (rows[y][x] === "#" ? "resting" : "ground");
    return { width, height, colourAt, facts: counted(elves.count, "elf", "elves") };
  },
  count(value) {
    const { boards } = readBoards(value.text, boardOptions(value));
    const [{ width, height, mines }] = boards;
    const total = mines.reduce((sum, mine) => sum + mine, 0);
    const facts = boards.length > 1 ? `the first of ${boards.length} fields` : counted(total, "mine");
    return { width, height, colourAt: (x, y) => (mines[y * width + x] ? "text" : "ground"), facts };
  },
  play({ text, seconds }) {
    const game = Game.fromJSON(text);
    const facts = `${counted(game.mineCount, "mine")}, ${STATUS[game.status]}, ${Math.floor(seconds)} s`;
    return { width: game.width, height: game.height, colourAt: (x, y) => colourOf(game.cell(x, y)), facts };
  },
  analyse(value) {
    const { width, height, cells } = readPosition(value.text, positionOptions(value));
    const facts = counted(cells.filter((cell) => typeof cell === "number").length, "open cell");
    return { width, height, colourAt: (x, y) => colourOf(cells[y * width + x]), facts };
  },
};

const read = <Name extends Kind>(kind: Name, value: Values[Name]) => attempt(() => READERS[kind](value)).value;

export function describe({ kind, present }: Doc): { title: string; line: string; sketch: Sketch | undefined } {
  const sketch = present.text.trim() === "" ? undefined : read(kind, present);
  const { text, file, part1, part2, dump, output }: Partial<Values["diffusion"] & Values["count"]> = present;
  const unread = text.trim() === "" ? "No text" : `“${text.trim().slice(0, 20)}…”, with an error`;
  const parts = [
    sketch ? `${sketch.width}×${sketch.height}, ${sketch.facts}` : unread,
    part1 && `your part 1: ${part1}`,
    part2 && `your part 2: ${part2}`,
    dump && "your dump",
    output && "your output",
  ];
  return { title: TITLES[kind] + (file ? `: ${file}` : ""), line: parts.filter(Boolean).join(" · "), sketch };
}
