import type uPlot from "uplot";
import { compact, createChart } from "../shared/chart.js";
import { byId, create, formatCount, onClick, setText } from "../shared/dom.js";
import { colour } from "../shared/theme.js";
import type { Player } from "./player.js";
import type { Frame } from "./player.worker.js";

const ORDER = ["N", "S", "W", "E"];
/** The most that a share link can hold. */
const MAX_ROUND = 10 ** 15 - 1;

/** The controls that move through the rounds, and the figures and chart that follow them. */
export class Transport {
  readonly keys: Record<string, () => void>;
  readonly #scrub = byId("scrub", HTMLInputElement);
  readonly #round = byId("round", HTMLInputElement);
  readonly #chart: uPlot;
  readonly #marker = create("div", { className: "marker" });
  readonly #player: Player;
  #lastRound = 0;

  constructor(player: Player) {
    this.#player = player;
    const toggle = () => (player.isPlaying ? player.pause() : player.play());
    const back = () => player.seek(player.round - 1);
    const forward = () => player.seek(player.round + 1);
    this.keys = { " ": toggle, ",": back, ".": forward };
    onClick("play", toggle);
    onClick("back", back);
    onClick("forward", forward);
    for (const input of [this.#scrub, this.#round]) {
      input.addEventListener("input", () => {
        if (Number.isInteger(input.valueAsNumber)) player.seek(Math.min(MAX_ROUND, input.valueAsNumber));
      });
    }
    this.#round.addEventListener("focus", () => player.pause());
    this.#round.addEventListener("blur", () => this.#showRound());

    const speed = byId("speed", HTMLSelectElement);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) speed.value = "2";
    const setSpeed = () => {
      player.speed = Number(speed.value);
    };
    speed.addEventListener("change", setSpeed);
    setSpeed();

    const values = (_: uPlot, ticks: number[]) => ticks.map((tick) => (Number.isInteger(tick) ? compact(tick) : ""));
    this.#chart = createChart(byId("moves-chart", HTMLElement), {
      height: 90,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_chart, _least, most) => [0, most || 1] } },
      axes: [
        { size: 20, values },
        { size: 44, space: 22, values },
      ],
      series: [{}, { stroke: () => colour("moving"), fill: () => `${colour("moving")}33`, points: { show: false } }],
    });
    this.#chart.over.append(this.#marker);
    this.#chart.over.addEventListener("click", ({ offsetX }) =>
      player.seek(Math.round(this.#chart.posToVal(offsetX, "x"))),
    );
  }

  /** Until it is known, the scrubber reaches to the round on show. */
  setLastRound(round: number): void {
    this.#lastRound = round;
    this.#placeMarkers();
  }

  setMoves(data: [rounds: number[], moves: number[]]): void {
    this.#chart.setData(data);
    this.#placeMarkers();
  }

  show(frame: Frame | undefined): void {
    const order = frame && ORDER.map((_, index) => ORDER[(frame.round + index) % 4]).join(" ");
    setText("order", order ?? "–");
    setText("ground", frame ? String(frame.emptyGround) : "–");
    setText("box", frame ? `${frame.bounds.width} × ${frame.bounds.height}` : "–");
    setText("moving", frame ? formatCount(frame.moving) : "–");
    setText("resting", frame ? formatCount(frame.count - frame.moving) : "–");
    // Half-typed text is left alone, but not a number that is no longer the round.
    if (document.activeElement !== this.#round || this.#round.valueAsNumber >= 0) this.#showRound();
    this.#placeMarkers();
  }

  #showRound(): void {
    if (this.#round.valueAsNumber !== this.#player.round) this.#round.value = String(this.#player.round);
  }

  #placeMarkers(): void {
    const { round } = this.#player;
    const last = this.#chart.data[0]?.[this.#chart.data[0].length - 1];
    this.#scrub.max = String(Math.max(this.#lastRound, round));
    this.#scrub.value = String(round);
    this.#marker.hidden = last === undefined;
    this.#marker.style.left = `${100 * Math.min(1, Math.max(0, round - 1) / Math.max(1, (last ?? 1) - 1))}%`;
  }
}
