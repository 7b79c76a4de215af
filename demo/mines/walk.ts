// A hint, walked through one step at a time.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Hint, Point, Step } from "moorefield/game";
import { showPoint } from "../../src/core/geometry.js";
import { supposedCells } from "./chain.js";
import { CODES, type Overlay, type Tiles } from "./tiles.js";

const MOST_NAMED = 6;

export function listCells(cells: Point[]): string {
  const more = cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : "";
  return cells.slice(0, MOST_NAMED).map(showPoint).join(", ") + more;
}

/** What is shown as a step, and deduces nothing. */
type Remark = Pick<Step, "clues" | "safe" | "mines" | "reason"> & { kind: "remark"; guess?: Point[] };

/** The steps that the player has not flagged already, and then one for any wrong flags. A guess is one step. */
function stepsToShow(hint: Hint, { width, cells }: Tiles): (Step | Remark)[] {
  const none = { kind: "remark" as const, clues: [], safe: [], mines: [] };
  if (hint.steps.length === 0) return [{ ...none, guess: hint.guess ? [hint.guess] : [], reason: hint.reason }];
  const isOpen = ({ x, y }: Point) => cells[y * width + x] !== CODES.flag;
  const steps = hint.steps.filter(({ safe, mines }) => safe.length > 0 || mines.some(isOpen));
  const flags = hint.wrongFlags;
  if (flags.length === 0) return steps;
  const verdict = flags.length === 1 ? "is wrong: that cell is" : "are wrong: those cells are";
  const reason = `The flag${flags.length === 1 ? "" : "s"} at ${listCells(flags)} ${verdict} safe.`;
  return [...steps, { ...none, safe: flags, reason }];
}

/** A new hint starts at its first step or, while `startsAtEnd` holds, at the one that frees a cell. */
export function createWalk(
  hint: ReadonlySignal<Hint | undefined>,
  tiles: ReadonlySignal<Tiles | undefined>,
  startsAtEnd = () => false,
) {
  const steps = computed(() => (hint.value && tiles.value ? stepsToShow(hint.value, tiles.value) : []));
  const end = computed(() => steps.value.findIndex((step) => step.safe.length > 0 || "guess" in step));
  const chosen = signal<{ among: unknown; index: number } | undefined>(undefined);
  const index = computed(() => {
    if (chosen.value?.among === steps.value) return chosen.value.index;
    return startsAtEnd() ? end.value : 0;
  });
  const step = computed(() => steps.value.at(index.value));

  const overlay = computed((): Overlay => {
    const shown = step.value;
    if (!shown) return {};
    const found = steps.value.slice(0, index.value).flatMap((earlier) => earlier.mines);
    const guess = (shown.kind === "remark" && shown.guess) || [];
    const marks = { mine: shown.mines, safe: shown.safe, guess };
    if (shown.kind !== "suppose") return { marks: { clue: shown.clues, ...marks }, found };
    const failing = shown.chain.at(-1)?.clues ?? [];
    const clue = shown.clues.filter(({ x, y }) => !failing.some((cell) => cell.x === x && cell.y === y));
    return { marks: { clue, danger: failing, ...marks }, found, chain: supposedCells(shown) };
  });
  const goTo = (to: number) => (chosen.value = { among: steps.value, index: to });
  return { hint, steps, end, chosen, index, step, overlay, goTo };
}

export type Walk = ReturnType<typeof createWalk>;
