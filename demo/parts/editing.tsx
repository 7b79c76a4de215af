import type { TextStep } from "../state/format.js";
import type { Undoable } from "../state/undoable.js";
import { Button } from "./controls.js";
import { openFile } from "./transfer.js";

/** Handles Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. A one-line control keeps the browser's own undo. */
export function undoKeys(steps: { undo(): void; redo?(): void }) {
  return (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.matches(".entry input");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "z" && !event.shiftKey) steps.undo();
    else steps.redo?.();
  };
}

/** The properties of a part of the page in which the undo keys and dropped files go to one text. */
export function edits(steps: Undoable<TextStep>) {
  const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  return {
    onKeyDown: undoKeys(steps),
    onDragOver: (event: DragEvent) => hasFile(event) && event.preventDefault(),
    onDrop(event: DragEvent) {
      if (!hasFile(event)) return;
      event.preventDefault();
      event.stopPropagation();
      openFile(event.dataTransfer?.files[0], steps);
    },
  };
}

export function UndoButtons({ steps }: { steps: Undoable<TextStep> }) {
  return (
    <>
      <Button disabled={!steps.canUndo.value} onClick={() => steps.undo()}>
        Undo
      </Button>
      <Button disabled={!steps.canRedo.value} onClick={() => steps.redo()}>
        Redo
      </Button>
    </>
  );
}
