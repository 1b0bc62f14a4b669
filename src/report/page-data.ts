import { contendersOf } from "../analysis/best-opener.ts";
import type { Ranking } from "../engine/search/valued.ts";
import type { Lexicon, WordLists } from "../game/lexicon.ts";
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
  readonly best: Readonly<Partial<Record<ReportMode, Ranking>>>;
  readonly strategies: readonly PackedStrategy[];
}

/** What the page's script needs of the report. */
export interface PageData extends FromSections {
  readonly lists: Required<WordLists>;
  /** Names the answers, for saved streaks. */
  readonly listId: string;
  readonly maxGuesses: number;
  readonly canSearch: boolean;
  /** The openers among which the best is sought, or null for all. */
  readonly contenders: readonly string[] | null;
  readonly charts: Readonly<Record<string, Chart["spec"]>>;
}

/** The name under which the page carries it. */
export const PAGE_DATA = "page-data";

/** Gives a way to pack trees for the walk. A missing tree packs to nothing. */
export function treePacker(
  lexicon: Lexicon,
): (name: string, mode: ReportMode, tree: Tree | null) => PackedStrategy[] {
  const indexes = new Map(lexicon.guesses.map((word, i) => [word, i]));
  return (name, mode, tree) =>
    tree ? [{ name, mode, guesses: guessesOf(tree).map((word) => indexes.get(word)!) }] : [];
}

export function pageDataOf({ report, sections }: Composition, charts: readonly Chart[]): PageData {
  const { lexicon, options, sources, openers, pool } = report;
  return {
    lists: lexicon.toJSON(),
    listId: sources.answers.sha256,
    maxGuesses: options.maxGuesses,
    canSearch: pool.whyNoSearch === null,
    contenders: contendersOf(lexicon.answers.length, openers),
    best: Object.assign({}, ...sections.map(({ page }) => page?.best)),
    strategies: sections.flatMap(({ page }) => page?.strategies ?? []),
    charts: Object.fromEntries(charts.map(({ id, spec }) => [id, spec])),
  };
}
