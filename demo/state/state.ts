import { openState } from "./format.js";
import { dismiss, warn } from "./messages.js";
import { Store } from "./storage.js";

const store = new Store(
  () => sessionStorage,
  () => localStorage,
  warn,
  dismiss,
);

/** The one state. Controls write to it, and everything on the page is drawn or worked out from it. */
export const state = openState(store);

// A phone may end a hidden page with no further event.
addEventListener("visibilitychange", () => store.flush());
addEventListener("pagehide", () => store.flush());
