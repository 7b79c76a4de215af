import { computed, effect, signal } from "@preact/signals";

const NOTICE_MS = 5000;

type Text = { readonly value: string };

const messages = signal<Record<string, string>>({});
/** For each topic, what stops waiting for its end. */
const stops = new Map<string, () => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const notice = computed(() => messages.value.news ?? "");
export const warnings = computed(() => Object.entries(messages.value).filter(([topic]) => topic !== "news"));

/** News, which goes away by itself. */
export function notify(message: string, about?: Text): void {
  warn(message, "news", about);
  clearTimeout(timer);
  timer = setTimeout(() => dismiss("news"), NOTICE_MS);
}

/** It stays until it is dismissed, another of its topic takes its place, or the text that it is `about` changes. */
export function warn(message: string, topic = message, about?: Text): void {
  dismiss(topic);
  messages.value = { ...messages.peek(), [topic]: message };
  const text = about?.value;
  if (about)
    stops.set(
      topic,
      effect(() => void (about.value !== text && dismiss(topic))),
    );
}

export function dismiss(topic: string): void {
  stops.get(topic)?.();
  const { [topic]: dismissed, ...others } = messages.peek();
  if (dismissed) messages.value = others;
}
