import { toBase64 } from "@exodus/bytes/base64.js";
import { sum } from "d3-array";
import { renderToString } from "preact-render-to-string";
import { alphabetical } from "../game/spelling.ts";
import { Body, titleOf } from "./body.tsx";
import { creditOf, slideSpec, slideSvg } from "./charts/slide.tsx";
import { THEME_CSS } from "./charts/theme.ts";
import type { Composition } from "./compose.tsx";
import { PAGE } from "./manifest.ts";
import { chartPaths } from "./outputs.ts";
import { PAGE_DATA, pageDataOf } from "./page-data.ts";
import { withRemarks } from "./parts/download.tsx";
import type { Report } from "./report.ts";
import type { PageTools, Template } from "./template.tsx";

/** Files are carried inside the page, smallest first, while its contents stay under this size. */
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
): Promise<Map<string, string>> {
  const { report } = composition;
  const { drawings, tools } = template;
  const charts = drawings.map(({ chart }) => chart);
  const packing = template.pack(JSON.stringify(pageDataOf(report, charts)));
  const files = new Map<string, string>();
  const downloads: [path: string, packed: string][] = [];
  for (const [path, { text, packed }] of template.downloads) {
    files.set(path, text);
    downloads.push([path, await packed]);
  }
  const credit = creditOf(report.sources.answers.name, report.lexicon);
  for (const { chart, svg } of drawings) {
    const [svgPath, specPath] = chartPaths(chart.id);
    files.set(specPath, `${JSON.stringify(slideSpec(chart, credit))}\n`);
    files.set(svgPath, renderToString(slideSvg(chart, credit, await svg)));
  }

  const body = renderToString(<Body {...composition} sectionsHtml={await template.drawn()} />);
  const data = await packing;
  const contents = [tools.script, tools.style, body, data];
  let room = MAX_PAGE_BYTES - sum(contents, (text) => new TextEncoder().encode(text).length);
  const fitting = downloads
    .toSorted((a, b) => a[1].length - b[1].length)
    .filter(([, packed]) => (room -= packed.length) >= 0);
  // Not in order of size, which depends on the version of zlib.
  const carried = new Map([[PAGE_DATA, data], ...fitting.sort(([a], [b]) => alphabetical(a, b))]);
  return files.set(PAGE, documentOf(report, withRemarks(body, carried), carried, tools));
}
