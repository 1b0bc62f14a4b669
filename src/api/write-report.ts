// The report with its files: what it reads from disk, and the folder that it writes.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { Context } from "../app/context.ts";
import { DEFAULT_OUT } from "../app/defaults.ts";
import {
  type MadeReport,
  makeReport,
  type ReportRequest,
  type ReportTools,
} from "../app/report.ts";
import { selectionOf } from "../app/review.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { ENGLISH_LISTS } from "../game/list-names.ts";
import { builtInList, builtInWeights, dailyLists } from "../node/built-in.ts";
import { withDrawing } from "../node/drawing.ts";
import { fileName, quotePath, userPath } from "../node/files.ts";
import { letterShapes } from "../node/letter-shapes.ts";
import { openInBrowser } from "../node/open.ts";
import { packageText, packageUrl, packageVersion } from "../node/package.ts";
import { checkFolder, type Folder, writeFolder } from "../node/report-folder.ts";
import { gamesAt } from "../node/screenshots.ts";
import { PAGE, type Provenance, TOP_FILES } from "../report/manifest.ts";
import type { Bundle } from "../report/template.tsx";
import { adaptNotebook } from "./notebook/adapt.ts";
import { loadNotebook } from "./notebook/load.ts";
import type { ReportOptions, WrittenReport } from "./report.ts";

export interface WriteRequest
  extends Omit<ReportOptions, "opening">, Pick<ReportRequest, "opening" | "origins"> {
  /** How the lists were named and read. */
  readonly provenance?: Provenance;
  /** The full paths of any other files that were read for it. */
  readonly inputs?: readonly string[];
}

export type Written = Pick<WrittenReport, "page" | "files"> & Omit<MadeReport, "files">;

function bundle(name: string): Bundle {
  return { script: packageText(`dist/${name}.js`), style: packageText(`dist/${name}.css`) };
}

function reportTools(draw: ReportTools["draw"]): ReportTools {
  return {
    draw,
    version: packageVersion(),
    page: bundle("page"),
    today: bundle("today"),
    worker: (english) => packageText(`dist/page-worker${english ? "" : "-bare"}.js`),
    serviceWorker: packageText("dist/service-worker.js"),
    icon: (size) => readFileSync(packageUrl(`dist/icon-${size}.png`)),
    letterShapes,
    licence: (name) => packageText(`data/licences/${name}.txt`),
    dailyLists,
    builtInLists: () =>
      ENGLISH_LISTS.map((name) => ({
        name,
        answers: builtInList(name),
        weights: builtInWeights(name),
      })),
    deflate: promisify(deflate),
    sha256: (text) => createHash("sha256").update(text).digest(),
  };
}

export async function writeReport(context: Context, request: WriteRequest): Promise<Written> {
  const { out = DEFAULT_OUT, notebook, encoding, maxGuesses = DEFAULT_MAX_GUESSES } = request;
  const reading = { ...selectionOf(request), lexicon: context.lexicon, maxGuesses, encoding };
  const games = request.games === undefined ? undefined : await gamesAt(request.games, reading);
  const named = [request.games, notebook].filter((path) => path !== undefined);
  const folder: Folder = {
    out,
    inputs: [...(request.inputs ?? []), ...named.map(userPath)],
    onWait: () => context.progress("Waiting for another report in the same folder"),
  };
  const checkPaths = (paths: readonly string[]): Promise<void> => checkFolder(folder, paths);
  await checkPaths(TOP_FILES);
  const loaded = notebook === undefined ? {} : await loadNotebook(notebook, encoding);
  const additions = adaptNotebook(context, [loaded, request]);
  const provenance = {
    ...request.provenance,
    encoding,
    games: request.games && fileName(request.games),
    ...selectionOf(request),
    notebook: notebook && basename(notebook),
  };
  const whole = { ...request, games, additions, provenance, checkPaths };
  const made = await withDrawing(context, (draw) => makeReport(context, whole, reportTools(draw)));

  // A Ctrl-C or a cancellation that came while drawing is heard here, before anything is written.
  await setImmediate();
  context.progress("Writing the report");
  const replaced = await writeFolder(folder, made.files);

  const page = join(userPath(out), PAGE);
  const failure = request.open ? await openInBrowser(page) : null;
  const replacement = replaced ? `Replaced the earlier report in ${quotePath(out)}.` : null;
  const notices = [...made.notices, replacement, failure].filter((notice) => notice !== null);
  return { page, files: [...made.files.keys()].sort(), findings: made.findings, notices };
}
