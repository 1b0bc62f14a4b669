import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { Body, titleOf } from "./body.tsx";
import type { Chart } from "./charts/chart.ts";
import { drawChart } from "./charts/draw.ts";
import { csvOf, pathOf } from "./csv.ts";
import { pageDataOf } from "./page-data.ts";
import { type Slots, SlotsContext } from "./parts/slots.tsx";
import type { Report } from "./report.ts";
import { tablesOf } from "./tables.ts";
import { treeFilesOf, treeText } from "./tree-files.ts";

/** What making the page needs from its host. */
export interface PageTools {
  readonly script: string;
  readonly style: string;
  /** Deflates, and gives base 64. */
  pack(text: string): Promise<string>;
  /** In base 64. */
  sha256(text: string): string;
}

/** Files are carried inside the page, smallest first, while it stays under this size. */
const MOST_PAGE_BYTES = 9_500_000;

function renderBody(report: Report, slots: Slots): string {
  return renderToString(
    <SlotsContext.Provider value={slots}>
      <Body report={report} />
    </SlotsContext.Provider>,
  );
}

/** Sections make their own charts, so a dry run is the way to learn what they are. */
export function chartsOf(report: Report): Chart[] {
  const charts: Chart[] = [];
  renderBody(report, { Drawing: ({ chart }) => (charts.push(chart), null), Link: () => null });
  return charts;
}

function slotsFor(svgs: ReadonlyMap<string, string>, isCarried: (path: string) => boolean): Slots {
  return {
    Drawing: ({ chart }): JSX.Element => (
      <div
        class="chart"
        data-chart={chart.id}
        role="img"
        aria-label={`Chart. ${chart.claim}`}
        dangerouslySetInnerHTML={{ __html: svgs.get(chart.id)! }}
      />
    ),
    Link: ({ path }): JSX.Element => (
      <a href={path} download>
        {path.split("/").at(-1)}
        {!isCarried(path) && " (too large for this page; it is in the report's folder)"}
      </a>
    ),
  };
}

function documentOf(
  report: Report,
  body: string,
  blobs: Iterable<[string, string]>,
  tools: PageTools,
): string {
  const policy = `default-src 'none'; script-src 'sha256-${tools.sha256(tools.script)}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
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
export async function renderReport(report: Report, tools: PageTools): Promise<Map<string, string>> {
  const files = new Map(tablesOf(report).map((table) => [pathOf(table), csvOf(table)]));
  for (const [path, tree] of report.perfect ? treeFilesOf(report.perfect) : []) {
    files.set(path, treeText(tree));
  }
  const charts = chartsOf(report);
  const packing = Promise.all(
    [["page-data", JSON.stringify(pageDataOf(report, charts))], ...files].map(
      async ([path, text]): Promise<[string, string]> => [path, await tools.pack(text)],
    ),
  );

  const svgs = new Map<string, string>();
  for (const { id, spec } of charts) {
    svgs.set(id, await drawChart(spec));
    files.set(`charts/${id}.svg`, svgs.get(id)!);
    files.set(`charts/${id}.vl.json`, `${JSON.stringify(spec)}\n`);
  }

  const [data, ...downloads] = await packing;
  const carried = new Map([data]);
  const bare = documentOf(
    report,
    renderBody(
      report,
      slotsFor(svgs, () => false),
    ),
    carried,
    tools,
  );
  let room = MOST_PAGE_BYTES - new TextEncoder().encode(bare).length;
  for (const [path, blob] of downloads.sort((a, b) => a[1].length - b[1].length)) {
    if ((room -= blob.length) >= 0) carried.set(path, blob);
  }
  const body = renderBody(
    report,
    slotsFor(svgs, (path) => carried.has(path)),
  );
  return files.set("index.html", documentOf(report, body, carried, tools));
}
