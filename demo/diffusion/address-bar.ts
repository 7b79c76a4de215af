// Joins the puzzle to the address bar. Each entry of the browser's history gets an id, its "visit", and each
// step of the puzzle notes the visits in which it was shown. Back and Forward return to the last such step.

import { batch, computed } from "@preact/signals";
import { copy } from "../parts/transfer.js";
import { dismiss, notify, warn } from "../state/messages.js";
import { state } from "../state/state.js";
import { toProblem } from "../work/problem.js";
import { fromFragment, toFragment } from "./share.js";

/** A browser keeps about this many entries in a tab's history. */
const MAX_VISITS = 50;

const { puzzle } = state;
const newVisit = () => Math.random().toString(36).slice(2);
const bareAddress = () => location.href.split("#")[0];

export function followLinks(): void {
  addEventListener("popstate", follow);
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  follow();
  // Once the input is no longer the link's, the link leaves the address bar, and Back leads to it.
  let isFirst = true;
  computed(() => puzzle.present.visits).subscribe((visits) => {
    if (!isFirst && !visits.includes(history.state)) {
      if (location.hash) history.pushState(newVisit(), "", bareAddress());
      noteVisit();
    }
    isFirst = false;
  });
}

function noteVisit(): void {
  const visits = [...puzzle.present.visits, history.state].slice(-MAX_VISITS);
  state.works.diffusion.quietly(() => puzzle.amend({ visits }));
}

async function follow(): Promise<void> {
  if (typeof history.state !== "string") history.replaceState(newVisit(), "");
  const visit: string = history.state;
  dismiss("link");
  if (puzzle.present.visits.includes(visit)) return;
  const known = puzzle.find((step) => step.visits.includes(visit));
  if (!known && !location.hash) return noteVisit();
  try {
    const step = known ?? (await openLink(visit));
    if (visit !== history.state) return;
    batch(() => {
      puzzle.replace(step);
      state.view.value = "diffusion";
    });
  } catch (error) {
    warn(toProblem(error).message, "link");
  }
}

/** The person's answers stay only if the link holds the input that they were given for. */
async function openLink(visit: string) {
  const shared = await fromFragment(location.hash.slice(1));
  const unanswered = shared.text !== puzzle.text.value && { link: visit, part1: "", part2: "" };
  return { ...shared, ...unanswered, sample: "link", visits: [visit] };
}

export async function copyLink(): Promise<void> {
  const link = toFragment(puzzle.present).then((fragment) => `${bareAddress()}#${fragment}`);
  const [address, isCopied] = await Promise.all([link, copy(link)]);
  if (isCopied) return notify("Link copied.");
  location.assign(address);
  notify("The link is in the address bar. Copy it from there.");
}
