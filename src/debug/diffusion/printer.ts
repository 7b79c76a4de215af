// What a person can do about a dump that cannot be judged: name its glyphs, or paste code that prints the plainest form.

import { CannotTell, type Printer, tellPrinter } from "../judge/cannot-tell.js";

export const PRINTERS: readonly Printer[] = [
  {
    language: "Python",
    use: "In Python, with elves as a set of (x, y):",
    code: `def show(elves):
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*elves))
    for y in ys: print("".join("#" if (x, y) in elves else "." for x in xs))
    print()
show(elves)  # before round 1, and again after each round`,
  },
  {
    language: "JavaScript",
    use: 'In JavaScript, with elves as a Set or an array of "x,y" or [x, y]:',
    code: `function show(elves) {
  const cells = new Set([...elves].map(String));
  const [xs, ys] = [0, 1].map((i) => [...cells].map((cell) => +cell.split(",")[i]));
  const span = (v) => [...Array(Math.max(...v) - Math.min(...v) + 1).keys()].map((k) => k + Math.min(...v));
  const columns = span(xs);
  for (const y of span(ys)) console.log(columns.map((x) => (cells.has(x + "," + y) ? "#" : ".")).join(""));
  console.log();
}
show(elves); // before round 1, and again after each round`,
  },
];

const DRAW = "Draw the initial state, and then the elves after each round.";

/** Both printers, and where they go. Its lines must not be wrapped. */
export const PRINTER_ADVICE = [DRAW, ...PRINTERS.map(tellPrinter)].join("\n");

const NAME_GLYPHS = `If the glyphs are not "#" and ".", name them with --elf and --ground (in code, elf and ground).
Or paste a printer. ${DRAW}`;

const ADVICE = {
  glyphs: NAME_GLYPHS,
  row: NAME_GLYPHS,
  count: `Is the dump of this input, and does it show every elf?\n${NAME_GLYPHS}`,
  repeated: `If the program draws each round only once, its elves have stopped too early. ${DRAW}`,
  symmetric: `Try an input that is less regular, or paste a printer. ${DRAW}`,
};

export function cannotTell(code: keyof typeof ADVICE, line: number, ...seen: string[]): CannotTell {
  const sentences = [...seen, "So moorefield cannot tell whether the dump is right."];
  return new CannotTell(code, sentences, { line, advice: ADVICE[code], printers: PRINTERS });
}
