// The sections as text, with gaps for what isn't known yet: each drawing, and each link's remark.
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { SectionView } from "./body.tsx";
import type { Chart } from "./charts/chart.ts";
import type { Composed } from "./compose.tsx";
import { LinkContext } from "./parts/download.tsx";
import { DrawingContext, type DrawingProps } from "./parts/figure.tsx";
import { SpellerContext } from "./parts/speller.ts";
import { chartPaths } from "./paths.ts";
import type { Report } from "./report.ts";

/** The SVG of a chart, from its id and its spec in JSON. */
export type Draw = (id: string, json: string) => Promise<string>;

export interface Drawing {
  readonly chart: Chart;
  readonly svg: Promise<string>;
}

/** Users' text is escaped, so none of it can pass for this. */
const GAP = "<!--gap-->";

/** It takes each section as soon as that is computed, so that charts are drawn during the search. */
export class Template {
  readonly #draw: Draw;
  /** A drawing, or the path of a link. */
  readonly #gaps: (Drawing | string)[] = [];
  #html = "";

  constructor(draw: Draw) {
    this.#draw = draw;
  }

  get drawings(): Drawing[] {
    return this.#gaps.filter((gap) => typeof gap !== "string");
  }

  add(report: Report, section: Composed): void {
    const gap = (owner: Drawing | string): string => (this.#gaps.push(owner), GAP);
    const Holder = ({ chart }: DrawingProps): JSX.Element => {
      const { id, claim, spec } = chart;
      const __html = gap({ chart, svg: this.#draw(id, JSON.stringify(spec)) });
      return (
        <>
          <div
            class="chart"
            data-chart={id}
            role="img"
            aria-label={`Chart. ${claim}`}
            dangerouslySetInnerHTML={{ __html }}
          />
          <div class="save">
            <a href={chartPaths(id)[0]} download aria-label={`SVG of the chart: ${claim}`}>
              SVG
            </a>
          </div>
        </>
      );
    };
    const Link = ({ path }: { path: string }): JSX.Element => {
      const name = renderToString(<>{path.split("/").at(-1)}</>);
      return <a href={path} download dangerouslySetInnerHTML={{ __html: name + gap(path) }} />;
    };
    this.#html += renderToString(
      <SpellerContext.Provider value={report}>
        <DrawingContext.Provider value={Holder}>
          <LinkContext.Provider value={Link}>
            <SectionView {...section} />
          </LinkContext.Provider>
        </DrawingContext.Provider>
      </SpellerContext.Provider>,
    );
  }

  /** `carried` has the files that are inside the page. */
  async fill(carried: ReadonlyMap<string, string>): Promise<string> {
    const remark = (path: string): string =>
      carried.has(path) ? "" : " (too large for this page; it is in the report's folder)";
    const fillings = await Promise.all(
      this.#gaps.map((gap) => (typeof gap === "string" ? remark(gap) : gap.svg)),
    );
    return this.#html
      .split(GAP)
      .map((piece, i) => piece + (fillings[i] ?? ""))
      .join("");
  }
}
