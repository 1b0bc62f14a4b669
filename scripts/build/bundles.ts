import { writeFile } from "node:fs/promises";
import { build, type BuildOptions, type BuildResult, type Plugin } from "esbuild";
import { noticesOf } from "./notices.ts";

const FOR_NODE = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // Node is slow to load many small modules, so the rest are bundled. Vega can do without a canvas.
  external: ["commander", "jiti", "jsonc-parser", "sharp", "@exodus/bytes/encoding.js", "canvas"],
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
} satisfies BuildOptions;

/** The CSV packages' own builds for browsers have a Buffer inside, which would get no notice. */
const FOR_CSV = ["scripts/build/buffer.js"];

/** For a page in another language or of numbers, where the model of a player needs no English words. */
const WITHOUT_ENGLISH: Plugin = {
  name: "without-english",
  setup: ({ onLoad }) =>
    onLoad({ filter: /vocabulary\.json$/ }, () => ({ contents: "[]", loader: "json" })),
};

/** The two pages' scripts, the worker that both carry, and the service worker. */
async function buildPages(): Promise<void> {
  const bundle = (
    entry: string,
    inject: string[] = [],
    plugins: Plugin[] = [],
  ): Promise<BuildResult<typeof FOR_PAGE>> =>
    build({ ...FOR_PAGE, entryPoints: [`src/browser/${entry}`], inject, plugins });
  const worker = await bundle("worker/index.ts", FOR_CSV);
  await writeFile("dist/page-worker.js", worker.outputFiles[0].text);
  const bare = await bundle("worker/index.ts", FOR_CSV, [WITHOUT_ENGLISH]);
  await writeFile("dist/page-worker-bare.js", bare.outputFiles[0].text);
  for (const [name, entry] of Object.entries({ page: "main.tsx", today: "today/main.tsx" })) {
    const main = await bundle(entry, name === "page" ? FOR_CSV : []);
    const script = noticesOf([worker.metafile, main.metafile]) + main.outputFiles[0].text;
    if (/<\/script|<!--/i.test(script))
      throw new Error(`The script of ${entry} would end its own tag.`);
    await writeFile(`dist/${name}.js`, script);
  }
  const offline = await bundle("today/service-worker.ts");
  await writeFile("dist/service-worker.js", offline.outputFiles[0].text);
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
    entryPoints: { page: "src/report/styles/index.css", today: "src/report/styles/today.css" },
    bundle: true,
    minify: true,
    outdir: "dist",
  });
  await buildPages();
}
