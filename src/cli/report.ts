import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { reviewGames } from "../analysis/review/review-games.ts";
import { study } from "../analysis/study.ts";
import { overBudget } from "../engine/budget.ts";
import type { Crew } from "../engine/crew.ts";
import { InputError, printable } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { findingsOf } from "../report/findings.ts";
import type { PageTools } from "../report/render.tsx";
import type { Report, Source } from "../report/report.ts";
import { userPath } from "./files.ts";
import type { ReportFlags } from "./flags.ts";
import { print, wrap } from "./format.ts";
import { loadGames, noticesOf } from "./games.ts";
import { loadLists, type Origin, requireWord } from "./lists.ts";
import { packageText, packageVersion } from "./package.ts";
import { checkFolder, MANIFEST, MANIFEST_FORMAT, writeFolder } from "./report-folder.ts";
import { endProgress, notice, progress } from "./terminal.ts";
import type { Threads } from "./threads.ts";

function sourceOf({ name, builtIn, notes }: Origin, words: readonly string[]): Source {
  const sha256 = createHash("sha256")
    .update(`${words.join("\n")}\n`)
    .digest("hex");
  return { name, builtIn, size: words.length, sha256, notes };
}

function pageTools(): PageTools {
  return {
    script: packageText("dist/page.js"),
    style: packageText("dist/page.css"),
    pack: async (text) => (await promisify(deflate)(text)).toString("base64"),
    sha256: (text) => createHash("sha256").update(text).digest("base64"),
  };
}

/** It leaves out the flags that can't change a result, so that the same input gives the same bytes. */
function manifestOf(report: Report, flags: ReportFlags, paths: readonly string[]): string {
  const { version, options, sources, lexicon, history } = report;
  const list = ({ name, size, sha256 }: Source): object => ({ name, size, sha256 });
  const manifest = {
    generator: "guesswork",
    format: MANIFEST_FORMAT,
    version,
    options: {
      answers: sources.answers.name,
      guesses: sources.guesses.name,
      length: lexicon.length,
      column: flags.column ?? null,
      fold: flags.fold ?? null,
      max_guesses: options.maxGuesses,
      time_limit: flags.timeLimit,
      words: options.words,
      opener: options.opener,
      seed: options.seed,
      exact: options.exact,
      games: history && basename(flags.games!),
    },
    lists: { answers: list(sources.answers), guesses: list(sources.guesses) },
    files: [...paths, MANIFEST].sort(),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

function chosenWords(lexicon: Lexicon, text: string): string[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  if (words.length === 0)
    throw new InputError("--words names no word. Give some, such as --words crane,audio.");
  return words.map((word) => requireWord(lexicon, word, "The --words entry"));
}

export async function report(threads: Threads, flags: ReportFlags): Promise<void> {
  const { maxGuesses, timeLimit, out } = flags;
  const lists = loadLists(flags);
  const { lexicon } = lists;
  const words = flags.words === undefined ? undefined : chosenWords(lexicon, flags.words);
  const opener =
    flags.opener === undefined ? undefined : requireWord(lexicon, flags.opener, "The opener");
  const games = flags.games === undefined ? null : loadGames(flags.games, lexicon, maxGuesses);
  checkFolder(out);

  const crew = threads.crewFor(lexicon);
  // Vega takes a while to load, and the threads have work to get on with meanwhile.
  const [results, { renderReport }] = await Promise.all([
    study(crew, { ...flags, words, opener }, progress, () => threads.deadline.start(timeLimit)),
    import("../report/render.tsx"),
  ]);
  const crewFor = (wide: Lexicon): Crew => (wide === lexicon ? crew : threads.crewFor(wide));
  const options = { mode: "normal", maxGuesses, benchmark: true, progress } as const;
  const history =
    games && crew.canSearch ? await reviewGames(lexicon, crewFor, games, options) : null;
  const cutShort = threads.deadline.passed && results.perfect;
  await threads.close();

  progress("Drawing the report");
  const sources = {
    answers: sourceOf(lists.answers, lexicon.answers),
    guesses: sourceOf(lists.guesses, lexicon.guesses),
  };
  const whole: Report = { ...results, version: packageVersion(), sources, timeLimit, history };
  const files = await renderReport(whole, pageTools());
  files.set(MANIFEST, manifestOf(whole, flags, [...files.keys()]));
  // A Ctrl-C that came while drawing is heard here, before anything is written.
  await setImmediate();
  writeFolder(out, files);
  endProgress();

  if (history) noticesOf(history);
  if (cutShort)
    notice(
      `Exact search reached the --time-limit of ${timeLimit} s. What it left unproved is marked.`,
    );
  if (!crew.canSearch && (games || flags.exact !== "none"))
    notice(`Exact search was left out: ${overBudget(results.tableBytes)}.`);
  print([
    ...findingsOf(whole).flatMap(({ headline, text }) => [`${headline}.`, ...wrap(text, "  "), ""]),
    `Open ${printable(join(userPath(out), "index.html"))}`,
  ]);
}
