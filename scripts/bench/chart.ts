// Time against size on logarithmic axes, as SVG.

import type { Race } from "moorefield/bench";

const PANEL = { width: 300, height: 220, left: 56, top: 56, gap: 110 };
const COLOURS: Record<string, string> = { wasm: "#c2410c", ts: "#1d4ed8", Set: "#57606a" };
const TITLES = { diffusion: "Diffusion: both answers", annotate: "Mines: annotate, on bytes" };

export function drawChart(races: Race[]): string {
  const panels = Object.entries(TITLES).map(([task, title], index) => {
    const own = races.filter((race) => race.task === task).sort((a, b) => a.cells - b.cells);
    return `<g transform="translate(${PANEL.left + index * (PANEL.width + PANEL.gap)} ${PANEL.top})">${drawPanel(title, own)}</g>`;
  });
  const size = `width="${2 * (PANEL.width + PANEL.gap)}" height="${PANEL.top + PANEL.height + 40}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#24292f">`,
    "<title>Warm time against size</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels,
    "</svg>\n",
  ].join("\n");
}

function drawPanel(title: string, races: Race[]): string {
  const powers = races.flatMap(({ timings }) => timings.map(({ warmMs }) => Math.log10(warmMs)));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const [fewest, most] = [races[0].cells, races[races.length - 1].cells];
  const x = (cells: number) => Math.round((PANEL.width * Math.log(cells / fewest)) / Math.log(most / fewest));
  const y = (ms: number) => Math.round((PANEL.height * (high - Math.log10(ms))) / (high - low));

  const parts = [`<text y="-24" font-size="14" font-weight="bold">${title}</text>`];
  for (let power = low; power <= high; power++) {
    const label = `${10 ** (((power % 3) + 3) % 3)} ${["ns", "µs", "ms", "s"][Math.floor(power / 3) + 2]}`;
    parts.push(`<path d="M0 ${y(10 ** power)}h${PANEL.width}" stroke="#d8dee4"/>`);
    parts.push(`<text x="-8" y="${y(10 ** power) + 4}" text-anchor="end">${label}</text>`);
  }
  for (const { cells, name } of races) {
    parts.push(`<text x="${x(cells)}" y="${PANEL.height + 22}" text-anchor="middle">${name}</text>`);
  }
  for (const [name, colour] of Object.entries(COLOURS)) {
    const points = races.flatMap(({ cells, timings }) =>
      timings.filter((timing) => timing.name === name).map(({ warmMs }) => [x(cells), y(warmMs)]),
    );
    const last = points.at(-1);
    if (!last) continue;
    parts.push(`<polyline points="${points.join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>`);
    parts.push(...points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3" fill="${colour}"/>`));
    parts.push(`<text x="${last[0] + 8}" y="${last[1] + 4}" fill="${colour}" font-weight="bold">${name}</text>`);
  }
  return parts.join("\n");
}
