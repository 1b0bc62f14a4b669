import { writeFile } from "node:fs/promises";
import { build, type BuildOptions } from "esbuild";
import { noticesOf } from "./notices.ts";

const FOR_NODE = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // Node is slow to load many small modules, so the rest are bundled. Vega can do without a canvas.
  external: ["commander", "jiti", "jsonc-parser", "@exodus/bytes/encoding.js", "canvas"],
  outdir: "dist",
} satisfies BuildOptions;

const FOR_PAGE = {
  bundle: true,
  minify: true,
  // Classic scripts, as a page opened from disk can't start a module worker.
  format: "iife",
  target: "es2023",
  legalComments: "none",
  metafile: true,
  write: false,
  alias: {
    "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-browser.js",
  },
  // The CSV packages' own builds for browsers have a Buffer inside, which would get no notice.
  inject: ["scripts/build/buffer.js"],
} satisfies BuildOptions;

async function buildPage(): Promise<void> {
  const worker = await build({ ...FOR_PAGE, entryPoints: ["src/browser/worker/index.ts"] });
  const define = { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) };
  const main = await build({ ...FOR_PAGE, entryPoints: ["src/browser/main.tsx"], define });
  const script = noticesOf([worker.metafile, main.metafile]) + main.outputFiles[0].text;
  if (/<\/script|<!--/i.test(script)) throw new Error("The page's script would end its own tag.");
  await writeFile("dist/page.js", script);
}

export async function buildBundles(): Promise<void> {
  // Split, so that `solve` doesn't load what only `report` needs. The worker is one file, to start fast.
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: {
      cli: "src/cli/main.ts",
      index: "src/index.ts",
      "drawing-worker": "src/node/drawing-worker.ts",
    },
    splitting: true,
    metafile: true,
  });
  await writeFile("dist/NOTICES.txt", noticesOf([metafile]));
  await build({ ...FOR_NODE, entryPoints: { worker: "src/node/worker.ts" } });
  await build({
    entryPoints: { page: "src/report/styles/index.css" },
    bundle: true,
    minify: true,
    outdir: "dist",
  });
  await buildPage();
}
