import { signal } from "@preact/signals";
import * as v from "valibot";
import { Editor } from "./editor.js";
import { type Kind, newId, type Values } from "./kinds.js";
import { dismiss, warn } from "./messages.js";
import { migrate } from "./migrate.js";
import { FIRST } from "./samples.js";
import { setting } from "./settings.js";
import { Store } from "./store.js";
import { claimTabId, noteOpen, reopen } from "./tab.js";

const WARNINGS = {
  full: "This browser’s storage is full, so your latest work is not kept. Delete something in Recent to make room.",
  refused: "This browser does not let the page store your work. It will be lost when this tab closes.",
  lost: "Your latest work in this tab could not be kept. This is the last that was.",
  damaged: "Some of what this browser had kept for the page was damaged, and is left out.",
};

export const store = new Store();
const tab = signal(newId());

const editorOf = <Name extends Kind>(kind: Name, withText: Partial<Values[Name]> = {}) =>
  new Editor<Values[Name]>({ kind, store, tab, first: FIRST[kind] as Values[Name], withText });
/** A reload finds the tab's own choice, and a new tab the latest. */
const tabChoice = <const Option extends string>(name: string, ...options: Option[]) =>
  setting(name, v.picklist(options), options[0], ["sessionStorage", "localStorage"]);

/** The one state. Controls write to it, and everything on the page is drawn or worked out from it. */
export const state = {
  puzzle: editorOf("diffusion", { sample: null, round: 0, origin: null }),
  board: editorOf("count", { sample: null }),
  game: editorOf("play"),
  position: editorOf("analyse", { sample: null }),
  view: tabChoice("view", "diffusion", "minesweeper", "benchmark"),
  mode: tabChoice("mode", "count", "play", "analyse"),
};

export const editors = {
  diffusion: state.puzzle,
  count: state.board,
  play: state.game,
  analyse: state.position,
} as Record<Kind, unknown> as Record<Kind, Editor<Values[Kind]>>;

/** Opens the tab's own documents, or else the newest. Nothing is drawn before this is done. */
export async function openDocuments(): Promise<void> {
  store.fault.subscribe((fault) => (fault ? warn(WARNINGS[fault], "storage") : dismiss("storage")));
  tab.value = await claimTabId();
  await Promise.all(Object.values(editors).map(openDocument));

  function leave(): void {
    for (const editor of Object.values(editors)) {
      editor.flush();
      noteOpen(editor);
    }
  }
  // A phone may end a hidden page with no further event.
  addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  // A page that Back brings out of the browser's cache has missed what was done in its tab since.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

async function openDocument(editor: Editor<Values[Kind]>): Promise<void> {
  const { kind } = editor.doc;
  const onDamage = () => warn(WARNINGS.damaged);
  await migrate("localStorage", kind, store, onDamage);
  const own = await migrate("sessionStorage", kind, store, onDamage);
  if (await reopen(editor, store, own)) warn(WARNINGS.lost);
}
