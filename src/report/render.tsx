import { sum } from "d3-array";
import { renderToString } from "preact-render-to-string";
import { alphabetical } from "../game/spelling.ts";
import { Body, descriptionOf, titleOf } from "./body.tsx";
import { creditOf, slideSpec, slideSvg } from "./charts/slide.tsx";
import type { Composition } from "./compose.tsx";
import { documentOf } from "./document.tsx";
import { PAGE } from "./manifest.ts";
import { chartPaths } from "./outputs.ts";
import { PAGE_DATA, PAGE_WORKER, pageDataOf } from "./page-data.ts";
import { withRemarks } from "./parts/download.tsx";
import { carriesEnglish } from "./parts/licences.tsx";
import { rewordHtml } from "./reword.ts";
import type { Files, Template } from "./template.tsx";
import { todayFiles } from "./today.tsx";

/** Files are carried inside the page, smallest first, while its contents stay under this size. */
const MAX_PAGE_BYTES = 9_500_000;

const SECTIONS = "<!--sections-->";

/** The report's files by path, all but the manifest. */
export async function renderReport(composition: Composition, template: Template): Promise<Files> {
  const { report } = composition;
  const { drawings, tools } = template;
  const charts = drawings.map(({ chart }) => chart);
  const pageData = pageDataOf(report, charts, tools.letterShapes(report.lexicon));
  const packing = template.pack(JSON.stringify(pageData));
  const worker = await template.pack(tools.worker(carriesEnglish(report)));
  const files = await todayFiles(report, pageData, worker, template);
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

  // The sections are reworded already, all but a user's own.
  const frame = renderToString(<Body {...composition} sectionsHtml={SECTIONS} />);
  const body = rewordHtml(frame, report.reword)
    .split(SECTIONS)
    .join(await template.drawn());
  const data = await packing;
  const texts = [tools.page.script, tools.page.style, body, data, worker];
  let room = MAX_PAGE_BYTES - sum(texts, (text) => new TextEncoder().encode(text).length);
  const fitting = downloads
    .toSorted((a, b) => a[1].length - b[1].length)
    .filter(([, packed]) => (room -= packed.length) >= 0);
  // Not in order of size, which depends on the version of zlib.
  fitting.sort(([a], [b]) => alphabetical(a, b));
  const carried = new Map([[PAGE_DATA, data], [PAGE_WORKER, worker], ...fitting]);
  const contents = {
    ...tools.page,
    title: titleOf(report),
    description: descriptionOf(report),
    body: withRemarks(body, carried),
    carried,
  };
  return files.set(PAGE, documentOf(report, contents, tools));
}
