// Joins the puzzle to the address bar. Each entry of the browser's history gets an id, its "visit", and each
// step of the puzzle notes the visit in which it was shown. Back and Forward return to that step.

import { batch, computed } from "@preact/signals";
import { copy } from "../parts/transfer.js";
import { dismiss, notify, warn } from "../state/messages.js";
import { state } from "../state/state.js";
import { toProblem } from "../work/problem.js";
import { fromFragment, toFragment } from "./share.js";

const { puzzle } = state;
const newVisit = () => Math.random().toString(36).slice(2);
const bareAddress = () => location.href.split("#")[0];

export function followLinks(): void {
  addEventListener("popstate", follow);
  follow();
  // Once the input is no longer the link's, the link leaves the address bar, and Back leads to it.
  let isFirst = true;
  computed(() => puzzle.present.visit).subscribe((visit) => {
    if (!isFirst && visit !== history.state) {
      if (location.hash) history.pushState(newVisit(), "", bareAddress());
      puzzle.amend({ visit: history.state });
    }
    isFirst = false;
  });
}

async function follow(): Promise<void> {
  if (typeof history.state !== "string") history.replaceState(newVisit(), "");
  const visit: string = history.state;
  dismiss("link");
  if (visit === puzzle.present.visit) return;
  const known = puzzle.find((step) => step.visit === visit);
  if (!known && !location.hash) return puzzle.amend({ visit });
  try {
    const step = known ?? { ...(await fromFragment(location.hash.slice(1))), sample: "link" };
    if (visit !== history.state) return;
    batch(() => {
      puzzle.replace({ ...step, visit });
      state.view.value = "diffusion";
    });
  } catch (error) {
    warn(toProblem(error).message, "link");
  }
}

export async function copyLink(): Promise<void> {
  const link = `${bareAddress()}#${await toFragment(puzzle.present)}`;
  if (await copy(link)) return notify("Link copied.");
  location.assign(link);
  notify("The link is in the address bar. Copy it from there.");
}
