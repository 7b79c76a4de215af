/**
 * An output with the line ends that a judge expects, and a note on any that differed. Copying and pasting changes them
 * at will, so they are no evidence against a program.
 */
export function mendLineEnds(output: string): { text: string; note: string | undefined } {
  const text = output.replace(/\r\n?/g, "\n");
  const lacksLastEnd = !text.endsWith("\n");
  const faults = [text !== output && 'its lines end in "\\r\\n"', lacksLastEnd && "its last row has no line end"];
  const found = faults.filter(Boolean).join(", and ");
  const note = `Note: ${found}. Copying often does that, so it is not counted. A judge expects "\\n" after every row.`;
  return { text: lacksLastEnd ? `${text}\n` : text, note: found ? note : undefined };
}
