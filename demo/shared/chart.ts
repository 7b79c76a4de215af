import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { colour, onThemeChange } from "./theme.js";

/** A chart that follows its element's width and the page's colours. */
export function createChart(element: HTMLElement, options: Omit<uPlot.Options, "width">): uPlot {
  const themed = {
    stroke: () => colour("muted"),
    grid: { stroke: () => colour("line"), width: 1 },
    ticks: { show: false },
  };
  const axes = options.axes?.map((axis) => ({ ...themed, gap: 2, ...axis })) ?? [];
  const chart = new uPlot({ ...options, axes, width: element.clientWidth }, [], element);
  new ResizeObserver(() => {
    if (element.clientWidth > 0) chart.setSize({ width: element.clientWidth, height: options.height });
  }).observe(element);
  onThemeChange(() => chart.redraw(false, true));
  return chart;
}

export const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;
