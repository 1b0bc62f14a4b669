import { least, rollups } from "d3-array";
import { bestOpeners, contendersOf } from "../../../analysis/best-opener.ts";
import type { Pool } from "../../../engine/pool/pool.ts";
import { valueGuess, valueGuesses, withTree } from "../../../engine/search/solver.ts";
import { inOrder, type Planned, type Ranking, type Status } from "../../../engine/search/valued.ts";
import type { Valued } from "../../../engine/search/valued.ts";
import type { Lexicon } from "../../../game/lexicon.ts";
import { outcomesOf, type Position, positionAfter } from "../../../game/position.ts";
import type { Tree } from "../../../strategy/tree.ts";
import { REPORT_MODES, type ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { findLeastLimit, type LeastLimit } from "./least-limit.ts";

/** Perfect play in one mode. */
export interface PerfectMode {
  /** Of the claim that `best` is the best opener of all. */
  readonly status: Status;
  readonly best: Planned | null;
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

interface PerfectOptions {
  readonly opener: string;
  /** The openers to give exact totals for. */
  readonly valued: readonly string[];
}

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
function mergeResults(opening: Position, results: readonly Valued[]): Valued[] {
  const sure = ({ status }: Valued): boolean => status === "proved" || status === "impossible";
  const merged = new Map<string, Valued>();
  for (const result of [
    ...results.filter(sure),
    ...results.filter(({ total }) => total),
    ...results,
  ]) {
    const { guess, status, total, mean, worst } = result;
    if (!merged.has(guess)) merged.set(guess, { guess, status, total, mean, worst });
  }
  return inOrder(opening, [...merged.values()]);
}

async function searchMode(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  { opener, valued }: PerfectOptions,
  tell: (done: number) => void,
): Promise<PerfectMode> {
  // All start together: each drafts before any proves, so a time limit leaves a figure for each.
  const rest = valued.filter((guess) => guess !== opener && !contenders?.includes(guess));
  const done = { best: 0, rest: 0 };
  const weight = rest.length / (rest.length + (contenders?.length ?? 500));
  const tellBoth = (): void => tell((1 - weight) * done.best + weight * done.rest);
  const [own, leaders, others]: [Valued, Ranking, Valued[]] = await Promise.all([
    valueGuess(pool, opening, opener),
    bestOpeners(pool, opening, contenders, TOP, (share) => {
      done.best = share;
      tellBoth();
    }),
    valueGuesses(pool, opening, rest, () => {
      done.rest += 0.5 / rest.length;
      tellBoth();
    }),
  ]);

  const optimal = await withTree(pool, opening, own);
  const [first] = leaders.ranking;
  const best = first?.total ? await withTree(pool, opening, first) : null;
  const openers = mergeResults(opening, [best ?? optimal, optimal, ...leaders.ranking, ...others]);
  const ties = openers.filter(({ guess, total }) => guess !== best?.guess && total === best?.total);
  const unsearched = !contenders && openers.length < pool.lexicon.guesses.length;
  const shallowest = least(openers, (row) => row.worst ?? undefined);
  return {
    status: leaders.status,
    best,
    ties: ties.map(({ guess }) => guess),
    moreTies: unsearched && leaders.ranking[TOP - 1]?.total === best?.total,
    optimal,
    openers,
    splits:
      opening.mode === "normal" && best?.status === "proved"
        ? await countSplits(pool, opening, best.tree!)
        : null,
    leastLimit: await findLeastLimit(pool, opening, contenders, shallowest),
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
  const done = [0, 0];
  const searches = openings.map((opening, i) =>
    searchMode(pool, opening, contenders, { opener, valued }, (share) => {
      done[i] = share;
      tell((done[0] + done[1]) / 2);
    }),
  );
  const [normal, hard] = await Promise.all(searches);
  return { normal, hard, contenders };
}
