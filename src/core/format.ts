export function formatTime(ms: number): string {
  if (ms >= 1000) return `${threeDigits(ms / 1000)} s`;
  return ms >= 0.1 ? `${threeDigits(ms)} ms` : `${threeDigits(ms * 1000)} µs`;
}

export function threeDigits(value: number): string {
  return value >= 99.95 ? value.toFixed(0) : value.toPrecision(3);
}
