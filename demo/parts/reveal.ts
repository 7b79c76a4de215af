import { useLayoutEffect, useRef } from "preact/hooks";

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
