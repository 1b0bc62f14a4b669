// The rows of `openings.csv`, and of the `openings` command.
import type { OpeningScore } from "../engine/pool/openings.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { bestOpenings, type OpeningGoal } from "../engine/search/openings/best-openings.ts";
import {
  type FixedOpening,
  outlooksOf,
  randomPlayOf,
  valueOpenings,
} from "../engine/search/openings/value.ts";
import { type GuessValue, isSettled, type Status } from "../engine/search/values.ts";
import type { Opening } from "../game/opening.ts";
import type { Position } from "../game/position.ts";
import type { Progress } from "./progress.ts";

/** The total, mean and worst case are with perfect play afterwards. */
export interface OpeningRow extends OpeningScore, Omit<GuessValue, "guess"> {
  readonly words: Opening;
  /** With any candidate afterwards: the mean, its standard error (0 if it is exact), and the chance of a win in time. */
  readonly randomMean: number;
  readonly randomError: number;
  readonly randomWinChance: number;
}

/** For fixed openings from this position. */
export async function openingRows(
  pool: Pool,
  position: Position,
  fixed: readonly FixedOpening[],
  seed: number,
): Promise<OpeningRow[]> {
  const openings = fixed.map(({ opening }) => opening);
  const values = await valueOpenings(pool, fixed);
  const scores = await pool.run("scoreOpenings", position, openings);
  const outlooks = await outlooksOf(pool, position, openings, seed);
  return openings.map((words, i) => {
    const { total, mean, worst, status } = values[i];
    const random = randomPlayOf(pool.lexicon, position.candidates, [outlooks[i]]);
    const { mean: randomMean, error: randomError, winChance: randomWinChance } = random;
    const perfect = { total, mean, worst, status };
    return { words, ...scores[i], ...perfect, randomMean, randomError, randomWinChance };
  });
}

/** Lowest total first. Those that tie, and those with none, keep their order. */
export function byTotal(rows: readonly OpeningRow[]): OpeningRow[] {
  return rows.toSorted((a, b) => (a.total ?? Infinity) - (b.total ?? Infinity) || 0);
}

export interface OpeningRanking {
  /** Of the order. An opening can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly OpeningRow[];
}

export async function rankOpenings(
  pool: Pool,
  position: Position,
  goal: OpeningGoal,
  seed: number,
  progress: Progress,
): Promise<OpeningRanking> {
  const tell = progress("Searching openings");
  const { openings, complete } = await bestOpenings(pool, position, goal, tell);
  progress("Valuing openings");
  const rows = await openingRows(pool.finishing(), position, openings, seed);
  if (goal.by === "entropy") return { status: complete ? "proved" : "best-found", ranking: rows };

  const ranking = byTotal(rows)
    .filter(({ total }) => total !== null)
    .slice(0, goal.top);
  const isSure = complete && rows.every(isSettled);
  if (ranking.length > 0) return { status: isSure ? "proved" : "best-found", ranking };
  return { status: isSure ? "impossible" : "unknown", ranking };
}
