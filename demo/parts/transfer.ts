// Into and out of the page: files and the clipboard.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_TEXT_BYTES } from "../limits.js";
import { dismiss, notify, warn } from "../state/messages.js";
import type { EditedText } from "./texts.js";

/** Long enough for any browser to have started a download. */
const REVOKE_MS = 60_000;

export async function openFile(file: File | undefined, into: EditedText): Promise<void> {
  if (!file) return;
  const refuse = (why: string) => warn(`${file.name} ${why}`, "file", into.typed);
  dismiss("file");
  if (file.size > MAX_TEXT_BYTES) return refuse("is past this page’s limit of 16 MiB. Use the command line.");
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse("cannot be read.");
  into.replace(legacyHookDecode(new Uint8Array(bytes), "utf-8"), file.name);
  const opened = file.size === 0 ? `${file.name} is empty` : `Opened ${file.name}`;
  notify(`${opened}. Undo brings back what was there.`, into.typed);
}

export function download(name: string, type: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}

/**
 * Returns whether the browser allowed it. Safari allows it only during a click, so call this at once, with a promise
 * of any text that is not ready.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      // Whoever made the promise reports its failure.
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

export async function copyText(text: string): Promise<void> {
  notify((await copy(text)) ? "Copied." : "The browser would not copy. Select the text and copy it.");
}
