// What makes a tab the same tab after a reload: its id, and the documents that it had open.

import * as v from "valibot";
import type { Editor } from "./editor.js";
import { readItem, writeItem } from "./items.js";
import { type Kind, newId, readDoc, type Values } from "./kinds.js";
import type { Store } from "./store.js";

/** How long the page before a reload may take to let go of the tab's id. */
const WAIT_MS = 500;

/** A duplicated tab finds the other's id in its sessionStorage. A lock on the id shows that it is taken. */
export async function claimTabId(): Promise<string> {
  const hold = (id: string, options: LockOptions = {}) =>
    new Promise<string>((resolve, reject) => {
      const untilClosed = () => new Promise(() => resolve(id));
      navigator.locks.request(`moorefield.${id}`, options, untilClosed).catch(reject);
    });
  const id = await hold(String(readItem("sessionStorage", "tab") ?? newId()), { signal: AbortSignal.timeout(WAIT_MS) })
    .catch(() => hold(newId()))
    // A page from plain HTTP has no locks, and makes copies after each reload.
    .catch(newId);
  writeItem("sessionStorage", "tab", id);
  return id;
}

const noteSchema = v.looseObject({ id: v.string(), time: v.number(), before: v.string() });

/** Notes the document itself if it fits, since its own tab may change the stored one, and a sample is not stored. */
export function noteOpen({ doc, earlier }: Editor<Values[Kind]>): void {
  const note = { id: doc.id, time: doc.time, before: earlier.value.at(-1)?.id ?? "" };
  if (!writeItem("sessionStorage", doc.kind, { ...doc, ...note })) writeItem("sessionStorage", doc.kind, note);
}

/** Opens what `noteOpen` noted, or else the document `otherwise`, or the newest. Returns whether work was lost. */
export async function reopen(editor: Editor<Values[Kind]>, store: Store, otherwise = ""): Promise<boolean> {
  const { kind } = editor.doc;
  const item = readItem("sessionStorage", kind);
  const note = v.is(noteSchema, item) ? item : { id: otherwise, time: 0, before: "" };
  const [noted, stored, before] = [readDoc(note), await store.get(note.id, kind), await store.get(note.before, kind)];
  const doc = noted ?? stored ?? (await store.newest(1, kind))[0] ?? editor.doc;
  // What has been changed since is never written over.
  editor.open(stored && stored.time > doc.time ? { ...doc, id: newId(), tab: "" } : doc, before ? [before] : []);
  editor.flush(doc.time > (stored?.time ?? 0));
  return note.time > (noted ?? stored ?? { time: 0 }).time;
}
