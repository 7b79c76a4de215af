import { timeOf, V1_ID } from "../state/records.js";
import { state } from "../state/state.js";
import { Select } from "./controls.js";

const DISCARD = "discard";
const formatDate = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" }).format;

/** Offers what other tabs have left in the view on show. */
export function OtherWork() {
  const view = state.view.value;
  if (view === "benchmark") return null;
  const work = state.works[view === "diffusion" ? view : state.mode.value];
  const ids = work.others.value;
  if (ids.length === 0) return null;

  const nameOf = (id: string) => (id === V1_ID || !timeOf(id) ? "Open older work" : `Open ${formatDate(timeOf(id))}`);
  function choose(id: string): void {
    if (id !== DISCARD) work.switchTo(id);
    else if (confirm("Discard what other tabs have left in this view? This cannot be undone.")) work.discardOthers();
    else work.listOthers();
  }
  return (
    <Select
      id="other-work"
      label="Work from other tabs"
      otherwise={`Other tabs’ work (${ids.length})`}
      options={[...ids.map((id): [string, string] => [id, nameOf(id)]), [DISCARD, "Discard it…"]]}
      value=""
      onChange={choose}
    />
  );
}
