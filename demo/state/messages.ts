import { signal } from "@preact/signals";

const NOTICE_MS = 5000;

/** News, which goes away by itself. */
export const notice = signal("");
/** Faults, by topic. Each stays until it is dismissed, or another of its topic takes its place. */
export const warnings = signal<Record<string, string>>({});

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = ""), NOTICE_MS);
}

export function warn(message: string, topic = message): void {
  warnings.value = { ...warnings.peek(), [topic]: message };
}

export function dismiss(topic: string): void {
  const { [topic]: dismissed, ...others } = warnings.peek();
  if (dismissed) warnings.value = others;
}
