// Joins the puzzle to the address bar. A link stays there only while it holds the text on show. Each entry of the
// browser's history notes the last document that was shown in it, for Back and Forward.

import { batch, computed, effect } from "@preact/signals";
import { copy } from "../parts/transfer.js";
import type { Doc, Values } from "../state/kinds.js";
import { dismiss, notify, warn } from "../state/messages.js";
import { state, store } from "../state/state.js";
import { toProblem } from "../work/problem.js";
import { fromFragment, toFragment } from "./share.js";

const { puzzle } = state;
const id = computed(() => puzzle.doc.id);
const bareAddress = () => location.href.split("#")[0];

/** The text that was on show once the address had been followed. */
let followed: string | undefined;

export async function followLinks(): Promise<void> {
  await follow();
  addEventListener("popstate", async () => follow(await find(history.state)));
  effect(() => {
    const isStale = puzzle.text.value !== followed && location.hash !== "";
    if (!isStale) return history.replaceState(id.value, "");
    history.pushState(id.value, "", bareAddress());
    dismiss("link");
  });
}

async function find(noted: unknown): Promise<Doc<Values["diffusion"]> | undefined> {
  if (typeof noted !== "string" || noted === id.value) return undefined;
  return puzzle.earlier.value.find((doc) => doc.id === noted) ?? store.get(noted, "diffusion");
}

/** A link starts a new document, unless the one that is open, or `noted` for this entry, has its text. */
async function follow(noted?: Doc<Values["diffusion"]>): Promise<void> {
  const [{ hash }, isNewEntry] = [location, history.state === null];
  dismiss("link");
  const complain = (error: unknown) => void (hash === location.hash && warn(toProblem(error).message, "link"));
  const shared = hash === "" ? undefined : await fromFragment(hash.slice(1)).catch(complain);
  if (hash !== location.hash) return;
  batch(() => {
    if (noted) puzzle.open(noted);
    if (shared && shared.text !== puzzle.text.value) puzzle.start({ ...shared, sample: "link" });
    else if (shared && isNewEntry) puzzle.amendQuietly({ round: shared.round });
    if (noted || (shared && isNewEntry)) state.view.value = "diffusion";
    followed = puzzle.text.value;
  });
  history.replaceState(id.value, "");
}

export async function copyLink(): Promise<void> {
  const link = toFragment(puzzle.present).then((fragment) => `${bareAddress()}#${fragment}`);
  const [address, isCopied] = await Promise.all([link, copy(link)]);
  if (isCopied) return notify("Link copied.");
  location.assign(address);
  notify("The link is in the address bar. Copy it from there.");
}
