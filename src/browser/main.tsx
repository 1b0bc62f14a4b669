// The page's entry point: brings the static report to life.
import { type FunctionComponent, render } from "preact";
import { spellerOf } from "../game/speller.ts";
import { CHART_WIDTH } from "../report/charts/theme.ts";
import { PAGE_DATA, type PageData } from "../report/page-data.ts";
import { DrawingContext } from "../report/parts/figure.tsx";
import type { PartId } from "../report/parts/live.tsx";
import { SpellerContext } from "../report/parts/speller.ts";
import { fitChart, LiveDrawing } from "./charts.tsx";
import { ListChoice } from "./daily/choice.ts";
import { Switchable } from "./daily/switch.tsx";
import { carried, serveDownloads } from "./files.ts";
import { PageContext, pageOf } from "./page.ts";
import { AnyOpener } from "./parts/any-opener.tsx";
import { AnyPosition } from "./parts/any-position.tsx";
import { OpenerTable } from "./parts/opener-table.tsx";
import { PastedGames } from "./parts/pasted-games.tsx";
import { Walk } from "./parts/walk.tsx";
import { Play } from "./play/play.tsx";
import { offerPrinting } from "./print.ts";
import { showTooltips } from "./tooltip.ts";

const PARTS: Readonly<Record<PartId, FunctionComponent>> = {
  play: Play,
  "opener-table": OpenerTable,
  opener: AnyOpener,
  position: AnyPosition,
  walk: Walk,
  review: PastedGames,
};

/** The parts that help with a game played elsewhere. */
const SWITCHABLE: readonly PartId[] = ["opener", "position", "review"];

async function start(): Promise<void> {
  const data = JSON.parse(await (await carried(PAGE_DATA)!).text()) as PageData;
  const page = pageOf(data);
  const choice = data.daily && new ListChoice(page);
  const speller = spellerOf(page.lexicon);

  for (const holder of document.querySelectorAll<HTMLElement>("[data-chart]")) {
    const id = holder.dataset.chart!;
    const spec = data.charts[id];
    // A user's chart may have a size of its own, and then shrinks as a picture would.
    if ("width" in spec && spec.width === CHART_WIDTH) fitChart(holder, { id, spec }, CHART_WIDTH);
  }
  for (const holder of document.querySelectorAll<HTMLElement>("[data-part]")) {
    const id = holder.dataset.part as PartId;
    const Part = PARTS[id];
    holder.replaceChildren();
    render(
      <PageContext.Provider value={page}>
        <SpellerContext.Provider value={speller}>
          <DrawingContext.Provider value={LiveDrawing}>
            {choice && SWITCHABLE.includes(id) ? (
              <Switchable choice={choice} name={id}>
                <Part />
              </Switchable>
            ) : (
              <Part />
            )}
          </DrawingContext.Provider>
        </SpellerContext.Provider>
      </PageContext.Provider>,
      holder,
    );
  }
}

serveDownloads();
showTooltips();
offerPrinting();
void start();
