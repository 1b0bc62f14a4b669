// The report as far as it is known, so that charts and tables are made while the search goes on.
import { toBase64 } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Lexicon } from "../game/lexicon.ts";
import type { LetterShapes } from "../input/screenshot/letters.ts";
import { AS_WRITTEN } from "../text/terms.ts";
import { SectionView } from "./body.tsx";
import type { NamedChart } from "./charts/chart.ts";
import type { Composed } from "./compose.tsx";
import { csvOf } from "./csv.ts";
import { chartPaths, csvPath } from "./outputs.ts";
import { DrawingContext, type DrawingProps } from "./parts/figure.tsx";
import { SpellerContext } from "./parts/tiles.tsx";
import type { Report } from "./report.ts";
import { rewordData, rewordHtml } from "./reword.ts";

/** By their paths in the report's folder. */
export type Files = Map<string, string | Uint8Array>;

export interface Bundle {
  readonly script: string;
  readonly style: string;
}

/** What making the pages needs from their host. */
export interface PageTools {
  readonly page: Bundle;
  readonly today: Bundle;
  /** The script of the pages' workers, with or without the English words that the model of a player knows. */
  worker(english: boolean): string;
  readonly serviceWorker: string;
  /** A square PNG. */
  icon(size: number): Uint8Array;
  letterShapes(lexicon: Lexicon): LetterShapes;
  /** The SVG of a chart, from its id and its spec in JSON. */
  draw(id: string, json: string): Promise<string>;
  deflate(text: string): Promise<Uint8Array>;
  sha256(text: string): Uint8Array;
}

/** Stands for a chart that is still being drawn. Users' text is escaped, so none can pass for it. */
const GAP = "<!--gap-->";

export class Template {
  readonly drawings: { chart: NamedChart; svg: Promise<string> }[] = [];
  /** The files that the page offers, by path: as they are written, and as it carries them. */
  readonly downloads = new Map<string, { text: string; packed: Promise<string> }>();
  readonly tools: PageTools;
  #html = "";

  constructor(tools: PageTools) {
    this.tools = tools;
  }

  async pack(text: string): Promise<string> {
    return toBase64(await this.tools.deflate(text));
  }

  add(report: Report, section: Composed): void {
    const reword = section.isOwn ? AS_WRITTEN : report.reword;
    const Holder = (props: DrawingProps): JSX.Element => {
      const chart = rewordData(props.chart, reword);
      const { id, claim, spec } = chart;
      this.drawings.push({ chart, svg: this.tools.draw(id, JSON.stringify(spec)) });
      return (
        <>
          <div
            class="chart"
            data-chart={id}
            role="img"
            aria-label={`Chart. ${claim}`}
            dangerouslySetInnerHTML={{ __html: GAP }}
          />
          <div class="save">
            <a href={chartPaths(id)[0]} download aria-label={`SVG of the chart: ${claim}`}>
              SVG
            </a>
          </div>
        </>
      );
    };
    const html = renderToString(
      <SpellerContext.Provider value={report}>
        <DrawingContext.Provider value={Holder}>
          <SectionView {...section} />
        </DrawingContext.Provider>
      </SpellerContext.Provider>,
    );
    this.#html += rewordHtml(html, reword);
    const csvs = Array.from(section.tables, ([name, table]) => [
      csvPath(name),
      csvOf(table, reword),
    ]);
    for (const [path, text] of [...csvs, ...section.files]) {
      this.downloads.set(path, { text, packed: this.pack(text) });
    }
  }

  async drawn(): Promise<string> {
    const svgs = await Promise.all(this.drawings.map(({ svg }) => svg));
    return this.#html
      .split(GAP)
      .map((piece, i) => piece + (svgs[i] ?? ""))
      .join("");
  }
}
