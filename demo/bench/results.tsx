import type { Race } from "moorefield/bench";
import { useMemo } from "preact/hooks";
import type uPlot from "uplot";
import { formatTime } from "../../src/core/format.js";
import { colour } from "../canvas/theme.js";
import { Chart, type ChartOptions } from "../parts/chart.js";
import { formatCompact } from "../parts/format.js";
import { compare, nameOf, tellSpeed } from "./words.js";

const COLOURS: Record<string, string> = { wasm: "moving", ts: "accent", Set: "muted", "1 thread": "accent" };
const colourOf = (name: string) => COLOURS[name] ?? "moving";
/** Fewer sizes than this make no curve. */
const LEAST_CHARTED = 3;

/** One task's races: a table, and a chart if they differ in size alone. */
export function TaskResults({ title, races }: { title: string; races: Race[] }) {
  const bySize = useMemo(() => races.toSorted((a, b) => a.cells - b.cells), [races.length]);
  const largest = bySize[bySize.length - 1];
  const headline = compare(largest);
  const sizes = new Set(races.map(({ cells }) => cells)).size;
  return (
    <div class="card">
      <h2>{title}</h2>
      {headline && (
        <p>
          At {largest.name}, <b>{headline}</b>.
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th>Size</th>
            <th>Solver</th>
            <th>Warm</th>
            <th class="speed">Speed</th>
          </tr>
        </thead>
        {bySize.map((race) => (
          <Rows key={race.name} {...race} />
        ))}
      </table>
      {sizes >= LEAST_CHARTED && sizes === races.length && <TimeChart races={bySize} />}
    </div>
  );
}

/** The fastest solver has the longest bar. */
function Rows({ name, agreed, timings }: Race) {
  const leastMs = Math.min(...timings.map(({ warmMs }) => warmMs));
  const isAlone = timings.length === 1;
  return (
    <tbody>
      {timings.map((timing, index) => (
        <tr key={timing.name}>
          {index === 0 && (
            <th rowSpan={timings.length} scope="rowgroup">
              {name}
              {!agreed && <p class="problem">✗ differed</p>}
              {agreed && !isAlone && <p class="hint">✓ agreed</p>}
            </th>
          )}
          <td>{nameOf(timing)}</td>
          <td>{formatTime(timing.warmMs)}</td>
          <td class="speed">
            {isAlone ? "ran alone" : tellSpeed(timing.warmMs / leastMs)}
            <span
              style={{ width: `${(100 * leastMs) / timing.warmMs}%`, background: `var(--${colourOf(timing.name)})` }}
            />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

function powersOfTen(size: number, format: (value: number) => string): uPlot.Axis {
  return {
    size,
    splits: (_chart, _axis, least, most) =>
      Array.from({ length: 20 }, (_, power) => 10 ** (power - 6)).filter((tick) => tick >= least && tick <= most),
    filter: (_chart, ticks) => ticks,
    values: (_chart, ticks) => ticks.map((tick) => format(tick).replace(/^[\d.]+/, (digits) => String(Number(digits)))),
  };
}

function TimeChart({ races }: { races: Race[] }) {
  const chart = useMemo(() => {
    const solvers = races[0].timings;
    const options: ChartOptions = {
      height: 200,
      legend: { live: false },
      cursor: { show: false },
      scales: { x: { time: false, distr: 3 }, y: { distr: 3 } },
      axes: [powersOfTen(24, formatCompact), powersOfTen(58, formatTime)],
      series: [
        {},
        ...solvers.map((solver) => ({
          label: nameOf(solver),
          width: 2,
          stroke: () => colour(colourOf(solver.name)),
          points: { show: true },
        })),
      ],
    };
    const times = solvers.map((_, index) => races.map(({ timings }) => timings[index]?.warmMs ?? null));
    return { options, data: [races.map(({ cells }) => cells), ...times] satisfies uPlot.AlignedData };
  }, [races]);
  return (
    <figure>
      <figcaption>Warm time against cells. Lower is faster.</figcaption>
      <Chart label="A chart of the table above" {...chart} />
    </figure>
  );
}
