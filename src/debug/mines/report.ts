import { checkOptions } from "../../core/arguments.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { tellMistakes, tellProof } from "../judge/search/report.js";
import type { MinesCheck } from "./check.js";
import type { MinesComparison } from "./compare.js";
import { isFault } from "./mistakes/format.js";

const NEXT_STEP =
  "Check a file of several larger fields that are not square, or let `moorefield test mines` run your program.";
const LONGEST_SHOWN = 60;

/**
 * A check of a kata program as plain text.
 *
 * @param check What `checkMines` returned.
 */
export function formatMinesCheck(check: MinesCheck): string {
  if (!Array.isArray(checkOptions(check, "check").mistakes)) throw new TypeError("check must come from checkMines.");
  const cause = check.mistakes.find(({ ids }) => !isFault(ids[0]));
  const proof = tellProof(cause, "all the cells that were read");
  return [...tellMinesDifference(check), ...tellMinesMistakes(check, NEXT_STEP), ...proof].join("\n\n");
}

export function tellMinesDifference({ summary, firstWrongCell: cell, firstWrongLine: wrong }: MinesComparison) {
  const marked = (row: string, y: number) => {
    const [left, middle, right] = [...row].map(escapeInvisible);
    return y === 1 ? `${left}[${middle}]${right}` : `${left} ${middle} ${right}`;
  };
  const rows = cell?.view.expected.map((row, y) => `  ${marked(row, y)}      ${marked(cell.view.got[y], y)}`.trimEnd());
  const cells = rows && ["  expected   actual", ...rows.filter(Boolean)].join("\n");
  const line = wrong && `Line ${wrong.line}:\n  expected  ${show(wrong.expected)}\n  actual    ${show(wrong.got)}`;
  return [summary.join("\n"), cells ?? [], line ?? []].flat();
}

/** Wrong cells and a wrong format have separate causes, so a proven format fault hides no guess at the cells. */
export function tellMinesMistakes({ mistakes, wrongCells }: MinesCheck, nextStep: string): string[] {
  const faults = mistakes.filter(({ ids }) => isFault(ids[0]));
  const causes = mistakes.filter((mistake) => !faults.includes(mistake));
  const ofCells =
    causes.length > 0 || (wrongCells > 0 && faults[0]?.ids[0] !== "no-output")
      ? tellMistakes(causes, nextStep, "your cells")
      : [];
  return faults.length > 0 ? [...ofCells, ...tellMistakes(faults, nextStep)] : ofCells;
}

function show(line: string | null): string {
  if (line === null) return "the end of the output";
  const shown = line.length > LONGEST_SHOWN ? `${line.slice(0, 30)}…${line.slice(-29)}` : line;
  return escapeInvisible(JSON.stringify(shown));
}
