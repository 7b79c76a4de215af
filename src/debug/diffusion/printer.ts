// Code for a person to paste into their program, which prints a dump in the plainest form.

export const PYTHON_PRINTER = `xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*elves))
print("Round", n)
for y in ys: print("".join("#" if (x, y) in elves else "." for x in xs))`;

export const JAVASCRIPT_PRINTER = `const cells = [...elves].map((elf) => "(" + elf + ")");
console.log("Round " + n);
console.log(cells.join(" "));`;

const indented = (code: string) => code.replace(/^/gm, "  ");

/** Both printers, and where they go. Its lines must not be wrapped. */
export const PRINTER_ADVICE = `Print the elves after each round n, counting from 1.
In Python, with elves as a set of (x, y):
${indented(PYTHON_PRINTER)}
In JavaScript, with elves as a Set or an array of "x,y" or [x, y]:
${indented(JAVASCRIPT_PRINTER)}`;
