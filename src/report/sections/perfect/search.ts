import { rollups, sum } from "d3-array";
import { bestOpeners, contendersOf } from "../../../analysis/best-opener.ts";
import type { Pool } from "../../../engine/pool/pool.ts";
import { valueGuess, valueGuesses, type Watcher, withTree } from "../../../engine/search/solver.ts";
import { figuresOf, inOrder, type Planned } from "../../../engine/search/valued.ts";
import type { Recommendation, Status, Valued } from "../../../engine/search/valued.ts";
import { familiarTo } from "../../../game/familiar.ts";
import type { Lexicon } from "../../../game/lexicon.ts";
import { outcomesOf, type Position, positionAfter } from "../../../game/position.ts";
import type { Tree } from "../../../strategy/tree.ts";
import { REPORT_MODES, type ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { type Crib, cribOf } from "./crib.ts";
import { findLeastLimit, type LeastLimit } from "./least-limit.ts";

/** Perfect play in one mode. */
export interface PerfectMode extends Recommendation {
  /** Of the claim that `best` is the best opener of all. */
  readonly status: Status;
  readonly familiar: Planned | null;
  /** The first of the ranking. */
  readonly best: Planned | null;
  /** For the best opener and the best familiar one, the one to recommend first. */
  readonly cribs: readonly Crib[];
  /** Other openers with the same total, of those that were given one. */
  readonly ties: readonly string[];
  /** Whether there may be more ties than those. */
  readonly moreTies: boolean;
  /** From the opener of the simulated strategies. */
  readonly optimal: Planned;
  /** Best first. */
  readonly openers: readonly Valued[];
  readonly leastLimit: LeastLimit | null;
  /** Null in hard mode, and where the best strategy's total is not proved. */
  readonly splits: readonly SplitRow[] | null;
}

/** Positions of one size in the best strategy, and how many of them call for a splitter. */
export interface SplitRow {
  readonly candidates: number;
  readonly positions: number;
  readonly splitterBest: number;
}

export interface Perfect extends Readonly<Record<ReportMode, PerfectMode>> {
  /** The openers tried for the best, or null for all. */
  readonly contenders: readonly string[] | null;
}

/** What is searched first, as the findings and the crib sheets rest on it. */
type Leading = Omit<PerfectMode, "ties" | "moreTies" | "openers" | "leastLimit">;

/** The best openers ranked, so that a tie shows. */
const TOP = 3;

function positionsOf(lexicon: Lexicon, position: Position, tree: Tree): Position[] {
  return outcomesOf(lexicon, position, tree.guess).flatMap((outcome, i) => [
    outcome,
    ...positionsOf(lexicon, outcome, tree.branches[i][1]),
  ]);
}

async function countSplits(pool: Pool, opening: Position, tree: Tree): Promise<SplitRow[] | null> {
  const positions = positionsOf(pool.lexicon, opening, tree).filter(
    ({ candidates }) => candidates.length > 2,
  );
  const best = await pool.map(positions, (position) => pool.attempt("bestGuess", position));
  if (best.some(({ finished }) => !finished)) return null;
  return rollups(
    positions.map(({ candidates }, i) => ({
      size: candidates.length,
      split: !candidates.includes(best[i].value!),
    })),
    (own) => ({ positions: own.length, splitterBest: own.filter(({ split }) => split).length }),
    ({ size }) => size,
  )
    .map(([candidates, counts]) => ({ candidates, ...counts }))
    .sort((a, b) => a.candidates - b.candidates);
}

/** One result for each opener: a settled one if there is one, or else the first with a total. */
function mergeResults(lexicon: Lexicon, opening: Position, results: readonly Valued[]): Valued[] {
  const sure = ({ status }: Valued): boolean => status === "proved" || status === "impossible";
  const merged = new Map<string, Valued>();
  for (const result of [
    ...results.filter(sure),
    ...results.filter(({ total }) => total),
    ...results,
  ]) {
    if (!merged.has(result.guess)) merged.set(result.guess, figuresOf(result));
  }
  return inOrder(lexicon, opening, [...merged.values()]);
}

/** The crib sheets of two openers, which may be one, with the one to recommend first. */
async function cribsOf(
  pool: Pool,
  opening: Position,
  best: Planned | null,
  familiar: Planned | null,
  made: readonly Crib[] = [],
): Promise<Crib[]> {
  const openers =
    familiar && best && familiar.total! <= best.total! ? [familiar, best] : [best, familiar];
  const cribs: Crib[] = [];
  for (const opener of new Set(openers)) {
    if (opener)
      cribs.push(
        made.find((crib) => crib.opener === opener) ?? (await cribOf(pool, opening, opener)),
      );
  }
  return cribs;
}

async function searchLeading(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  opener: string,
  watch: Watcher,
): Promise<Leading> {
  const [own, leaders] = await Promise.all([
    valueGuess(pool, opening, opener),
    bestOpeners(pool, opening, contenders, TOP, watch),
  ]);
  const plan = async (result?: Valued | null): Promise<Planned | null> =>
    result?.total ? withTree(pool, opening, result) : null;
  const optimal = await withTree(pool, opening, own);
  const best = await plan(leaders.ranking[0]);
  const familiar = leaders.familiar?.guess === best?.guess ? best : await plan(leaders.familiar);
  return {
    status: leaders.status,
    ranking: leaders.ranking.map(
      (row) => [best, familiar].find((own) => own?.guess === row.guess) ?? row,
    ),
    familiar,
    best,
    cribs: await cribsOf(pool, opening, best, familiar),
    optimal,
    splits:
      opening.mode === "normal" && best?.status === "proved"
        ? await countSplits(pool, opening, best.tree!)
        : null,
  };
}

async function finishMode(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  leading: Leading,
  others: readonly Valued[],
): Promise<PerfectMode> {
  const { best, optimal, ranking } = leading;
  const openers = mergeResults(pool.lexicon, opening, [
    best ?? optimal,
    optimal,
    ...ranking,
    ...others,
  ]);
  const ties = openers.filter(({ guess, total }) => guess !== best?.guess && total === best?.total);
  const unsearched = !contenders && openers.length < pool.lexicon.guesses.length;
  // Where the best is not proved, a familiar opener that was searched for its own sake may do better.
  const isFamiliar = familiarTo(pool.lexicon, opening.candidates);
  const rival = openers.find(({ guess, total }) => isFamiliar(guess) && total !== null);
  const isBetter = best && rival && rival.total! < (leading.familiar?.total ?? Infinity);
  const familiar = isBetter ? await withTree(pool, opening, rival) : leading.familiar;
  return {
    ...leading,
    familiar,
    cribs: await cribsOf(pool, opening, best, familiar, leading.cribs),
    ties: ties.map(({ guess }) => guess),
    moreTies: unsearched && ranking[TOP - 1]?.total === best?.total,
    openers,
    leastLimit: await findLeastLimit(pool, opening, contenders, openers),
  };
}

/** Exact search on the opening, in both modes. Null if it is switched off, or over its budget. */
export async function searchPerfect(report: Report): Promise<Perfect | null> {
  const { lexicon, openers, options, pool, progress } = report;
  const { exact, words, opener } = options;
  if (exact === "none" || pool.whyNoSearch !== null) return null;
  pool.startSearch();
  const leaders = openers.slice(0, exact === "all" ? undefined : exact);
  const valued = [...new Set([...words, ...leaders.map(({ guess }) => guess)])];
  const contenders = contendersOf(lexicon.answers.length, openers);
  const openings = REPORT_MODES.map((mode) => positionAfter(lexicon, [], mode, options.maxGuesses));
  const tell = progress("Proving perfect play");
  const rest = valued.filter((guess) => guess !== opener && !contenders?.includes(guess));
  const sizes = [contenders?.length ?? 500, rest.length].flatMap((size) =>
    openings.map(() => size),
  );
  const done = sizes.map(() => 0);
  const watch =
    (part: number): Watcher =>
    (_, share) => {
      done[part] = share * sizes[part];
      tell(sum(done) / sum(sizes));
    };

  // All draft at once, so that a time limit leaves a figure for each. The leaders are proved first.
  const leading = Promise.all(
    openings.map((opening, i) => searchLeading(pool, opening, contenders, opener, watch(i))),
  );
  const searches = openings.map(async (opening, i) => {
    const options = { watch: watch(openings.length + i), after: leading };
    const [led, others] = await Promise.all([leading, valueGuesses(pool, opening, rest, options)]);
    return finishMode(pool, opening, contenders, led[i], others);
  });
  const [normal, hard] = await Promise.all(searches);
  return { normal, hard, contenders };
}
