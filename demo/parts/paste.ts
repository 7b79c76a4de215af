const linesOf = (text: string) => text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);

/** Whether a paste is a whole text of its own, and not a row or a few cells for the text that is there. */
export function isWholeText(pasted: string, present: string): boolean {
  const [added, rows] = [linesOf(pasted), linesOf(present)];
  if (added.length !== 1) return added.length > 1;
  return rows.length > 1 ? rows.every((row) => row.length < added[0].length) : added[0].length > 1;
}
