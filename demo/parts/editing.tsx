import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./controls.js";
import type { EditedText, Undoable } from "./texts.js";
import { openFile } from "./transfer.js";

/** Handles Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. A form's boxes keep the browser's own undo. */
export function undoKeys(steps: { undo(): void; redo?(): void }) {
  return (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.matches("form .entry input");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "z" && !event.shiftKey) steps.undo();
    else steps.redo?.();
  };
}

/** Opens a dropped file, and leaves the focus where Ctrl+Z takes that back. */
function dropInto(text: EditedText) {
  return (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as ParentNode).querySelector("textarea")?.focus({ preventScroll: true });
    openFile(event.dataTransfer.files[0], text);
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
export function useEdits(input: EditedText): void {
  usePageEvent("keydown", undoKeys(input.steps));
  usePageEvent("drop", dropInto(input));
}

/** The card in which a person's own output is checked. It keeps the files that are dropped on it. */
export function CheckerCard({ output, children }: { output: EditedText; children: ComponentChildren }) {
  return (
    <section class="card checker" aria-label="Checker" onDrop={dropInto(output)}>
      {children}
    </section>
  );
}

export function UndoButton({ steps, ...rest }: { steps: Undoable; class?: string }) {
  return (
    <Button {...rest} disabled={!steps.canUndo.value} onClick={() => steps.undo()}>
      Undo
    </Button>
  );
}
