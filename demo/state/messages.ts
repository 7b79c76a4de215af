import { computed, type ReadonlySignal, signal } from "@preact/signals";

const NOTICE_MS = 5000;

const news = signal<{ message: string; isTrue(): boolean } | undefined>(undefined);
/** News, which goes away by itself. */
export const notice = computed(() => (news.value?.isTrue() ? news.value.message : ""));
/** Faults, by topic. Each stays until it is dismissed, or another of its topic takes its place. */
export const warnings = signal<Record<string, string>>({});

let timer: ReturnType<typeof setTimeout> | undefined;

/** News that is `about` a text ends as soon as that changes. */
export function notify(message: string, about?: ReadonlySignal<string>): void {
  const text = about?.peek();
  news.value = { message, isTrue: () => about?.value === text };
  clearTimeout(timer);
  timer = setTimeout(() => (news.value = undefined), NOTICE_MS);
}

export function warn(message: string, topic = message): void {
  warnings.value = { ...warnings.peek(), [topic]: message };
}

export function dismiss(topic: string): void {
  const { [topic]: dismissed, ...others } = warnings.peek();
  if (dismissed) warnings.value = others;
}
