// today.html, and the files that let it be installed from a website.
import { toHex } from "@exodus/bytes/hex.js";
import { renderToString } from "preact-render-to-string";
import { COLOURS } from "./charts/theme.ts";
import { documentOf } from "./document.tsx";
import { ICON_SIZES, iconPath, TODAY } from "./manifest.ts";
import { PAGE_DATA, PAGE_WORKER, type PageData, todayDataOf } from "./page-data.ts";
import { carriesEnglish, Licences } from "./parts/licences.tsx";
import type { Report } from "./report.ts";
import type { Files, Template } from "./template.tsx";

const DESCRIPTION =
  "Hints for today's Wordle, a step at a time, and a review of how much was skill and how much was luck. It works offline.";

const DARK_PAPER = "#16191c";

function webManifest(name: string): string {
  const manifest = {
    name,
    short_name: name,
    description: DESCRIPTION,
    start_url: TODAY.page,
    scope: ".",
    display: "standalone",
    background_color: COLOURS.paper,
    theme_color: COLOURS.paper,
    icons: ICON_SIZES.flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: iconPath(size),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** `own` is what the report's page was given, and `worker` is packed. */
export async function todayFiles(
  report: Report,
  own: PageData,
  worker: string,
  template: Template,
): Promise<Files> {
  const { tools } = template;
  const name = report.title ?? "Guesswork";
  const json = JSON.stringify(todayDataOf(own));
  const install = (
    <>
      <link rel="manifest" href={TODAY.manifest} />
      <link rel="apple-touch-icon" href={iconPath(ICON_SIZES[0])} />
      <meta name="application-name" content={name} />
      <meta name="theme-color" media="(prefers-color-scheme: dark)" content={DARK_PAPER} />
      <meta name="theme-color" content={COLOURS.paper} />
    </>
  );
  const body = renderToString(
    <>
      <div id="app" data-edition={toHex(tools.sha256(tools.worker(carriesEnglish(report)) + json))}>
        <noscript>This page needs scripts. The report beside it can be read without them.</noscript>
      </div>
      <footer id="licences" hidden>
        <Licences report={report} />
      </footer>
    </>,
  );
  const contents = {
    ...tools.today,
    title: report.title === undefined ? "Today's game" : `${report.title}: today's game`,
    description: DESCRIPTION,
    body,
    carried: new Map([
      [PAGE_DATA, await template.pack(json)],
      [PAGE_WORKER, worker],
    ]),
    install,
  };
  return new Map<string, string | Uint8Array>([
    [TODAY.page, documentOf(report, contents, tools)],
    [TODAY.manifest, webManifest(name)],
    [TODAY.serviceWorker, tools.serviceWorker],
    ...ICON_SIZES.map((size) => [iconPath(size), tools.icon(size)] as const),
  ]);
}
