import { indexOf } from "../engine/host/numbering.ts";
import type { Recommendation } from "../engine/search/valued.ts";
import type { Lexicon, PlainLists } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { isSimple, normalise, tilesOf } from "../game/spelling.ts";
import { guessesOf, type Tree } from "../strategy/tree.ts";
import type { Chart } from "./charts/chart.ts";
import type { Composition } from "./compose.tsx";
import { type Examples, examplesOf } from "./examples.ts";
import type { ReportMode } from "./modes.ts";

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

/** What sections hand to the interactive parts. */
export interface FromSections {
  /** The best opener, where the report has looked for it. */
  readonly best: Readonly<Partial<Record<ReportMode, Recommendation>>>;
  readonly strategies: readonly PackedStrategy[];
  /** The position that the report works through, if it has one. */
  readonly clue: Clue | null;
}

/** What the page's script needs of the report. */
export interface PageData extends FromSections {
  readonly lists: PlainLists;
  readonly listName: string;
  /** Whether the dictionary is a user's own or just the answers, and so lacks real words. */
  readonly ownDictionary: boolean;
  /** For `adoptTiles`. */
  readonly tiles: readonly string[];
  readonly examples: Examples;
  /** The daily puzzle, for a report on a built-in list to switch to. */
  readonly daily: PlainLists | null;
  /** Names the answers, for saved streaks. */
  readonly listId: string;
  readonly maxGuesses: number;
  readonly canSearch: boolean;
  readonly charts: readonly Chart[];
}

/** The hash that `all` had in release 0.1.0. Streaks are saved under it, so it outlasts the words. */
const ALL_LIST_ID = "e3fbe802f21a63ac8c4431012afd350c6556c3a2edcae367b7bfd8e9f7da0e62";

/** The name under which the page carries it. */
export const PAGE_DATA = "page-data";

/** Gives a way to pack trees for the walk. */
export function treePacker(lexicon: Lexicon): (tree: Tree | null) => number[] {
  const indexes = indexOf(lexicon.guesses);
  return (tree) => (tree ? guessesOf(tree).map((word) => indexes.get(word)!) : []);
}

/** The tiles of the words and of the fold rules, and the letters that they count as. */
function tilesIn(lexicon: Lexicon): string[] {
  const words = [...lexicon.guesses, ...lexicon.fold.split(/[,=]/).map((side) => normalise(side))];
  const compound = words.filter((word) => !isSimple(word));
  return [...new Set(compound.flatMap((word) => [...tilesOf(word), ...lexicon.lettersOf(word)]))];
}

export function pageDataOf({ report, sections }: Composition, charts: readonly Chart[]): PageData {
  const { lexicon, options, sources, pool } = report;
  const { builtIn, name, sha256 } = sources.answers;
  const lists = lexicon.toJSON();
  return {
    lists,
    listName: name,
    ownDictionary: !(sources.guesses.builtIn && sources.guesses.name === "all"),
    tiles: tilesIn(lexicon),
    examples: examplesOf(report),
    daily: builtIn ? (name === "daily" ? lists : report.dailyLists()) : null,
    listId: builtIn && name === "all" ? ALL_LIST_ID : sha256,
    maxGuesses: options.maxGuesses,
    canSearch: pool.whyNoSearch === null,
    best: Object.assign({}, ...sections.map(({ page }) => page?.best)),
    strategies: sections.flatMap(({ page }) => page?.strategies ?? []),
    clue: sections.find(({ page }) => page?.clue)?.page!.clue ?? null,
    charts,
  };
}
