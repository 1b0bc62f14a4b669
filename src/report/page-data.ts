import { indexOf } from "../engine/host/numbering.ts";
import { figuresOf, type Recommendation, tryFigures } from "../engine/search/values.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import type { Lexicon, PlainLists } from "../game/lexicon.ts";
import { ENGLISH_LISTS, isAmong, LANGUAGES, NUMBER_GAMES } from "../game/list-names.ts";
import type { Clue } from "../game/pattern.ts";
import { charactersOf, isSimple, normalise } from "../game/spelling.ts";
import type { LetterShapes } from "../input/screenshot/letters.ts";
import { OPTIMAL } from "../strategy/strategy.ts";
import { guessesOf, type Tree } from "../strategy/tree.ts";
import type { BothWays } from "../study/dilemma.ts";
import type { Examples } from "../study/examples.ts";
import type { PerfectMode } from "../study/perfect/mode-search.ts";
import { REPORT_MODES, type ReportMode } from "../study/settings.ts";
import type { NamedChart } from "./charts/chart.ts";
import type { Part, Report } from "./report.ts";
import { nameOf } from "./strategy-names.ts";

export interface PackedStrategy {
  /** The same in both modes, as its name may not be. */
  readonly id: string;
  readonly name: string;
  readonly mode: ReportMode;
  /** `guessesOf` its tree, as indexes into the dictionary. */
  readonly guesses: readonly number[];
  /** Why it has no tree in this mode, if so. */
  readonly whyNone?: string;
}

/** What the page's script needs of the report. */
export interface PageData {
  /** The best opener, and the best guesses after `clue`, where the report has looked for them. */
  readonly best: Readonly<Partial<Record<ReportMode, Recommendation> & { worked: BothWays }>>;
  readonly strategies: readonly PackedStrategy[];
  /** The position that the report works through, if it has one. */
  readonly clue: Clue | null;
  readonly lists: PlainLists;
  readonly listName: string;
  /** Whether the dictionary is a user's own or just the answers, and so lacks real words. */
  readonly ownDictionary: boolean;
  /** For reading screenshots. */
  readonly shapes: LetterShapes;
  readonly examples: Examples;
  /** The daily puzzle, for a report on a built-in list to switch to. */
  readonly daily: PlainLists | null;
  /** Names the answers, for saved streaks. */
  readonly listId: string;
  readonly maxGuesses: number;
  readonly canSearch: boolean;
  readonly charts: readonly NamedChart[];
}

/** The hashes that these built-in lists first had. Play is saved under them, to outlast the words, as a language's is under its name. */
const LIST_IDS: Readonly<Record<string, string>> = {
  all: "e3fbe802f21a63ac8c4431012afd350c6556c3a2edcae367b7bfd8e9f7da0e62",
  daily: "c106e6b760d6aa988aeb4859589bf3e6ab980d19c4b11cf14054a2dacf60e405",
};

/** The names under which a page carries its data, and its workers' script. */
export const PAGE_DATA = "page-data";
export const PAGE_WORKER = "page-worker";

/** The same page, on the daily puzzle's list. It must have that list. */
export function onDaily(own: PageData): PageData {
  if (own.lists.builtIn === "daily") return own;
  const list = { lists: own.daily!, listName: "daily", listId: LIST_IDS.daily };
  return { ...own, ...list, ownDictionary: false, best: {}, clue: null, canSearch: true };
}

/** With a built-in list, today's game is the real one. Its page has no use for the report's figures. */
export function todayDataOf(own: PageData): PageData {
  const game = own.daily ? onDaily(own) : own;
  const maxGuesses = game === own ? own.maxGuesses : DEFAULT_MAX_GUESSES;
  return { ...game, maxGuesses, daily: null, strategies: [], charts: [] };
}

/** The simulated strategies, and that of each mode's best opener unless they have it already. */
function strategiesToWalk({
  lexicon,
  options,
  show,
  runs,
  perfect,
}: Report<"runs" | "perfect">): PackedStrategy[] {
  const indexes = indexOf(lexicon.guesses);
  const pack = (tree: Tree | null): number[] =>
    tree ? guessesOf(tree).map((word) => indexes.get(word)!) : [];
  const simulated = runs.map((run): PackedStrategy => {
    const { strategy, mode, tree, status } = run;
    const none = status === "impossible" ? "There is no strategy" : "No strategy was found";
    const whyNone = tree
      ? undefined
      : `${none} that opens with ${show(options.opener)} and always wins in ${mode} mode.`;
    return { id: strategy.id, name: nameOf(run), mode, guesses: pack(tree), whyNone };
  });
  if (!perfect || REPORT_MODES.every((mode) => perfect[mode].best?.guess === options.opener))
    return simulated;
  const leading = REPORT_MODES.map((mode): PackedStrategy => {
    const { best, bestTry } = perfect[mode];
    const { guess, tree } = best ?? bestTry!;
    const name = best ? nameOf({ strategy: OPTIMAL, status: best.status }) : "The best try";
    // No user's strategy can have an empty id.
    return { id: "", name: `${name}, from ${show(guess)}`, mode, guesses: pack(tree) };
  });
  return [...simulated, ...leading];
}

/** Without the trees. */
function recommendationOf({ status, best, familiar, bestTry }: PerfectMode): Recommendation {
  return best
    ? { status, ranking: [figuresOf(best)], familiar: familiar && figuresOf(familiar) }
    : { status, ranking: [], familiar: null, bestTry: tryFigures(bestTry!) };
}

/**
 * Browsers disagree on where a character ends, so the page's lexicon names each one that could be
 * in doubt, in the words and the fold rules. It names their starts too, as a player types those.
 */
export function listsForPage(lexicon: Lexicon): PlainLists {
  const words = [...lexicon.guesses, ...lexicon.fold.split(/[,=]/).map((side) => normalise(side))];
  const found = words
    .filter((word) => !isSimple(word))
    .flatMap((word) => [...lexicon.tilesOf(word), ...lexicon.lettersOf(word)]);
  const starts = [...new Set(found)]
    .flatMap(charactersOf)
    .flatMap((each) => [...each].map((_, i, all) => all.slice(0, i + 1).join("")));
  const tiles = [...new Set([...lexicon.tiles, ...starts.filter((tile) => !isSimple(tile))])];
  return { ...lexicon.toJSON(), ...(tiles.length > 0 && { tiles }) };
}

function isWholeDictionary({ sources: { answers, guesses } }: Report): boolean {
  const names = guesses.name === "answers" ? NUMBER_GAMES : ["all", ...LANGUAGES];
  const { builtIn, name } = guesses.name === "answers" ? answers : guesses;
  return guesses.builtIn && builtIn && isAmong(names, name);
}

export function pageDataOf(
  report: Report<Part>,
  charts: readonly NamedChart[],
  shapes: LetterShapes,
): PageData {
  const { lexicon, options, sources, perfect } = report;
  const { builtIn, name, sha256 } = sources.answers;
  const lists = listsForPage(lexicon);
  const isEnglish = builtIn && isAmong(ENGLISH_LISTS, name) && lexicon.tiles.length === 0;
  const id = (builtIn && (isAmong(LANGUAGES, name) ? name : LIST_IDS[name])) || sha256;
  return {
    lists,
    listName: name,
    ownDictionary: !isWholeDictionary(report),
    shapes,
    examples: report.examples,
    daily: isEnglish ? (name === "daily" ? lists : report.dailyLists()) : null,
    listId: lexicon.tiles.length > 0 ? `${id}+${lexicon.tiles.toSorted().join("+")}` : id,
    maxGuesses: options.maxGuesses,
    canSearch: report.whyNoSearch === null,
    best: {
      ...(perfect && {
        normal: recommendationOf(perfect.normal),
        hard: recommendationOf(perfect.hard),
      }),
      worked: report.dilemma?.advice ?? undefined,
    },
    strategies: strategiesToWalk(report),
    clue: report.dilemma?.clue ?? null,
    charts,
  };
}
