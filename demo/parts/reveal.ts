import { untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../state/editor.js";
import type { Kind, Values } from "../state/kinds.js";

/**
 * For a result that may appear off the screen. The element that is given this ref is scrolled into view whenever
 * `result` is new and not undefined. A box of the same card that is being typed in stays in view.
 */
export function useReveal<Target extends Element = HTMLDivElement>(result: unknown) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (result === undefined || !ref.current) return;
    ref.current.scrollIntoView({ block: "nearest" });
    const focused = document.activeElement;
    if (focused?.matches("input, textarea") && ref.current.closest(".card")?.contains(focused)) {
      focused.scrollIntoView({ block: "nearest" });
    }
  }, [result]);
  return ref;
}

/** For the answer to a new document. On a phone, it is a screen away from the box in which the input was pasted. */
export function useRevealAnswer<Value extends Values[Kind]>(editor: Editor<Value>, isReady: boolean) {
  const { opened } = editor;
  const answered = useRef(opened.value);
  const isNew = isReady && answered.current !== opened.value;
  if (isReady) answered.current = opened.value;
  // Whoever is undoing, or has typed since, is looking elsewhere.
  return useReveal(
    isNew && untracked(() => !editor.canRedo.value && editor.doc.past.length === 0) ? opened.value : undefined,
  );
}
