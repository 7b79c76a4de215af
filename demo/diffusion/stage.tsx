import { useEffect } from "preact/hooks";
import { Screen, ZoomButtons } from "../canvas/screen.js";
import { Busy, Button } from "../parts/controls.js";
import { UndoButton } from "../parts/editing.js";
import { formatCount } from "../parts/format.js";
import { state } from "../state/state.js";
import { viewport } from "./camera.js";
import { strays } from "./diagnosis.js";
import { isPlaying, pause } from "./player.js";
import { isRagged, lastRound, round } from "./puzzle.js";
import { fetchScenes, isBehind, reachedRound, scene, sceneProblem } from "./scene.js";
import { surface, wishes } from "./surface.js";
import { tool } from "./tools.js";
import { Transport } from "./transport.js";

const TOOLS = [
  ["ask", "Ask"],
  ["draw", "Draw"],
] as const;

/** The canvas, with its tools above and the player below. */
export function Stage() {
  useEffect(() => fetchScenes(wishes), []);
  useEffect(() => pause, []);
  return (
    <div class="card stage">
      <div class="bar tools">
        <fieldset class="choice" aria-label="What a click does">
          {TOOLS.map(([key, name]) => (
            <Button key={key} aria-pressed={tool.value === key} onClick={() => (tool.value = key)}>
              {name}
            </Button>
          ))}
        </fieldset>
        {tool.value === "draw" && <UndoButton steps={state.puzzle} />}
        <span class="gap" />
        <Button
          id="auto-fit"
          title="Keep all the elves in view"
          aria-pressed={viewport.isFitted.value}
          onClick={() => (viewport.isFitted.value ? viewport.zoom(1) : viewport.fit())}
        >
          Fit
        </Button>
        <ZoomButtons viewport={viewport} />
      </div>
      <Screen id="elves" label="The elves" surface={surface}>
        <Progress />
      </Screen>
      <Caption />
      <Transport />
    </div>
  );
}

function Progress() {
  const reached = reachedRound.value;
  if (!isBehind.value || (isPlaying.value && reached === undefined)) return null;
  if (reached === undefined) return <Busy>Drawing…</Busy>;
  return (
    <Busy share={reached / Math.min(round.value, lastRound.value ?? round.value)}>
      At round {formatCount(reached)} of {formatCount(round.value)}…
    </Busy>
  );
}

/** One line on what the canvas shows. */
function Caption() {
  return (
    <p id="caption" class="caption">
      {strays.value ? <StraysLegend {...strays.value} /> : describeRound()}
    </p>
  );
}

function StraysLegend({ round, missing, extra }: NonNullable<typeof strays.value>) {
  return (
    <>
      Yours against round {round}: <i class="swatch missing" />
      {formatCount(missing.length)} missing, <i class="swatch extra" />
      {formatCount(extra.length)} extra.
    </>
  );
}

function describeRound(): string {
  if (sceneProblem.value) return sceneProblem.value.line ? "The input has an error." : sceneProblem.value.message;
  if (!scene.value) return "";
  if (isRagged.value) return "The input’s rows differ in length. Here the short ones end in ground.";
  const { round, settledAt, emptyGround, xy } = scene.value;
  if (xy.length === 0) return "There are no elves. Paste a grid, or choose Draw.";
  const parts = [
    round === 10 && `After round 10, the box has ${emptyGround} empty cells: part 1.`,
    settledAt !== null && `Round ${settledAt} is the first with no move: part 2.`,
  ].filter(Boolean);
  if (parts.length > 0) return parts.join(" ");
  return round === 0 ? "The elves at the start." : `The elves after round ${round}.`;
}
