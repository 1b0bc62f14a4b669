import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Chart } from "../report/charts/chart.ts";
import { drawChart, paintChart } from "../report/charts/draw.ts";
import { creditOf, slideOf } from "../report/charts/slide.ts";
import { CHART_WIDTH } from "../report/charts/theme.ts";
import type { DrawingProps } from "../report/parts/figure.tsx";
import { save } from "./files.ts";
import { usePage } from "./page.ts";

/** A chart may shrink this much before its text is too small, and it is drawn again. */
const LEAST_SCALE = 0.9;

/** Keeps a chart drawn to its holder's width, when it is near the screen. Returns how to stop. */
export function fitChart(
  holder: HTMLElement,
  { id, spec }: Pick<Chart, "id" | "spec">,
  drawnAt: number,
): () => void {
  let near = drawnAt === 0;
  // Keeping the room that it will need stops the page from shifting under a link's target.
  if (window.innerWidth < CHART_WIDTH * LEAST_SCALE)
    holder.style.minHeight = `${holder.querySelector("svg")?.getAttribute("height") ?? 0}px`;
  const fit = async (): Promise<void> => {
    const room = holder.clientWidth;
    const width = room >= CHART_WIDTH * LEAST_SCALE ? CHART_WIDTH : room;
    if (!near || room === 0 || width === drawnAt) return;
    drawnAt = width;
    holder.innerHTML = await drawChart({
      id,
      spec: { ...structuredClone(spec), width } as Chart["spec"],
    });
    holder.style.minHeight = "";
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

/** Sharp enough for a projector. */
const PNG_SCALE = 3;

const FORMATS: Readonly<Record<string, (slide: Chart) => Promise<BlobPart>>> = {
  svg: drawChart,
  async png(slide) {
    const canvas = await paintChart(slide, PNG_SCALE);
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
  },
};

/** Offers a chart as a picture that stands alone. */
export function SaveChart({ chart }: DrawingProps): JSX.Element {
  const { listName, lexicon } = usePage();
  const saveAs = async (format: string): Promise<void> => {
    const slide = slideOf(structuredClone(chart), creditOf(listName, lexicon));
    save(`${chart.id}.${format}`, await FORMATS[format](slide));
  };
  return (
    <>
      {Object.keys(FORMATS).map((format) => (
        <button
          type="button"
          aria-label={`${format.toUpperCase()} of the chart: ${chart.claim}`}
          onClick={() => saveAs(format)}
        >
          {format.toUpperCase()}
        </button>
      ))}
    </>
  );
}

/** A chart that was made in the page. */
export function LiveDrawing({ chart }: DrawingProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => fitChart(holder.current!, chart, 0), [JSON.stringify(chart.spec)]);
  return (
    <>
      <div class="chart" ref={holder} role="img" aria-label={`Chart. ${chart.claim}`} />
      <div class="save">
        <SaveChart chart={chart} />
      </div>
    </>
  );
}
