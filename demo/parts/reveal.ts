import { untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Undoable } from "./texts.js";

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

/** For a new document's answer or error, which on a phone may be a screen away from where the input was given. */
export function useRevealAnswer(steps: Undoable, isReady: boolean) {
  const opened = steps.opened.value;
  const answered = useRef(opened);
  const isNew = isReady && answered.current !== opened;
  if (isReady) answered.current = opened;
  // Whoever is undoing, or has typed since, is looking elsewhere.
  return useReveal(isNew && untracked(() => !steps.canRedo.value && steps.doc.past.length === 0) ? opened : undefined);
}
