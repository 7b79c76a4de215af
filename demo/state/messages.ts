import { signal } from "@preact/signals";

const NOTICE_MS = 5000;

/** News, which goes away by itself. */
export const notice = signal("");
/** Faults, each of which stays until it is dismissed. */
export const warnings = signal<string[]>([]);

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = ""), NOTICE_MS);
}

export function warn(message: string): void {
  warnings.value = [...new Set([...warnings.peek(), message])];
}

export function dismiss(message: string): void {
  warnings.value = warnings.peek().filter((other) => other !== message);
}
