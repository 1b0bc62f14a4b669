import { indexOf } from "../engine/host/numbering.ts";
import type { Recommendation } from "../engine/search/valued.ts";
import type { Lexicon, PlainLists } from "../game/lexicon.ts";
import { guessesOf, type Tree } from "../strategy/tree.ts";
import type { Chart } from "./charts/chart.ts";
import type { Composition } from "./compose.tsx";
import type { ReportMode } from "./modes.ts";

export interface PackedStrategy {
  readonly name: string;
  readonly mode: ReportMode;
  /** `guessesOf` its tree, as indexes into the dictionary. */
  readonly guesses: readonly number[];
}

/** What sections hand to the interactive parts. */
export interface FromSections {
  /** The best opener, where the report has looked for it. */
  readonly best: Readonly<Partial<Record<ReportMode, Recommendation>>>;
  readonly strategies: readonly PackedStrategy[];
}

/** What the page's script needs of the report. */
export interface PageData extends FromSections {
  readonly lists: PlainLists;
  /** The daily puzzle, for a report on a built-in list to switch to. */
  readonly daily: PlainLists | null;
  /** Names the answers, for saved streaks. */
  readonly listId: string;
  readonly maxGuesses: number;
  readonly canSearch: boolean;
  readonly charts: Readonly<Record<string, Chart["spec"]>>;
}

/** The hash that `all` had in release 0.1.0. Streaks are saved under it, so it outlasts the words. */
const ALL_LIST_ID = "e3fbe802f21a63ac8c4431012afd350c6556c3a2edcae367b7bfd8e9f7da0e62";

/** The name under which the page carries it. */
export const PAGE_DATA = "page-data";

/** Gives a way to pack trees for the walk. A missing tree packs to nothing. */
export function treePacker(
  lexicon: Lexicon,
): (name: string, mode: ReportMode, tree: Tree | null) => PackedStrategy[] {
  const indexes = indexOf(lexicon.guesses);
  return (name, mode, tree) =>
    tree ? [{ name, mode, guesses: guessesOf(tree).map((word) => indexes.get(word)!) }] : [];
}

export function pageDataOf({ report, sections }: Composition, charts: readonly Chart[]): PageData {
  const { lexicon, options, sources, pool } = report;
  const { builtIn, name, sha256 } = sources.answers;
  const lists = lexicon.toJSON();
  return {
    lists,
    daily: builtIn ? (name === "daily" ? lists : report.dailyLists()) : null,
    listId: builtIn && name === "all" ? ALL_LIST_ID : sha256,
    maxGuesses: options.maxGuesses,
    canSearch: pool.whyNoSearch === null,
    best: Object.assign({}, ...sections.map(({ page }) => page?.best)),
    strategies: sections.flatMap(({ page }) => page?.strategies ?? []),
    charts: Object.fromEntries(charts.map(({ id, spec }) => [id, spec])),
  };
}
