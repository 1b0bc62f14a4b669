import { type JSX, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { NamedChart } from "../report/charts/chart.ts";
import { drawChart } from "../report/charts/draw.ts";
import { creditOf, slideSvg } from "../report/charts/slide.tsx";
import { CHART_WIDTH } from "../report/charts/theme.ts";
import type { DrawingProps } from "../report/parts/figure.tsx";
import { save } from "./files.ts";
import { usePage } from "./page.ts";
import { Button } from "./parts/controls.tsx";

type Spec = Pick<NamedChart, "id" | "spec">;

/** A chart may shrink this much before its text is too small, and it is drawn again. */
const MIN_SCALE = 0.9;

/** Keeps a chart drawn to its holder's width, when it is near the screen. Returns how to stop. */
export function fitChart(holder: HTMLElement, { id, spec }: Spec, drawnAt: number): () => void {
  let near = drawnAt === 0;
  // Keeping the room that it will need stops the page from shifting under a link's target.
  if (window.innerWidth < CHART_WIDTH * MIN_SCALE)
    holder.style.minHeight = `${holder.querySelector("svg")?.getAttribute("height") ?? 0}px`;
  const fit = async (): Promise<void> => {
    const room = holder.clientWidth;
    const width = room >= CHART_WIDTH * MIN_SCALE ? CHART_WIDTH : room;
    if (!near || room === 0 || width === drawnAt) return;
    drawnAt = width;
    const sized = { ...structuredClone(spec), width } as Spec["spec"];
    holder.innerHTML = await drawChart({ id, spec: sized });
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
  resizes.observe(holder);
  approaches.observe(holder);
  return () => [resizes, approaches].forEach((observer) => observer.disconnect());
}

/** Sharp enough for a projector. */
const PNG_SCALE = 3;

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [PNG_SCALE * image.width, PNG_SCALE * image.height];
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}

/** Offers a chart as a picture that stands alone. */
export function SaveChart({ chart }: DrawingProps): JSX.Element[] {
  const { listName, lexicon } = usePage();
  const saveAs = async (format: string): Promise<void> => {
    const drawing = await drawChart(structuredClone(chart));
    const holder = document.createElement("div");
    render(slideSvg(chart, creditOf(listName, lexicon), drawing), holder);
    const svg = new XMLSerializer().serializeToString(holder.firstChild!);
    save(`${chart.id}.${format}`, format === "png" ? await pngOf(svg) : svg);
  };
  return ["svg", "png"].map((format) => (
    <Button
      aria-label={`${format.toUpperCase()} of the chart: ${chart.claim}`}
      onClick={() => saveAs(format)}
    >
      {format.toUpperCase()}
    </Button>
  ));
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
