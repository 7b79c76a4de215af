export const ENGINES = ["wasm", "ts"];
export const EXAMPLE = "....#..\n..###.#\n#...#.#\n.#...##\n#.###..\n##.#.##\n.#..#..\n";

export const encode = (text) => new TextEncoder().encode(text);

/** x0, y0, x1, y1, … of every "#" in clean text. */
export function elvesIn(text, left = 0, top = 0) {
  return text.split("\n").flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [left + x, top + y] : [])));
}

export function inReadingOrder(xy) {
  const points = Array.from({ length: xy.length / 2 }, (_, index) => [xy[2 * index], xy[2 * index + 1]]);
  return Int32Array.from(points.sort((a, b) => a[1] - b[1] || a[0] - b[0]).flat());
}

/** Every cell's neighbouring mines, one neighbour at a time. */
export function plainCounts(mines, width) {
  return Uint8Array.from(mines, (_, at) => neighbours(at, width, mines.length).filter((cell) => mines[cell]).length);
}

export function neighbours(at, width, cells) {
  const found = [];
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      const x = (at % width) + dx;
      const cell = at + dy * width + dx;
      if (cell !== at && x >= 0 && x < width && cell >= 0 && cell < cells) found.push(cell);
    }
  }
  return found;
}

/** The annotated rows of a board in "*" and ".". */
export function plainAnnotate(rows) {
  const width = rows[0].length;
  const mines = [...rows.join("")].map((cell) => cell === "*");
  const counts = plainCounts(mines, width);
  return rows.map((row, y) => [...row].map((cell, x) => (cell === "*" ? "*" : counts[y * width + x])).join(""));
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
