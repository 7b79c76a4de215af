import { openState } from "./format.js";
import { dismiss, warn } from "./messages.js";
import { pairChecks } from "./pairing.js";

/** The one state. Controls write to it, and everything on the page is drawn or worked out from it. */
export const state = openState({ tab: () => sessionStorage, site: () => localStorage, warn, dismiss });
pairChecks(state);

for (const work of Object.values(state.works)) {
  // A phone may end a hidden page with no further event.
  addEventListener("visibilitychange", () => work.flush());
  addEventListener("pagehide", () => work.flush());
  // A page that Back brings out of the browser's cache has missed what was done in its tab since.
  addEventListener("pageshow", ({ persisted }) => persisted && work.open());
  // A save removes the old record before it adds the new one.
  addEventListener("storage", ({ newValue }) => (newValue === null ? work.listOthers() : work.catchUp()));
}
