import { contendersOf } from "../analysis/best-opener.ts";
import { REPORT_MODES, type ReportMode } from "../analysis/strategies.ts";
import type { Ranking } from "../engine/solver.ts";
import type { WordLists } from "../game/lexicon.ts";
import { guessesOf, type Tree } from "../strategy/tree.ts";
import type { Chart } from "./charts/chart.ts";
import type { Report } from "./report.ts";
import { show, STATUS_TEXT } from "./text.ts";

export interface PackedStrategy {
  readonly name: string;
  readonly mode: ReportMode;
  /** `guessesOf` its tree, as indexes into the dictionary. */
  readonly guesses: readonly number[];
}

/** What the page's script needs of the report. */
export interface PageData {
  readonly lists: Required<WordLists>;
  /** Names the answers, for saved streaks. */
  readonly listId: string;
  readonly maxGuesses: number;
  readonly canSearch: boolean;
  readonly opener: string;
  /** The openers among which the best is sought, or null for all. */
  readonly contenders: readonly string[] | null;
  /** The best opener, where the report has looked for it. */
  readonly best: Readonly<Partial<Record<ReportMode, Ranking>>>;
  readonly strategies: readonly PackedStrategy[];
  readonly charts: Readonly<Record<string, Chart["spec"]>>;
}

export function pageDataOf(report: Report, charts: readonly Chart[]): PageData {
  const { lexicon, perfect, options } = report;
  const indexes = new Map(lexicon.guesses.map((word, i) => [word, i]));
  const pack = (name: string, mode: ReportMode, tree: Tree | null): PackedStrategy[] =>
    tree ? [{ name, mode, guesses: guessesOf(tree).map((word) => indexes.get(word)!) }] : [];

  const best: Partial<Record<ReportMode, Ranking>> = {};
  const strategies = report.runs.flatMap(({ strategy, mode, tree, status }) =>
    pack(status === "best-found" ? `${strategy} (${STATUS_TEXT[status]})` : strategy, mode, tree),
  );
  for (const mode of REPORT_MODES) {
    if (!perfect?.[mode].best) continue;
    const { tree, ...valued } = perfect[mode].best;
    best[mode] = { status: perfect[mode].status, ranking: [valued] };
    if (valued.guess === options.opener) continue;
    const name = `${valued.status === "proved" ? "optimal" : "best found"} from ${show(valued.guess)}`;
    strategies.push(...pack(name, mode, tree));
  }
  return {
    lists: lexicon.toJSON(),
    listId: report.sources.answers.sha256,
    maxGuesses: options.maxGuesses,
    canSearch: report.canSearch,
    opener: options.opener,
    contenders: contendersOf(lexicon.answers.length, report.openers),
    best,
    strategies,
    charts: Object.fromEntries(charts.map(({ id, spec }) => [id, spec])),
  };
}
