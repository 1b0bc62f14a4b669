import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Chart } from "../report/charts/chart.ts";
import { drawChart } from "../report/charts/draw.ts";
import { CHART_WIDTH } from "../report/charts/theme.ts";
import type { DrawingProps } from "../report/parts/figure.tsx";

/** A chart may shrink this much before its text is too small, and it is drawn again. */
const LEAST_SCALE = 0.9;

/** Keeps a chart drawn to its holder's width, when it is near the screen. Returns how to stop. */
export function fitChart(
  holder: HTMLElement,
  { id, spec }: Pick<Chart, "id" | "spec">,
  drawnAt: number,
): () => void {
  let near = drawnAt === 0;
  const fit = async (): Promise<void> => {
    const room = holder.clientWidth;
    const width = room >= CHART_WIDTH * LEAST_SCALE ? CHART_WIDTH : room;
    if (!near || room === 0 || width === drawnAt) return;
    drawnAt = width;
    holder.innerHTML = await drawChart({
      id,
      spec: { ...structuredClone(spec), width } as Chart["spec"],
    });
  };
  // Waiting a moment gives each chart a task of its own, so that the page keeps responding.
  const soon = (): void => void setTimeout(fit);
  const resizes = new ResizeObserver(soon);
  const approaches = new IntersectionObserver(
    (entries) => {
      near ||= entries.some((entry) => entry.isIntersecting);
      soon();
    },
    { rootMargin: "200% 0px" },
  );
  const observers = [resizes, approaches];
  for (const observer of observers) observer.observe(holder);
  return () => observers.forEach((observer) => observer.disconnect());
}

/** A chart that was made in the page. */
export function LiveDrawing({ chart, label }: DrawingProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => fitChart(holder.current!, chart, 0), [JSON.stringify(chart.spec)]);
  return <div class="chart" ref={holder} role="img" aria-label={label} />;
}
