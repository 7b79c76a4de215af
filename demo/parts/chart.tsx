import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { colour } from "../canvas/theme.js";

export type ChartOptions = Omit<uPlot.Options, "width">;

const THEMED_AXIS = {
  stroke: () => colour("muted"),
  grid: { stroke: () => colour("line"), width: 1 },
  ticks: { show: false },
  gap: 2,
};

/** A chart that follows its element's width and the page's colours. New options or data make it afresh. */
export function Chart({ label, options, data }: { label: string; options: ChartOptions; data: uPlot.AlignedData }) {
  const ref = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot | null>(null);

  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const axes = options.axes?.map((axis) => ({ ...THEMED_AXIS, ...axis })) ?? [];
    const plot = new uPlot({ ...options, axes, width: element.clientWidth }, data, element);
    const observer = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: options.height }));
    observer.observe(element);
    chart.current = plot;
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [options, data]);

  useSignalEffect(() => {
    colour("line");
    chart.current?.redraw(false, true);
  });

  return <div ref={ref} class="chart" role="img" aria-label={label} />;
}
