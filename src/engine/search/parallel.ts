import { bisectLeft, range } from "d3-array";
import type { Position } from "../../game/position.ts";
import type { Found, Shortlist } from "../host/kernel.ts";
import { Leaderboard, type Wanted } from "../host/leaderboard.ts";
import type { Pool } from "../pool/pool.ts";
import { inBatches } from "./batches.ts";

export interface Leader extends Found {
  /** Whether the total is exact, or only that of a draft. */
  readonly proved: boolean;
}

export interface ParallelOptions {
  readonly wanted: Wanted;
  /** Strategies already known, which the guesses must match. */
  readonly known: readonly Leader[];
  /** Called with the leaders so far, and the share of the guesses that has been dealt with. */
  readonly onProgress?: (leaders: readonly Leader[], done: number) => void;
}

/** Finds the best guesses of a shortlist on all threads, which pass each other the totals to beat. */
export async function searchInParallel(
  pool: Pool,
  position: Position,
  { guesses, bounds, dominators }: Shortlist,
  { wanted, known, onProgress }: ParallelOptions,
): Promise<{ board: Leaderboard<Leader>; complete: boolean }> {
  const words = pool.lexicon.guesses;
  const board = new Leaderboard(pool.lexicon, position, wanted, known);
  /** For each guess that failed, a total that it can't get below. */
  const refuted = new Map<string, number>();
  let done = 0;

  const candidates = new Set(position.candidates);
  const isDominated = (i: number): boolean =>
    dominators[i] >= 0 && !candidates.has(words[guesses[i]]);
  // A dominated guess can at best tie with its dominator, so it matters only where that did well.
  const matters = (i: number): boolean =>
    board.limitFor(words[guesses[i]], bounds[i]) >
    (isDominated(i) ? (refuted.get(words[dominators[i]]) ?? 0) : 0);

  /** `places` are in the shortlist. */
  const tryEach = async (places: readonly number[]): Promise<unknown[] | undefined> => {
    const batch = places.map((i) => ({ guess: words[guesses[i]], bound: bounds[i] }));
    const results = await pool.attempt("trial", position, batch, wanted, board.known);
    if (!results) return undefined;
    for (const [i, { found, limit }] of results.entries()) {
      if (found) board.add([{ ...found, proved: true }]);
      else refuted.set(batch[i].guess, limit);
    }
    done += results.length;
    const left = Math.max(0, bisectLeft(bounds, board.limit) - places[results.length - 1]);
    onProgress?.(board.leaders, done / (done + pool.size + left));
    return results;
  };

  const open = range(bisectLeft(bounds, board.limit));
  const undominated = open.filter((i) => !isDominated(i));
  const complete =
    (await inBatches(pool, undominated, tryEach, matters)) &&
    (!wanted.ties || (await inBatches(pool, open.filter(isDominated), tryEach, matters)));
  return { board, complete };
}
