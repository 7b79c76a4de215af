// Code for a person to paste into their program, which prints a dump in the plainest form.

export const PYTHON_PRINTER = `xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*elves))
print("Round", n)
for y in ys: print("".join("#" if (x, y) in elves else "." for x in xs))`;

export const JAVASCRIPT_PRINTER = `const cells = new Set([...elves].map(String)), axes = [0, 1].map((i) => [...cells].map((c) => +c.split(",")[i]));
const [xs, ys] = axes.map((v) => [...Array(Math.max(...v) - Math.min(...v) + 1).keys()].map((k) => k + Math.min(...v)));
console.log(["Round " + n, ...ys.map((y) => xs.map((x) => (cells.has(x + "," + y) ? "#" : ".")).join(""))].join("\\n"));`;

const indented = (code: string) => code.replace(/^/gm, "  ");

/** Both printers, and where they go. Its lines must not be wrapped. */
export const PRINTER_ADVICE = `Print the elves after each round n, counting from 1.
In Python, with elves as a set of (x, y):
${indented(PYTHON_PRINTER)}
In JavaScript, with elves as a Set or an array of "x,y" or [x, y]:
${indented(JAVASCRIPT_PRINTER)}`;
