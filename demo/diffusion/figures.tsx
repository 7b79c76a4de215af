import type uPlot from "uplot";
import { colour } from "../canvas/theme.js";
import { Chart, type ChartOptions } from "../parts/chart.js";
import { Fact } from "../parts/controls.js";
import { formatCompact, formatCount } from "../parts/format.js";
import { seek } from "./player.js";
import { answers, lastRound, round } from "./puzzle.js";
import { scene } from "./scene.js";

const ORDER = ["N", "S", "W", "E"];
/** The pixels to the left and right of the chart's rounds. */
const [LEFT, RIGHT] = [44, 14];

const wholeTicks = (_: uPlot, ticks: number[]) => ticks.map((tick) => (tick % 1 === 0 ? formatCompact(tick) : ""));
const MOVES_CHART: ChartOptions = {
  height: 90,
  padding: [8, RIGHT, 0, 0],
  legend: { show: false },
  cursor: { show: false },
  scales: {
    x: { time: false, range: (_chart, _first, last) => [0, last] },
    y: { range: (_chart, _least, most) => [0, most || 1] },
  },
  axes: [
    { size: 20, values: wholeTicks },
    { size: LEFT, space: 22, values: wholeTicks },
  ],
  series: [{}, { stroke: () => colour("moving"), fill: () => `${colour("moving")}33`, points: { show: false } }],
  hooks: {
    ready: [(chart) => (chart.over.onclick = ({ offsetX }) => seek(Math.round(chart.posToVal(offsetX, "x"))))],
  },
};

/** Figures of the round on show, and a chart of the whole run. */
export function Figures() {
  const moves = answers.value.value?.moves;
  return (
    <div class="card figures">
      <Facts />
      <figure>
        <figcaption>Moves per round</figcaption>
        <div id="moves-chart">
          {moves && <Chart label="A chart of moves per round" options={MOVES_CHART} data={moves} />}
          {moves && <Marker />}
        </div>
      </figure>
      <p id="elves-help" class="hint">
        Drag to pan. Scroll or pinch to zoom in on proposals (arrows) and collisions (crosses). On the canvas, arrow
        keys move a cursor, Enter clicks, Space plays, comma and full stop step, and + and − zoom.
      </p>
    </div>
  );
}

function Marker() {
  const share = Math.min(1, round.value / (lastRound.value ?? 1));
  return <div class="marker" style={{ left: `calc(${LEFT}px + ${share} * (100% - ${LEFT + RIGHT}px))` }} />;
}

function Facts() {
  const shown = scene.value;
  const swatch = (kind: string, name: string) => (
    <>
      <i class={`swatch ${kind}`} />
      {name}
    </>
  );
  return (
    <dl class="facts">
      <Fact id="order" name="Next round’s order">
        {shown ? ORDER.map((_, index) => ORDER[(shown.round + index) % 4]).join(" ") : "–"}
      </Fact>
      <Fact id="ground" name="Empty ground">
        {shown?.emptyGround ?? "–"}
      </Fact>
      <Fact id="box" name="Bounding box">
        {shown ? `${shown.bounds.width} × ${shown.bounds.height}` : "–"}
      </Fact>
      <Fact id="moving" name={swatch("moving", "About to move")}>
        {shown ? formatCount(shown.moving) : "–"}
      </Fact>
      <Fact id="resting" name={swatch("resting", "Resting")}>
        {shown ? formatCount(shown.xy.length / 2 - shown.moving) : "–"}
      </Fact>
    </dl>
  );
}
