import { OWN_ANSWERS } from "../app/defaults.ts";
import type { ReportRequest } from "../app/report.ts";
import { requireObject } from "../game/input-error.ts";
import { type Lexicon, requireLexicon } from "../game/lexicon.ts";
import type { Selection } from "../input/games.ts";
import { splitWords } from "../input/typed-words.ts";
import type { Origin } from "../report/report.ts";
import type { Exact } from "../study/settings.ts";
import { AS_OPTIONS, say } from "../text/message.ts";
import type { Notebook } from "./notebook/types.ts";
import { checkOption, checkOptions, REPORT_OPTIONS } from "./options.ts";
import { recognise, runnerFor, type RunOptions } from "./runner.ts";

export interface ReportOptions extends RunOptions, Notebook, Selection {
  /** The folder to write. By default, `reports`. */
  readonly out?: string;
  /** Names both pages. */
  readonly title?: string;
  /** What the page calls the answers. By default, a built-in list's name if they are one. */
  readonly name?: string;
  /** Guesses whose buckets are shown. */
  readonly words?: string | readonly string[];
  /** The first guess of every strategy. By default, the top opener by entropy. */
  readonly opener?: string;
  /** A fixed opening to price, or an array of them: `["slate", "crony"]`, or `["slate,crony", "adieu,story"]`. */
  readonly opening?: string | readonly (string | readonly string[])[];
  readonly seed?: number;
  /** How many top openers get their optimal total. */
  readonly exact?: Exact;
  readonly maxGuesses?: number;
  /** Adds a section on so many boards. */
  readonly boards?: number;
  /** The path of a file of played games, of a screenshot, or of a folder of screenshots. */
  readonly games?: string;
  /** The path of a notebook, whose strategies and sections go before any that are given here. */
  readonly notebook?: string;
  /** Of those two files, unless they have a byte order mark. */
  readonly encoding?: string;
  /** Whether to open the page in the browser. */
  readonly open?: boolean;
}

export interface WrittenReport {
  /** The full path of index.html. */
  readonly page: string;
  /** Within the folder. */
  readonly files: readonly string[];
  readonly findings: readonly Readonly<Record<"headline" | "text" | "section", string>>[];
  /** What the command would say on stderr. */
  readonly notes: readonly string[];
}

/** An array of single words is one opening, as it is for `solve`. */
function openingsIn(lexicon: Lexicon, given: ReportOptions["opening"]): ReportRequest["opening"] {
  const items = [given ?? []].flat().map((item) => checkOption("opening", item));
  const isWord = (item: unknown): item is string =>
    typeof item === "string" && splitWords(lexicon, item).length === 1;
  return items.length > 1 && items.every(isWord) ? [items] : items;
}

/** Names the lists for the page, which must credit any that are built in. */
function originsOf(lexicon: Lexicon, name?: string): ReportRequest["origins"] {
  const { answers: listed, guesses: dictionary } = recognise(lexicon);
  const origin = (builtIn: string | undefined, own: string): Origin => ({
    name: builtIn ?? own,
    builtIn: builtIn !== undefined,
    notes: [],
  });
  return {
    answers: origin((name ?? listed) === listed ? listed : undefined, name ?? OWN_ANSWERS),
    guesses: origin(dictionary, "your guesses"),
  };
}

/** Writes the whole report, with any strategies and sections of your own. */
export async function writeReport(
  lexicon: Lexicon,
  given: ReportOptions = {},
): Promise<WrittenReport> {
  const runner = runnerFor(requireLexicon(lexicon));
  const { opening, ...rest } = requireObject(given, "the options");
  const checked = checkOptions(rest, [...REPORT_OPTIONS, ...runner.options]);
  const options = { ...checked, opening: openingsIn(lexicon, opening) };
  const origins = originsOf(lexicon, options.name);
  // Loaded only now, so that a program that writes no report doesn't wait for it.
  const { writeReport: write } = await import("./write-report.ts");
  const { page, files, findings, notices } = await runner.run("report", options, (context) =>
    write(context, { ...options, origins }),
  );
  return {
    page,
    files,
    findings: findings.map(({ headline, text, section }) => ({ headline, text, section })),
    notes: notices.map((notice) => say(notice, AS_OPTIONS)),
  };
}
