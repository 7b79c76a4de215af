// A browser's storage, and tabs of the demo that share it.

import "fake-indexeddb/auto";
import { signal } from "@preact/signals";
import { beforeEach, vi } from "vitest";
import { Editor } from "../../demo/state/editor.js";
import { newId } from "../../demo/state/kinds.js";
import { FIRST } from "../../demo/state/samples.js";
import { Store } from "../../demo/state/store.js";
import { noteOpen, reopen } from "../../demo/state/tab.js";

/** As in a browser, its items are its only enumerable properties. */
export function area(items = {}, room = Number.POSITIVE_INFINITY) {
  const methods = {
    getItem: (key) => made[key] ?? null,
    setItem(key, value) {
      if (value.length > room) throw new Error("full");
      made[key] = value;
    },
  };
  const made = Object.assign(Object.create(methods), items);
  return made;
}

export function newBrowser({ site = {}, tab = {} } = {}) {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", area(site));
  vi.stubGlobal("sessionStorage", area(tab));
}

beforeEach(() => {
  vi.restoreAllMocks();
  newBrowser();
});

export async function openTab(kind = "diffusion", { id = newId(), session = area() } = {}) {
  const store = new Store();
  const editor = new Editor({ kind, store, tab: signal(id), first: FIRST[kind], withText: { sample: null } });
  vi.stubGlobal("sessionStorage", session);
  const hasLost = await reopen(editor, store);
  /** Waits for the writes that have been started. */
  const settle = () => store.get("", kind);
  async function leave() {
    vi.stubGlobal("sessionStorage", session);
    editor.flush();
    noteOpen(editor);
    await settle();
  }
  const reload = () => leave().then(() => openTab(kind, { id, session }));
  const duplicate = () => leave().then(() => openTab(kind, { session: area({ ...session }) }));
  return { editor, store, hasLost, settle, reload, duplicate };
}

export const allStored = async () => (await new Store().newest(1000)).map(({ present }) => present);

/** Every value that Undo and Redo reach within the open document, oldest first. */
export function statesOf({ past, present, future }) {
  function along(steps) {
    const line = [present];
    for (const step of steps.toReversed()) line.push({ ...line.at(-1), ...step });
    return line;
  }
  return [...along(past).reverse(), ...along(future).slice(1)];
}
