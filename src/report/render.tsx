import { toBase64 } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { alphabetical } from "../game/spelling.ts";
import { Body, titleOf } from "./body.tsx";
import type { Chart } from "./charts/chart.ts";
import { drawChart } from "./charts/draw.ts";
import type { Composition } from "./compose.tsx";
import { csvOf } from "./csv.ts";
import { PAGE } from "./manifest.ts";
import { PAGE_DATA, pageDataOf } from "./page-data.ts";
import { LinkContext } from "./parts/download.tsx";
import { DrawingContext, type DrawingProps } from "./parts/figure.tsx";
import { SpellerContext } from "./parts/speller.ts";
import { chartPaths, csvPath } from "./paths.ts";
import type { Report } from "./report.ts";

/** What making the page needs from its host. */
export interface PageTools {
  readonly script: string;
  readonly style: string;
  deflate(text: string): Promise<Uint8Array>;
  sha256(text: string): Uint8Array;
}

/** Files are carried inside the page, smallest first, while it stays under this size. */
const MOST_PAGE_BYTES = 9_500_000;

/** Users' text is escaped, so none of it can pass for this. */
const GAP = "<!--gap-->";

/** The body, rendered with gaps for what isn't known yet: each drawing, and each link's remark. */
interface Template {
  readonly pieces: readonly string[];
  readonly gaps: readonly (Chart | string)[];
}

function renderBody(composition: Composition): Template {
  const gaps: (Chart | string)[] = [];
  const gap = (owner: Chart | string): string => (gaps.push(owner), GAP);
  const Drawing = ({ chart, label }: DrawingProps): JSX.Element => (
    <div
      class="chart"
      data-chart={chart.id}
      role="img"
      aria-label={label}
      dangerouslySetInnerHTML={{ __html: gap(chart) }}
    />
  );
  const Link = ({ path }: { path: string }): JSX.Element => {
    const name = renderToString(<>{path.split("/").at(-1)}</>);
    return <a href={path} download dangerouslySetInnerHTML={{ __html: name + gap(path) }} />;
  };
  const html = renderToString(
    <SpellerContext.Provider value={composition.report}>
      <DrawingContext.Provider value={Drawing}>
        <LinkContext.Provider value={Link}>
          <Body {...composition} />
        </LinkContext.Provider>
      </DrawingContext.Provider>
    </SpellerContext.Provider>,
  );
  return { pieces: html.split(GAP), gaps };
}

function fill(
  { pieces, gaps }: Template,
  svgs: ReadonlyMap<Chart, string>,
  carried: ReadonlyMap<string, string>,
): string {
  const remark = (path: string): string =>
    carried.has(path) ? "" : " (too large for this page; it is in the report's folder)";
  const fillings = gaps.map((gap) => (typeof gap === "string" ? remark(gap) : svgs.get(gap)));
  return pieces.map((piece, i) => piece + (fillings[i] ?? "")).join("");
}

function documentOf(
  report: Report,
  body: string,
  blobs: Iterable<[string, string]>,
  tools: PageTools,
): string {
  const policy = `default-src 'none'; script-src 'sha256-${toBase64(tools.sha256(tools.script))}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  return [
    "<!doctype html>",
    '<html lang="en">',
    "<head>",
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    renderToString(<meta name="generator" content={`Guesswork ${report.version}`} />),
    renderToString(<title>{`${titleOf(report)} · Guesswork`}</title>),
    `<style>${tools.style}</style>`,
    "</head>",
    `<body style="--length:${report.lexicon.length}">`,
    body,
    ...Array.from(
      blobs,
      ([path, blob]) => `<script type="text/plain" data-file="${path}">${blob}</script>`,
    ),
    `<script>${tools.script}</script>`,
    "</body>",
    "</html>\n",
  ].join("\n");
}

/** The report's files by path, all but the manifest. */
export async function renderReport(
  composition: Composition,
  tools: PageTools,
): Promise<Map<string, string>> {
  const { report, sections } = composition;
  const files = new Map([
    ...Array.from(report.tables, ([name, table]) => [csvPath(name), csvOf(table)] as const),
    ...sections.flatMap(({ files = {} }) => Object.entries(files)),
  ]);
  const template = renderBody(composition);
  const charts = template.gaps.filter((gap) => typeof gap !== "string");
  const packing = Promise.all(
    [[PAGE_DATA, JSON.stringify(pageDataOf(composition, charts))], ...files].map(
      async ([path, text]): Promise<[string, string]> => [
        path,
        toBase64(await tools.deflate(text)),
      ],
    ),
  );

  const svgs = new Map<Chart, string>();
  for (const chart of charts) {
    const spec = `${JSON.stringify(chart.spec)}\n`;
    svgs.set(chart, await drawChart(chart));
    const [svgPath, specPath] = chartPaths(chart.id);
    files.set(svgPath, svgs.get(chart)!).set(specPath, spec);
  }

  const [data, ...downloads] = await packing;
  const carried = new Map([data]);
  const page = (): string => documentOf(report, fill(template, svgs, carried), carried, tools);
  let room = MOST_PAGE_BYTES - new TextEncoder().encode(page()).length;
  const fitting = downloads
    .toSorted((a, b) => a[1].length - b[1].length)
    .filter(([, blob]) => (room -= blob.length) >= 0);
  // Not in order of size, which depends on the version of zlib.
  for (const [path, blob] of fitting.sort(([a], [b]) => alphabetical(a, b)))
    carried.set(path, blob);
  return files.set(PAGE, page());
}
