// The page's entry point: brings the static report to life.
import { type FunctionComponent, h, type JSX } from "preact";
import { CHART_WIDTH } from "../report/charts/theme.ts";
import { DrawingContext } from "../report/parts/figure.tsx";
import type { PartId } from "../report/parts/live.tsx";
import { fitChart, LiveDrawing, SaveChart } from "./charts.tsx";
import { ChoiceContext, ListChoice } from "./daily/choice.ts";
import { Switchable } from "./daily/switch.tsx";
import { serveDownloads } from "./files.ts";
import { AnyOpener } from "./parts/any-opener.tsx";
import { AnyPosition } from "./parts/any-position.tsx";
import { OpenerTable } from "./parts/opener-table.tsx";
import { PastedGames } from "./parts/pasted-games.tsx";
import { Screenshots } from "./parts/screenshots.tsx";
import { Walk } from "./parts/walk.tsx";
import { PlayAnyVariant } from "./play/choice.tsx";
import { offerPrinting } from "./print.ts";
import { Failure, fill, InPage, startPage } from "./start.tsx";
import { showTooltips } from "./tooltip.ts";

const PARTS: Readonly<Record<PartId, FunctionComponent>> = {
  play: PlayAnyVariant,
  "opener-table": OpenerTable,
  opener: AnyOpener,
  position: AnyPosition,
  walk: Walk,
  review: PastedGames,
};

/** The parts that help with a game played elsewhere. */
const SWITCHABLE: readonly PartId[] = ["opener", "position", "review"];

const holders = [...document.querySelectorAll<HTMLElement>("[data-part]")];

async function start(): Promise<void> {
  const page = await startPage();
  const choice = page.daily && new ListChoice(page);
  const inPage = (content: JSX.Element): JSX.Element => (
    <InPage page={page}>
      <DrawingContext.Provider value={LiveDrawing}>
        <ChoiceContext.Provider value={choice}>{content}</ChoiceContext.Provider>
      </DrawingContext.Provider>
    </InPage>
  );

  for (const holder of document.querySelectorAll<HTMLElement>("[data-chart]")) {
    const chart = page.charts.find(({ id }) => id === holder.dataset.chart)!;
    // A chart with a size of its own shrinks as a picture would.
    if ("width" in chart.spec && chart.spec.width === CHART_WIDTH)
      fitChart(holder, chart, CHART_WIDTH);
    fill(holder.nextElementSibling!, inPage(<SaveChart chart={chart} />));
  }
  for (const holder of holders) {
    const id = holder.dataset.part as PartId;
    const part = h(PARTS[id], null);
    fill(holder, inPage(SWITCHABLE.includes(id) ? <Switchable id={id}>{part}</Switchable> : part));
  }
  fill(document.body.appendChild(document.createElement("div")), inPage(<Screenshots />));
  document.body.classList.add("started");
  // The parts have pushed down whatever the address points to. After a reload or a step back,
  // the browser itself puts the reader where they were.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate") document.querySelector(":target")?.scrollIntoView();
}

serveDownloads();
showTooltips();
offerPrinting();
start().catch((error) => holders.forEach((holder) => fill(holder, <Failure error={error} />)));
