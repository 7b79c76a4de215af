export const LEVELS = [
  { name: "Beginner", width: 9, height: 9, mines: 10 },
  { name: "Intermediate", width: 16, height: 16, mines: 40 },
  { name: "Expert", width: 30, height: 16, mines: 99 },
];

/** The level that has these sizes, either way up. */
export function levelOf({ width, height, mines }: Record<"width" | "height" | "mines", number>) {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  return LEVELS.find((level) => level.width === long && level.height === short && level.mines === mines);
}
