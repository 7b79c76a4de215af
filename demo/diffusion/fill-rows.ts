const ROW = /^[ \t]*[#.][#., \t]*$/gm;

const cellsIn = (row: string) => row.replace(/[^#.]/g, "").length;

/** The text with ground added to each row that is shorter than the longest. Other lines stay as they are. */
export function fillShortRows(text: string): string {
  const longest = (text.match(ROW) ?? []).reduce(
    (most: string, row) => (cellsIn(row) > cellsIn(most) ? row : most),
    "",
  );
  const [width, gap] = [cellsIn(longest), /[#.]([, \t]*)[#.]/.exec(longest)?.[1] ?? ""];
  return text.replace(ROW, (row) => row.trimEnd() + `${gap}.`.repeat(width - cellsIn(row)));
}
