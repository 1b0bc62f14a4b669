// The page's entry point: brings the static report to life.
import { type FunctionComponent, render } from "preact";
import { Lexicon } from "../game/lexicon.ts";
import { useTurkicCapitals } from "../game/spelling.ts";
import { CHART_WIDTH } from "../report/charts/theme.ts";
import type { PageData } from "../report/page-data.ts";
import { fitChart } from "./charts.tsx";
import { carried, serveDownloads } from "./files.ts";
import { Oracle } from "./oracle.ts";
import { type Page, PageContext } from "./page.ts";
import { AnyOpener } from "./parts/any-opener.tsx";
import { AnyPosition } from "./parts/any-position.tsx";
import { OpenerTable } from "./parts/opener-table.tsx";
import { PastedGames } from "./parts/pasted-games.tsx";
import { Walk } from "./parts/walk.tsx";
import { Play } from "./play/play.tsx";
import { offerPrinting } from "./print.ts";
import { showTooltips } from "./tooltip.ts";

const PARTS: Readonly<Record<string, FunctionComponent>> = {
  play: Play,
  "opener-table": OpenerTable,
  opener: AnyOpener,
  position: AnyPosition,
  walk: Walk,
  review: PastedGames,
};

async function start(): Promise<void> {
  const data = JSON.parse(await (await carried("page-data")!).text()) as PageData;
  const { lists, maxGuesses, contenders } = data;
  const briefing = { lists, maxGuesses, contenders };
  const page: Page = {
    ...data,
    lexicon: new Lexicon(lists),
    briefing,
    librarian: new Oracle(briefing),
  };

  useTurkicCapitals(page.lexicon.turkic);

  for (const holder of document.querySelectorAll<HTMLElement>("[data-chart]")) {
    fitChart(holder, data.charts[holder.dataset.chart!], CHART_WIDTH);
  }
  for (const holder of document.querySelectorAll<HTMLElement>("[data-part]")) {
    const Part = PARTS[holder.dataset.part!];
    holder.replaceChildren();
    render(
      <PageContext.Provider value={page}>
        <Part />
      </PageContext.Provider>,
      holder,
    );
  }
}

serveDownloads();
showTooltips();
offerPrinting();
void start();
