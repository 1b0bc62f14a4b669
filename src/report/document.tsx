// The shell that both pages have: their head, their policy, and the files that they carry.
import { toBase64 } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { THEME_CSS } from "./charts/theme.ts";
import type { Report } from "./report.ts";
import type { Bundle, PageTools } from "./template.tsx";

/** A green tile. Without an icon, a browser asks for one, and the page's policy refuses. */
const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0h7l3 3v7H0z" fill="#2e7349"/></svg>';

interface Contents extends Bundle {
  readonly title: string;
  /** For search engines, and for the preview of a link. */
  readonly description: string;
  readonly body: string;
  /** Deflated, in base 64, by name. */
  readonly carried: ReadonlyMap<string, string>;
  /** What an installable page adds to its head. Only such a page may load files of its own site. */
  readonly install?: JSX.Element;
}

export function documentOf(report: Report, contents: Contents, tools: PageTools): string {
  const { title, description, body, carried, script, style, install } = contents;
  const site = install ? " 'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${toBase64(tools.sha256(script))}' 'wasm-unsafe-eval'`,
    `worker-src blob:${site}`,
    "style-src 'unsafe-inline'",
    `img-src data:${site}`,
    ...(install ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return [
    "<!doctype html>",
    '<html lang="en">',
    "<head>",
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    renderToString(
      <>
        <meta name="generator" content={`Guesswork ${report.version}`} />
        <title>{`${title} · Guesswork`}</title>
        <meta name="description" content={description} />
        <meta property="og:type" content="website" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        {install}
      </>,
    ),
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">`,
    `<style>${THEME_CSS}${style}</style>`,
    "</head>",
    `<body style="--length:${report.lexicon.length}">`,
    body,
    ...Array.from(
      carried,
      ([path, blob]) => `<script type="text/plain" data-file="${path}">${blob}</script>`,
    ),
    `<script>${script}</script>`,
    "</body>",
    "</html>\n",
  ].join("\n");
}
