import { toHex } from "@exodus/bytes/hex.js";
import { searchLeftOut } from "../engine/host/layout.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { MAX_SMALL_LIST } from "../engine/search/choices.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { isAmong, LANGUAGES } from "../game/list-names.ts";
import type { Opening } from "../game/opening.ts";
import type { UserFile } from "../input/decode.ts";
import type { ReadGames, Selection } from "../input/games.ts";
import { readOpening } from "../input/opening.ts";
import { requireWord, splitWords } from "../input/typed-words.ts";
import { compose, type Composition } from "../report/compose.tsx";
import { MANIFEST, manifestOf, type Provenance } from "../report/manifest.ts";
import { outputPaths } from "../report/outputs.ts";
import { renderReport } from "../report/render.tsx";
import type { Origin, OwnSection, Report, ReportInput, Source } from "../report/report.ts";
import { reviewNotices } from "../report/review/sentences.ts";
import { sectionsWith } from "../report/sections/index.ts";
import { type Files, type PageTools, Template } from "../report/template.tsx";
import type { Strategy } from "../strategy/strategy.ts";
import { type NamedList, rankOpeners } from "../study/openers.ts";
import type { Exact, Settings } from "../study/settings.ts";
import { startStudy } from "../study/study.ts";
import { type Message, option, remedy } from "../text/message.ts";
import { quote } from "../text/quote.ts";
import { requireDeal } from "./boards.ts";
import type { Context } from "./context.ts";
import { DEFAULT_SEED, isOurGame } from "./defaults.ts";
import { readHistory, selectionOf } from "./review.ts";

/** A user's own, once they have been checked. */
export interface Additions {
  readonly strategies: readonly Strategy[];
  readonly sections: readonly OwnSection[];
}

export interface ReportRequest extends Selection {
  /** Names both pages. */
  readonly title?: string;
  /** Guesses whose buckets are shown, one by one or with commas between. */
  readonly words?: string | readonly string[];
  readonly opener?: string;
  /** Fixed openings to price: each as text, or as its words. */
  readonly opening?: readonly (string | Opening)[];
  readonly seed?: number;
  readonly exact?: Exact;
  readonly maxGuesses?: number;
  readonly boards?: number;
  readonly games?: UserFile | ReadGames;
  readonly additions?: Additions;
  readonly origins: { readonly answers: Origin; readonly guesses: Origin };
  readonly provenance: Provenance;
  /** Hears, before any search, of the files that the built-in sections may write. It may throw. */
  readonly checkPaths?: (paths: readonly string[]) => Promise<void>;
}

export interface MadeReport {
  /** By path, with the manifest. */
  readonly files: Files;
  readonly findings: Composition["findings"];
  readonly notices: readonly Message[];
}

export interface ReportTools
  extends PageTools, Pick<ReportInput, "version" | "licence" | "dailyLists"> {
  builtInLists(): readonly Omit<NamedList, "guesses">[];
}

/** Openers that players talk about. Their buckets are shown where the dictionary has them. */
const WELL_KNOWN = ["trace", "crate", "crane", "audio", "fuzzy"];

/** In another language, a word that is spelt like one of those means nothing to players. */
function wellKnown(lexicon: Lexicon): string[] {
  if (isAmong(LANGUAGES, lexicon.builtIn)) return lexicon.familiar?.slice(0, 1) ?? [];
  return WELL_KNOWN.flatMap((word) => lexicon.find(word) ?? []);
}

function chosenWords(lexicon: Lexicon, typed: string | readonly string[]): string[] {
  const words = splitWords(lexicon, typed);
  if (words.length === 0) {
    throw new InputError({
      problem: "No word is chosen to have its buckets shown.",
      remedy: remedy`Name some, as in ${option("words", "crane,audio")}.`,
    });
  }
  return words.map((word) => requireWord(lexicon, word, "The chosen word", "words"));
}

const MAX_TITLE = 200;

function readTitle(typed: string): string {
  const title = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (title !== "" && title.length <= MAX_TITLE) return title;
  throw new InputError({
    problem: `The title ${quote(typed)} is ${title ? `longer than ${MAX_TITLE} characters` : "empty"}.`,
    remedy: remedy`Give a few words, or leave out ${option("title")}.`,
  });
}

function hashOf(lines: readonly string[], tools: ReportTools): string {
  return toHex(tools.sha256(`${lines.join("\n")}\n`));
}

function sourceOf(origin: Origin, words: readonly string[], tools: ReportTools): Source {
  const { name, builtIn, notes } = origin;
  return { name, builtIn, notes, size: words.length, sha256: hashOf(words, tools) };
}

/** Our lists, with the report's dictionary, if its game is the one that they are for. */
function otherListsFor(
  lexicon: Lexicon,
  { guesses }: ReportRequest["origins"],
  tools: ReportTools,
): NamedList[] {
  const dictionary = guesses.builtIn ? guesses.name : undefined;
  if (!isOurGame(lexicon.builtIn, dictionary) || lexicon.tiles.length > 0) return [];
  const lists = tools.builtInLists();
  const words = dictionary === "all" ? lists.at(-1)!.answers : lexicon.guesses;
  return lists.map((list) => ({ ...list, guesses: words }));
}

/** Checks the request, and then ranks the openers, on which its defaults depend. */
async function inputOf(
  context: Context,
  request: ReportRequest,
  tools: ReportTools,
): Promise<ReportInput> {
  const { lexicon, pool, progress } = context;
  const { seed = DEFAULT_SEED, maxGuesses = DEFAULT_MAX_GUESSES, games, origins } = request;
  const words = request.words === undefined ? null : chosenWords(lexicon, request.words);
  const opener =
    request.opener === undefined
      ? null
      : requireWord(lexicon, request.opener, "The opener", "opener");
  const openings = (request.opening ?? []).map((typed) => readOpening(lexicon, typed, requireWord));
  const played = readHistory(games, { lexicon, maxGuesses, ...selectionOf(request) });

  const { boards = 1 } = request;
  requireDeal(lexicon, { boards });
  if (boards > 1) pool.requireTable();

  const openers = await rankOpeners(pool, progress);
  const top = openers[0].guess;
  const options: Settings = {
    words: [...new Set(words ?? [top, ...wellKnown(lexicon)])],
    opener: opener ?? top,
    openings: [...new Map(openings.map((opening) => [String(opening), opening])).values()],
    seed,
    maxGuesses,
    boards,
    exact: request.exact ?? (lexicon.answers.length <= MAX_SMALL_LIST ? 100 : 10),
    timeLimit: pool.deadline.seconds,
  };
  const sources = {
    answers: sourceOf(origins.answers, lexicon.listed, tools),
    guesses: sourceOf(origins.guesses, lexicon.guesses, tools),
  };
  const strategies = request.additions?.strategies ?? [];
  return {
    lexicon,
    options,
    title: request.title === undefined ? undefined : readTitle(request.title),
    version: tools.version,
    licence: tools.licence,
    dailyLists: tools.dailyLists,
    otherLists: otherListsFor(lexicon, origins, tools),
    sources,
    openers,
    played,
    strategies,
    namesOpeners: words !== null || request.exact !== undefined,
    whyNoSearch: pool.whyNoSearch,
  };
}

function searchNotices(pool: Pool, { options, played }: Report): Message[] {
  if (pool.whyNoSearch !== null && (played || options.exact !== "none")) {
    return [searchLeftOut(pool.whyNoSearch)];
  }
  const cutShort = {
    problem: `Exact search reached the time limit of ${options.timeLimit} s. What it left unproved is marked.`,
    remedy: remedy`To give it longer, raise ${option("timeLimit")}.`,
  };
  return pool.deadline.reached ? [cutShort] : [];
}

/** Makes the report's files. It ends the context's threads, to free their memory for the drawing. */
export async function makeReport(
  context: Context,
  request: ReportRequest,
  tools: ReportTools,
): Promise<MadeReport> {
  const list = sectionsWith(request.additions?.sections ?? [], request.boards);
  const input = await inputOf(context, request, tools);
  await request.checkPaths?.(
    list.flatMap((section) => ("uses" in section ? outputPaths(section, input) : [])),
  );
  const template = new Template(tools);
  const study = await startStudy(context.pool, input, context.progress);
  const composition = await compose(input, study, list, (report, section) =>
    template.add(report, section),
  );

  context.progress("Drawing the report");
  const { report, sections, findings } = composition;
  const [files] = await Promise.all([renderReport(composition, template), context.pool.close()]);
  files.set(
    MANIFEST,
    manifestOf(report, request.provenance, [...files.keys()], (lines) => hashOf(lines, tools)),
  );
  const notices = [
    ...(report.history ? reviewNotices(report, report.history) : []),
    ...sections.flatMap(({ notices }) => notices),
    ...searchNotices(context.pool, report),
  ];
  return { files, findings, notices };
}
