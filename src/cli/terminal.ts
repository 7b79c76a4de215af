// What a terminal can show: colour, and a status line that is redrawn.

const CLEAR_LINE = "\r\x1b[K";

/** Whether standard output gets colour. `FORCE_COLOR` decides if it is set, and otherwise `NO_COLOR` forbids it. */
export function hasColour(): boolean {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return !NO_COLOR && printsToTerminal() && takesEscapes();
}

/** This leaves `process.stdout` alone, which is slow to set up. */
export function printsToTerminal(): boolean {
  return process.getBuiltinModule("node:tty").isatty(1);
}

/** Replaces the status line on standard error, or clears it if `text` is empty. A file or dumb terminal gets none. */
export function showStatus(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY && takesEscapes()) stderr.write(CLEAR_LINE + text.slice(0, (stderr.columns || 80) - 1));
}

function takesEscapes(): boolean {
  return process.env.TERM !== "dumb";
}
