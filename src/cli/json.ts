/** JSON has no `Infinity`, so an answer that never came is written as `--part2` takes it. */
export function toJson(result: unknown): string {
  return JSON.stringify(result, (_, value) => (value === Number.POSITIVE_INFINITY ? "never" : value));
}
