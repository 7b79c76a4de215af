// The kata and its readers as a good programmer would first write them: plain loops, and no checks.
// Strings and arrays each have loops of their own, since a shared one would be slower for both.

export function annotateRows(rows: readonly string[], mine = "*"): string[] {
  const code = mine.charCodeAt(0);
  return rows.map((row, y) => {
    const near = rows.slice(Math.max(0, y - 1), y + 2);
    let line = "";
    for (let x = 0; x < row.length; x++) {
      if (row.charCodeAt(x) === code) {
        line += mine;
        continue;
      }
      const [left, right] = [Math.max(0, x - 1), Math.min(row.length - 1, x + 1)];
      let count = 0;
      for (const other of near) for (let at = left; at <= right; at++) if (other.charCodeAt(at) === code) count++;
      line += count;
    }
    return line;
  });
}

export function annotateCells(rows: readonly string[][]): string[][] {
  return rows.map((row, y) =>
    row.map((cell, x) => {
      if (cell === "*") return cell;
      let count = 0;
      for (let near = Math.max(0, y - 1); near <= Math.min(rows.length - 1, y + 1); near++) {
        for (let at = Math.max(0, x - 1); at <= Math.min(row.length - 1, x + 1); at++)
          if (rows[near][at] === "*") count++;
      }
      return String(count);
    }),
  );
}

export function linesOf(text: string): string[] {
  return text.trimEnd().split(text.includes("\r") ? "\r\n" : "\n");
}

/** The rows of each field. */
export function fieldsOf(text: string): string[][] {
  const lines = linesOf(text);
  const fields: string[][] = [];
  for (let at = 0; lines[at] !== "0 0"; ) {
    const height = Number.parseInt(lines[at++], 10);
    fields.push(lines.slice(at, at + height));
    at += height;
  }
  return fields;
}

export function annotateFields(text: string, mine = "*"): string {
  return fieldsOf(text)
    .map((rows, index) => `Field #${index + 1}:\n${annotateRows(rows, mine).join("\n")}\n`)
    .join("\n");
}

export function countNested(rows: readonly boolean[][]): number[][] {
  const [width, height] = [rows[0].length, rows.length];
  const counts = rows.map(() => new Array<number>(width).fill(0));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!rows[y][x]) continue;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) counts[row][column]++;
      }
      counts[y][x]--;
    }
  }
  return counts;
}

export function countFlat(mines: Uint8Array, width: number): Uint8Array {
  const height = mines.length / width;
  const counts = new Uint8Array(mines.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!mines[y * width + x]) continue;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let at = Math.max(0, x - 1); at <= Math.min(width - 1, x + 1); at++) counts[row * width + at]++;
      }
      counts[y * width + x]--;
    }
  }
  return counts;
}

export function readBoard(rows: readonly string[], mine = "*") {
  const [width, height] = [rows[0].length, rows.length];
  const mines = new Uint8Array(width * height);
  const code = mine.charCodeAt(0);
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    for (let x = 0; x < width; x++) if (row.charCodeAt(x) === code) mines[y * width + x] = 1;
  }
  return { width, height, mines };
}

export function readPosition(rows: readonly string[], hidden = "?") {
  const cells: (number | string)[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) {
      const cell = row[x];
      cells.push(cell === hidden ? "hidden" : cell === "F" ? "flag" : row.charCodeAt(x) - 48);
    }
  }
  return { width: rows[0].length, height: rows.length, mines: null, cells };
}

export function readMatrix(rows: readonly number[][]) {
  const cells: (number | string)[] = [];
  for (const row of rows) for (const cell of row) cells.push(cell === -1 ? "hidden" : cell);
  return { width: rows[0].length, height: rows.length, mines: null, cells };
}
