// The sections as text, with a gap for each chart that is still being drawn.
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { SectionView } from "./body.tsx";
import type { NamedChart } from "./charts/chart.ts";
import type { Composed } from "./compose.tsx";
import { chartPaths } from "./outputs.ts";
import { DrawingContext, type DrawingProps } from "./parts/figure.tsx";
import { SpellerContext } from "./parts/tiles.tsx";
import type { Report } from "./report.ts";

/** The SVG of a chart, from its id and its spec in JSON. */
export type Draw = (id: string, json: string) => Promise<string>;

export interface Drawing {
  readonly chart: NamedChart;
  readonly svg: Promise<string>;
}

/** Users' text is escaped, so none of it can pass for this. */
const GAP = "<!--gap-->";

/** It takes each section as soon as that is computed, so that charts are drawn during the search. */
export class Template {
  readonly drawings: Drawing[] = [];
  readonly #draw: Draw;
  #html = "";

  constructor(draw: Draw) {
    this.#draw = draw;
  }

  add(report: Report, section: Composed): void {
    const Holder = ({ chart }: DrawingProps): JSX.Element => {
      const { id, claim, spec } = chart;
      this.drawings.push({ chart, svg: this.#draw(id, JSON.stringify(spec)) });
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
    this.#html += renderToString(
      <SpellerContext.Provider value={report}>
        <DrawingContext.Provider value={Holder}>
          <SectionView {...section} />
        </DrawingContext.Provider>
      </SpellerContext.Provider>,
    );
  }

  async drawn(): Promise<string> {
    const svgs = await Promise.all(this.drawings.map(({ svg }) => svg));
    return this.#html
      .split(GAP)
      .map((piece, i) => piece + (svgs[i] ?? ""))
      .join("");
  }
}
