import { toBase64 } from "@exodus/bytes/base64.js";
import { renderToString } from "preact-render-to-string";
import { alphabetical } from "../game/spelling.ts";
import { Body, titleOf } from "./body.tsx";
import { creditOf, slideSpec, slideSvg } from "./charts/slide.tsx";
import { THEME_CSS } from "./charts/theme.ts";
import type { Composition } from "./compose.tsx";
import { csvOf } from "./csv.ts";
import { PAGE } from "./manifest.ts";
import { chartPaths, csvPath } from "./outputs.ts";
import { PAGE_DATA, pageDataOf } from "./page-data.ts";
import { withRemarks } from "./parts/download.tsx";
import type { Report } from "./report.ts";
import type { Draw, Template } from "./template.tsx";

/** What making the page needs from its host. */
export interface PageTools {
  readonly script: string;
  readonly style: string;
  readonly draw: Draw;
  deflate(text: string): Promise<Uint8Array>;
  sha256(text: string): Uint8Array;
}

/** Files are carried inside the page, smallest first, while it stays under this size. */
const MAX_PAGE_BYTES = 9_500_000;

/** A green tile. Without an icon, a browser asks for one, and the page's policy refuses. */
const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0h7l3 3v7H0z" fill="#2e7349"/></svg>';

function documentOf(
  report: Report,
  body: string,
  blobs: Iterable<[string, string]>,
  tools: PageTools,
): string {
  const policy = `default-src 'none'; script-src 'sha256-${toBase64(tools.sha256(tools.script))}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  return [
    "<!doctype html>",
    '<html lang="en">',
    "<head>",
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    renderToString(<meta name="generator" content={`Guesswork ${report.version}`} />),
    renderToString(<title>{`${titleOf(report)} · Guesswork`}</title>),
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">`,
    `<style>${THEME_CSS}${tools.style}</style>`,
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
  template: Template,
  tools: PageTools,
): Promise<Map<string, string>> {
  const { report, sections } = composition;
  const files = new Map([
    ...Array.from(report.tables, ([name, table]) => [csvPath(name), csvOf(table)] as const),
    ...sections.flatMap(({ files }) => [...files]),
  ]);
  const charts = template.drawings.map(({ chart }) => chart);
  const packing = [[PAGE_DATA, JSON.stringify(pageDataOf(report, charts))], ...files].map(
    async ([path, text]): Promise<[string, string]> => [path, toBase64(await tools.deflate(text))],
  );
  const [data, ...downloads] = await Promise.all(packing);
  const credit = creditOf(report.sources.answers.name, report.lexicon);
  for (const { chart, svg } of template.drawings) {
    const [svgPath, specPath] = chartPaths(chart.id);
    files.set(svgPath, renderToString(slideSvg(chart, credit, await svg)));
    files.set(specPath, `${JSON.stringify(slideSpec(chart, credit))}\n`);
  }

  const body = renderToString(<Body {...composition} sectionsHtml={await template.drawn()} />);
  let room =
    MAX_PAGE_BYTES - new TextEncoder().encode(documentOf(report, body, [data], tools)).length;
  const fitting = downloads
    .toSorted((a, b) => a[1].length - b[1].length)
    .filter(([, blob]) => (room -= blob.length) >= 0);
  // Not in order of size, which depends on the version of zlib.
  const carried = new Map([data, ...fitting.sort(([a], [b]) => alphabetical(a, b))]);
  return files.set(PAGE, documentOf(report, withRemarks(body, carried), carried, tools));
}
