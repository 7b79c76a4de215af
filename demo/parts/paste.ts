/** A sheet's row of empty cells, which is only tabs or spaces, is a row like any other. */
const rowsOf = (text: string) => text.split(/[\r\n]+/).filter((line) => line !== "");

/** Whether a paste is a whole text of its own, and not a row or a few cells for the text that is there. */
export function isWholeText(pasted: string, present: string): boolean {
  const [added, rows] = [rowsOf(pasted), rowsOf(present)];
  if (added.length !== 1) return added.length > 1;
  return rows.length > 1 ? rows.every((row) => row.length < added[0].length) : added[0].trim().length > 1;
}
