import type { Race } from "moorefield/bench";
import type uPlot from "uplot";
import { compact, createChart } from "../shared/chart.js";
import { byId, create, formatCallTime, formatTime } from "../shared/dom.js";
import { colour } from "../shared/theme.js";

const TITLES: Record<string, string> = {
  diffusion: "Diffusion: both answers",
  annotate: "Mines: annotate",
  countMines: "Mines: countMines",
};
const COLOURS: Record<string, string> = { wasm: "moving", ts: "accent", Set: "muted" };
/** The ratio whose bar is full. Bars are logarithmic. */
const LARGEST_RATIO = 5000;

/** One task's card: a table of its races, and a chart of them. */
export class TaskResults {
  readonly #table: HTMLTableElement;
  readonly #chart: uPlot;
  readonly #names: string[];
  readonly #races: Race[] = [];

  constructor(first: Race) {
    const card = byId("task-results", HTMLTemplateElement).content.firstElementChild?.cloneNode(true) as HTMLElement;
    byId("race-results", HTMLElement).append(card);
    card.getElementsByTagName("h2")[0].textContent = TITLES[first.task];
    this.#table = card.getElementsByTagName("table")[0];
    this.#names = first.timings.map(({ name }) => name);
    const powersOfTen = (format: (value: number) => string): uPlot.Axis => ({
      splits: (_chart, _axis, least, most) =>
        Array.from({ length: 20 }, (_, power) => 10 ** (power - 6)).filter((tick) => tick >= least && tick <= most),
      filter: (_chart, ticks) => ticks,
      values: (_chart, ticks) => ticks.map((tick) => format(tick)),
    });
    this.#chart = createChart(card.querySelector(".chart") as HTMLElement, {
      height: 220,
      legend: { live: false },
      cursor: { show: false },
      scales: { x: { time: false, distr: 3 }, y: { distr: 3 } },
      axes: [
        { size: 24, ...powersOfTen(compact) },
        { size: 58, ...powersOfTen(formatTime) },
      ],
      series: [
        {},
        ...this.#names.map((label) => ({
          label,
          width: 2,
          stroke: () => colour(COLOURS[label]),
          points: { show: true },
        })),
      ],
    });
  }

  add(race: Race): void {
    const races = this.#races;
    races.push(race);
    races.sort((a, b) => a.cells - b.cells);
    this.#table.replaceChildren(this.#table.children[0], ...races.map(toRows));
    const times = this.#names.map((name) =>
      races.map(({ timings }) => timings.find((timing) => timing.name === name)?.warmMs ?? null),
    );
    this.#chart.setData([races.map(({ cells }) => cells), ...times]);
  }

  remove(): void {
    const card = this.#table.parentElement;
    this.#chart.destroy();
    card?.remove();
  }
}

function toRows({ name, agreed, timings }: Race): HTMLTableSectionElement {
  const body = create("tbody");
  for (const timing of timings) {
    const row = body.insertRow();
    if (timing === timings[0]) {
      const heading = create("th", { textContent: name, rowSpan: timings.length, scope: "rowgroup" });
      heading.append(
        create("p", { className: agreed ? "hint" : "problem", textContent: agreed ? "✓ agreed" : "✗ differed" }),
      );
      row.append(heading);
    }
    for (const text of [timing.name, formatCallTime(timing.firstMs), formatTime(timing.warmMs)])
      row.insertCell().textContent = text;
    const ratio = timing.warmMs / timings[0].warmMs;
    const bar = create("span");
    bar.style.width = `${Math.min(100, 4 + (96 * Math.max(0, Math.log(ratio))) / Math.log(LARGEST_RATIO))}%`;
    bar.style.background = `var(--${COLOURS[timing.name]})`;
    const cell = create("td", { className: "ratio", textContent: `${ratio.toFixed(ratio < 100 ? 1 : 0)}×` });
    cell.append(bar);
    row.append(cell);
  }
  return body;
}
