const NOTICE_MS = 5000;

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return element;
}

export function setText(id: string, text: string): void {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
) {
  return Object.assign(document.createElement(tag), properties);
}

/** Shows a report in a `pre`. Sentences wrap, but rows of a picture must not. */
export function showReport(element: HTMLElement, report: string): void {
  const lines = report === "" ? [] : report.split("\n");
  const isPicture = (line: string) => /^ {2}(expected {2}|[-#.X]{2}|….*|.*\^$)/.test(line);
  element.replaceChildren(
    ...lines.map((line) => create("span", { textContent: `${line}\n`, className: isPicture(line) ? "picture" : "" })),
  );
}

let noticeTimer = 0;

export function notify(message: string): void {
  setText("notice", message);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => setText("notice", ""), NOTICE_MS);
}

/** Runs `action` on a click, and shows its error if it fails. */
export function onClick(id: string, action: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener("click", async () => {
    try {
      await action();
    } catch (error) {
      notify(messageOf(error));
    }
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function download(name: string, type: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), NOTICE_MS);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

export function formatTime(ms: number): string {
  const [value, unit] = ms >= 999.5 ? [ms / 1000, "s"] : ms >= 0.1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** For one call, which may be over before a browser's clock has ticked. */
export function formatCallTime(ms: number): string {
  return ms < 0.1 ? "< 0.1 ms" : formatTime(ms);
}
