import { soup } from "moorefield/bench";
import { checkMines } from "moorefield/debug";
import type { Case } from "./case.js";

function plainRows(rows: string[]): string[] {
  return rows.map((row, y) => {
    let counted = "";
    for (let x = 0; x < row.length; x++) {
      let count = 0;
      for (let down = Math.max(0, y - 1); down <= Math.min(rows.length - 1, y + 1); down++) {
        for (let across = Math.max(0, x - 1); across <= Math.min(row.length - 1, x + 1); across++) {
          if (rows[down][across] === "*") count++;
        }
      }
      counted += row[x] === "*" ? "*" : count;
    }
    return counted;
  });
}

function plainFile(input: string): string {
  const lines = input.split("\n");
  const fields: string[] = [];
  for (let at = 0, height = 0; lines[at] !== "0 0"; at += height + 1) {
    height = Number.parseInt(lines[at], 10);
    fields.push(`Field #${fields.length + 1}:\n${plainRows(lines.slice(at + 1, at + 1 + height)).join("\n")}\n`);
  }
  return fields.join("\n");
}

function plainWrongCells(input: string, output: string): number {
  const printed = output.split("\n").map((line) => line.replaceAll(" ", ""));
  let wrong = 0;
  for (const [y, row] of plainRows(input.trimEnd().split("\n")).entries()) {
    if (row !== printed[y]) for (let x = 0; x < row.length; x++) if (row[x] !== printed[y][x]) wrong++;
  }
  return wrong;
}

const boardOf = (width: number, height: number, seed = 1) =>
  soup({ width, height, density: 0.2, seed }).replaceAll("#", "*");

export function* cases(): Iterable<Case> {
  for (const [width, height] of [
    [30, 16],
    [300, 300],
    [3, 10_000],
  ]) {
    const input = boardOf(width, height);
    const rows = plainRows(input.trimEnd().split("\n"));
    const outputs = {
      right: rows,
      "right and spaced": rows.map((row) => [...row].join(" ")),
      "one wrong cell": rows.map((row, y) => (y === 1 ? `9${row.slice(1)}` : row)),
    };
    for (const [kind, lines] of Object.entries(outputs)) {
      const output = `${lines.join("\n")}\n`;
      yield {
        call: "checkMines(board, output)",
        input: `${width}×${height}, ${kind}`,
        ours: () => checkMines(input, output).wrongCells,
        plain: () => plainWrongCells(input, output),
      };
    }
    // A plain comparison names no cause.
    const capped = `${rows.join("\n").replace(/[2-8]/g, "1")}\n`;
    yield {
      call: "checkMines(board, output)",
      input: `${width}×${height}, a known mistake`,
      ours: () => checkMines(input, capped),
    };
  }

  const file = `${Array.from({ length: 100 }, (_, seed) => `16 30\n${boardOf(30, 16, seed)}`).join("")}0 0\n`;
  const output = plainFile(file);
  yield {
    call: "checkMines(file, output)",
    input: "100 fields of 30×16, right",
    ours: () => checkMines(file, output).ok,
    plain: () => plainFile(file) === output,
  };
}
