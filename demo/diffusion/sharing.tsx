import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { Busy, Button } from "../parts/controls.js";
import { download } from "../parts/transfer.js";
import { dismiss, notify, warn } from "../state/messages.js";
import { newWorker } from "../work/jobs.js";
import { toProblem } from "../work/problem.js";
import { copyLink } from "./address-bar.js";
import { isValid, round, text } from "./puzzle.js";

const worker = newWorker();
/** The picture that is being drawn, and how much of it is done, if that is known. */
const drawing = signal<{ kind: string; share?: number } | undefined>(undefined);

async function save(kind: "png" | "gif"): Promise<void> {
  const [input, atRound] = [text.value, round.value];
  const name = kind.toUpperCase();
  const showProgress = proxy((share: number) => {
    drawing.value &&= { kind: name, share };
  });
  drawing.value = { kind: name };
  const bytes = await worker
    .call((jobs) => (kind === "gif" ? jobs.drawGif(input, showProgress) : jobs.drawPng(input, { round: atRound })))
    .finally(() => (drawing.value = undefined));
  if (bytes) download(kind === "gif" ? "elves.gif" : `elves-round-${atRound}.png`, `image/${kind}`, bytes);
  else notify(`The ${name} was not saved.`);
}

// A picture of elves that are no longer on the page would come as a surprise.
text.subscribe(() => worker.cancel());

const orWarn = (action: () => Promise<void>) => () => {
  dismiss("sharing");
  action().catch((error) => {
    const { name, message } = toProblem(error);
    warn(name === "LimitError" ? "The picture would be too large. Try a smaller input." : message, "sharing", text);
  });
};

export function Sharing() {
  const canSave = isValid.value && !drawing.value;
  return (
    <div class="card sharing">
      <div class="bar">
        <h2 class="gap">Share</h2>
        <Button disabled={!canSave} onClick={orWarn(() => save("png"))}>
          Save PNG
        </Button>
        <Button disabled={!canSave} onClick={orWarn(() => save("gif"))}>
          Save GIF
        </Button>
        <Button disabled={!isValid.value} onClick={orWarn(copyLink)}>
          Copy link
        </Button>
      </div>
      {drawing.value && (
        <Busy share={drawing.value.share}>
          Drawing the {drawing.value.kind}…<Button onClick={() => worker.cancel()}>Cancel</Button>
        </Busy>
      )}
    </div>
  );
}
