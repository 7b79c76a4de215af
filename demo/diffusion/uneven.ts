const ROW = /^[#.][#. \t]*$/;

/** A warning if the rows differ in length, which is allowed but is the usual sign of a paste gone wrong. */
export function warnOfUnevenRows(text: string): string | undefined {
  const rows = text.split(/\r\n?|\n/).flatMap((content, index) => {
    const row = content.trim();
    return ROW.test(row) ? [{ line: index + 1, cells: row.replace(/[ \t]/g, "").length }] : [];
  });
  const odd = rows.find(({ cells }) => cells !== rows[0].cells);
  if (!odd) return undefined;
  const lengths = `line ${rows[0].line} has ${rows[0].cells} cells, and line ${odd.line} has ${odd.cells}`;
  return `The rows are uneven: ${lengths}. Short rows end in empty ground. If you pasted a grid, check that it is whole.`;
}
