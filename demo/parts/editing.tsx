import { useLayoutEffect } from "preact/hooks";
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

/** Opens a dropped file, and leaves the focus where Ctrl+Z takes that back. */
function dropInto(steps: Undoable<TextStep>) {
  return (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as ParentNode).querySelector("textarea")?.focus({ preventScroll: true });
    openFile(event.dataTransfer.files[0], steps);
  };
}

/** Listens to the whole page for as long as a view is shown. */
export function usePageEvent<Type extends "keydown" | "drop">(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(type, listener);
    return () => document.removeEventListener(type, listener);
  }, [type, listener]);
}

/** Sends the undo keys and dropped files to a view's input, from anywhere on the page. */
export function useEdits(steps: Undoable<TextStep>): void {
  usePageEvent("keydown", undoKeys(steps));
  usePageEvent("drop", dropInto(steps));
}

/** The properties of a card that keeps the undo keys and dropped files for its own text. */
export function edits(steps: Undoable<TextStep>) {
  return { onKeyDown: undoKeys(steps), onDrop: dropInto(steps) };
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
