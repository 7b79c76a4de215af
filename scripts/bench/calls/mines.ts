import { annotate, annotateFields, countMines, readBoards } from "moorefield";
import { soup } from "moorefield/bench";
import { readPosition } from "moorefield/game";
import type { Case } from "./case.js";
import * as plain from "./plain-mines.js";

const SIZES = [
  [30, 16],
  [1000, 1000],
  [3, 5000],
];

export function* cases(): Iterable<Case> {
  for (const [width, height] of SIZES) yield* onBoard(boardOf(width, height), `${width}×${height}`);
  for (const [width, height] of SIZES) yield* onPosition(boardOf(width, height), `${width}×${height}`);

  yield* onFields(
    fileOf(10_000, () => [4, 4]),
    "10,000 fields of 4×4",
  );
  yield* onFields(
    fileOf(100, () => [100, 100]),
    "100 fields of 100×100",
  );
  const mixed = fileOf(1000, (index) => [1 + ((7 * index) % 40), 1 + ((11 * index) % 23)]);
  yield* onFields(mixed, "1,000 fields of many sizes");
  yield* onFields(mixed.replaceAll("\n", "\r\n"), "the same, with CRLF");
  yield* onFields(mixed.replaceAll("*", "x").replaceAll(".", "-"), "the same, in x and -", { mine: "x", empty: "-" });
}

/** As many mines as Expert has. */
function boardOf(width: number, height: number, seed = 1): string {
  return soup({ width, height, density: 0.2, seed }).replaceAll("#", "*");
}

function fileOf(count: number, sizeOf: (index: number) => number[]): string {
  const fields = Array.from({ length: count }, (_, index) => {
    const [width, height] = sizeOf(index);
    return `${height} ${width}\n${boardOf(width, height, index)}`;
  });
  return `${fields.join("")}0 0\n`;
}

function* onFields(text: string, input: string, options: { mine?: string; empty?: string } = {}): Iterable<Case> {
  const { mine } = options;
  yield {
    call: "annotateFields",
    input,
    ours: () => annotateFields(text, options),
    plain: () => plain.annotateFields(text, mine),
  };
  yield {
    call: "readBoards",
    input,
    ours: () => readBoards(text, options).boards,
    plain: () => plain.fieldsOf(text).map((rows) => plain.readBoard(rows, mine)),
  };
}

function* onBoard(text: string, input: string): Iterable<Case> {
  const rows = plain.linesOf(text);
  const cells = rows.map((row) => [...row]);
  const flags = cells.map((row) => row.map((cell) => cell === "*"));
  const { mines, width } = plain.readBoard(rows);
  const spaced = cells.map((row) => row.join(" ")).join("\n");
  const calls: [string, Case["ours"], Case["ours"]][] = [
    ["annotate(string)", () => annotate(text), () => `${plain.annotateRows(plain.linesOf(text)).join("\n")}\n`],
    [
      "annotate(string), spaced",
      () => annotate(spaced),
      () =>
        plain
          .annotateCells(plain.linesOf(spaced).map((row) => row.split(" ")))
          .map((row) => row.join(" "))
          .join("\n"),
    ],
    ["annotate(string[])", () => annotate(rows), () => plain.annotateRows(rows)],
    ["annotate(string[][])", () => annotate(cells), () => plain.annotateCells(cells)],
    ["countMines(Uint8Array)", () => countMines(mines, width), () => plain.countFlat(mines, width)],
    ["countMines(boolean[][])", () => countMines(flags), () => plain.countNested(flags)],
    ["readBoards", () => readBoards(text).boards, () => [plain.readBoard(plain.linesOf(text))]],
  ];
  for (const [call, ours, plain] of calls) yield { call, input, ours, plain };
}

/** The board's counts, with its mines and its larger numbers hidden. */
function* onPosition(board: string, input: string): Iterable<Case> {
  const text = annotate(board).replace(/[*3-8]/g, "?");
  const other = text.replaceAll("?", "#").replaceAll("\n", "\r\n");
  const matrix = plain.linesOf(text).map((row) => [...row].map((cell) => (cell === "?" ? -1 : Number(cell))));
  const calls: [string, Case["ours"], Case["ours"]][] = [
    ["readPosition(string)", () => readPosition(text), () => plain.readPosition(plain.linesOf(text))],
    [
      "readPosition(string), # and CRLF",
      () => readPosition(other, { hidden: "#" }),
      () => plain.readPosition(plain.linesOf(other), "#"),
    ],
    ["readPosition(number[][])", () => readPosition(matrix, { hidden: -1 }), () => plain.readMatrix(matrix)],
  ];
  for (const [call, ours, plain] of calls) yield { call, input, ours, plain };
}
