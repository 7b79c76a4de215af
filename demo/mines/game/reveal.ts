import { useLayoutEffect } from "preact/hooks";
import { useReveal } from "../../parts/reveal.js";

/** As `useReveal`, but only so far that the board stays in view. On a phone it is above the words, and matters more. */
export function useRevealWithBoard(result: unknown) {
  const ref = useReveal(result);
  useLayoutEffect(() => {
    if (result !== undefined) document.getElementById("minefield")?.scrollIntoView({ block: "nearest" });
  }, [result]);
  return ref;
}
