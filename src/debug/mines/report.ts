import { checkOptions } from "../../core/arguments.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { tellMistakes } from "../judge/search/report.js";
import type { MinesCheck } from "./check.js";
import type { MinesComparison } from "./compare.js";
import { isFormatFault } from "./mistakes/format.js";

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
  if (check.ok) return "The output is right.";
  const nextStep = check.wrongCells > 0 ? NEXT_STEP : "Mend that line, and check again.";
  return [...tellMinesDifference(check), ...tellMinesMistakes(check, nextStep)].join("\n\n");
}

export function tellMinesDifference({ wrongCells, firstWrongCell: cell, firstWrongLine }: MinesComparison): string[] {
  if (firstWrongLine) {
    const { line, expected, got } = firstWrongLine;
    return [`No cell is wrong, but line ${line} is.\n  expected  ${showLine(expected)}\n  actual    ${showLine(got)}`];
  }
  if (!cell) return [];
  const place = `${cell.field === null ? "" : `field ${cell.field}, `}row ${cell.y + 1}, column ${cell.x + 1}`;
  const [expected, got] = [cell.expected, cell.got].map((it) => (it === " " ? "nothing" : escapeInvisible(it)));
  const marked = (row: string, y: number) => {
    const [left, middle, right] = [...row].map(escapeInvisible);
    return y === 1 ? `${left}[${middle}]${right}` : `${left} ${middle} ${right}`;
  };
  const rows = cell.view.expected.map((row, y) => `  ${marked(row, y)}      ${marked(cell.view.got[y], y)}`.trimEnd());
  const verdict = wrongCells === 1 ? "One cell is wrong. It is" : `${wrongCells} cells are wrong. The first is`;
  return [
    `${verdict} in ${place}: expected ${expected}, but got ${got}.`,
    ["  expected   actual", ...rows.filter(Boolean)].join("\n"),
  ];
}

/** Wrong cells and a wrong format have separate causes, so a proven format fault hides no guess at the cells. */
export function tellMinesMistakes({ mistakes, wrongCells }: MinesCheck, nextStep: string): string[] {
  const faults = mistakes.filter(({ ids }) => isFormatFault(ids[0]));
  const causes = mistakes.filter((mistake) => !faults.includes(mistake));
  if (faults.length === 0) return tellMistakes(causes, nextStep);
  const format = tellMistakes(faults, nextStep);
  const isOnlyFormat = wrongCells === 0 && causes.length === 0;
  return isOnlyFormat ? format : [...tellMistakes(causes, nextStep), "The format is wrong too.", ...format];
}

function showLine(line: string | null): string {
  if (line === null) return "the end of the output";
  const shown = line.length > LONGEST_SHOWN ? `${line.slice(0, 30)}…${line.slice(-29)}` : line;
  return escapeInvisible(JSON.stringify(shown));
}
