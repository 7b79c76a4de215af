import "./recent.css";
import { batch, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../parts/controls.js";
import type { Doc } from "../state/kinds.js";
import { editors, state, store } from "../state/state.js";
import { describe } from "./describe.js";
import { Picture } from "./picture.js";

const PAGE = 20;
const formatDate = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" }).format;

/** The button, and the list of all tabs' documents that it opens. */
export function Recent() {
  /** While the list is open: one document more than it shows, if there are more. */
  const listed = useSignal<{ docs: Doc[]; count: number } | undefined>(undefined);
  const dialog = useRef<HTMLDialogElement>(null);
  const { docs = [], count = 0 } = listed.value ?? {};
  const close = () => dialog.current?.close();

  async function list(wanted: number): Promise<void> {
    for (const editor of Object.values(editors)) editor.flush();
    listed.value = { docs: await store.newest(wanted + 1), count: wanted };
  }
  useLayoutEffect(() => {
    if (count > 0 && !dialog.current?.open) dialog.current?.showModal();
  }, [count]);

  return (
    <>
      <Button id="recent-button" aria-haspopup="dialog" onClick={() => list(PAGE)}>
        Recent
      </Button>
      <dialog
        ref={dialog}
        id="recent"
        aria-label="Recent"
        onClose={() => (listed.value = undefined)}
        onClick={({ target }) => target === dialog.current && close()}
        // The view behind takes no keys.
        onKeyDown={(event) => event.stopPropagation()}
      >
        <div class="card">
          <div class="bar">
            <h2 class="gap">Recent</h2>
            <Button onClick={close}>Close</Button>
          </div>
          {docs.length === 0 && <p class="hint">What you paste, type, draw or play is kept here, in this browser.</p>}
          <ul>
            {docs.slice(0, count).map((doc) => (
              <Row key={doc.id} doc={doc} onOpen={close} />
            ))}
          </ul>
          {docs.length > count && <Button onClick={() => list(count + PAGE)}>Show more</Button>}
        </div>
      </dialog>
    </>
  );
}

/** A deleted document can be restored until the list is closed. */
function Row({ doc, onOpen }: { doc: Doc; onOpen(): void }) {
  const { title, line, sketch } = useMemo(() => describe(doc), [doc]);
  const isDeleted = useSignal(false);
  const { kind, id, time } = doc;
  const editor = editors[kind];
  const isOpen = editor.doc.id === id && editor.doc.time === time;

  function open(): void {
    onOpen();
    batch(() => {
      if (!isOpen) editor.open(doc);
      state.view.value = kind === "diffusion" ? kind : "minesweeper";
      if (kind !== "diffusion") state.mode.value = kind;
    });
  }
  function deleteOrRestore(): void {
    isDeleted.value = !isDeleted.value;
    if (!isDeleted.value) return void store.put(doc);
    editor.close(id);
    store.delete(id);
  }

  return (
    <li>
      <Button class="document" disabled={isDeleted.value} aria-current={isOpen} onClick={open}>
        <Picture sketch={sketch} />
        <b>{title}</b>
        <span>{line}</span>
        <span class="hint">
          {time > 0 ? formatDate(time) : "From an earlier version"}
          {isOpen && " · open"}
        </span>
      </Button>
      <Button onClick={deleteOrRestore}>{isDeleted.value ? "Restore" : "Delete"}</Button>
    </li>
  );
}
