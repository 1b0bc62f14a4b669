import type { Position } from "../../game/position.ts";
import type { Found, Shortlist } from "../host/kernel.ts";
import { type Goal, Leaderboard } from "../host/leaderboard.ts";
import type { Pool } from "../pool/pool.ts";

export interface Leader extends Found {
  /** Whether the total is exact, or only that of a draft. */
  readonly proved: boolean;
}

export interface ParallelOptions {
  readonly goal: Goal;
  /** Strategies already known, which the guesses must match. */
  readonly known: readonly Leader[];
  /** Called with the leaders so far, and the share of the guesses that has been dealt with. */
  readonly onProgress?: (leaders: readonly Leader[], done: number) => void;
}

const MAX_IN_TRIAL = 512;

/** Finds the best guesses of a shortlist on all threads, which pass each other the totals to beat. */
export async function searchInParallel(
  pool: Pool,
  position: Position,
  { guesses, bounds, covers }: Shortlist,
  { goal, known, onProgress }: ParallelOptions,
): Promise<{ board: Leaderboard<Leader>; complete: boolean }> {
  const words = pool.lexicon.guesses;
  const board = new Leaderboard(pool.lexicon, position, goal, known);
  const refuted = new Map<string, number>();
  let complete = true;
  let done = 0;

  const hopefuls = new Set(position.candidates);
  const isCovered = (i: number): boolean => covers[i] >= 0 && !hopefuls.has(words[guesses[i]]);
  // A covered guess can at best tie with its cover, so it matters only where that did well.
  const matters = (i: number): boolean =>
    board.limitFor(words[guesses[i]], bounds[i]) >
    (isCovered(i) ? (refuted.get(words[covers[i]]) ?? 0) : 0);

  /** Takes up to so many places that still matter off the front of the queue. */
  const take = (queue: number[], most: number): number[] => {
    const { limit } = board;
    const places: number[] = [];
    let passed = 0;
    for (
      ;
      passed < queue.length && places.length < most && bounds[queue[passed]] < limit;
      passed++
    ) {
      if (matters(queue[passed])) places.push(queue[passed]);
    }
    queue.splice(0, passed);
    return places;
  };

  /** `queue` holds places in the shortlist, in order. */
  const tryAll = async (queue: number[]): Promise<void> => {
    let size = 1;
    await pool.together(async () => {
      while (complete) {
        const places = take(queue, size);
        if (places.length === 0) return;
        const trial = await pool.attempt("trial", position, {
          guesses: places.map((i) => words[guesses[i]]),
          bounds: places.map((i) => bounds[i]),
          goal,
          known: board.known,
        });
        if (!trial.finished) {
          complete = false;
          return;
        }
        const result = trial.value;
        if (result.tried < places.length) {
          // Another thread may have handed back earlier places, and `take` relies on order.
          queue.push(...places.slice(result.tried));
          queue.sort((a, b) => a - b);
        }
        size = Math.min(MAX_IN_TRIAL, result.tried * (result.tried < places.length ? 1 : 4));
        for (const [guess, limit] of result.refuted) refuted.set(guess, limit);
        board.add(result.proved.map((found) => ({ ...found, proved: true })));
        done += result.tried;
        if (onProgress) {
          const { limit } = board;
          const closed = queue.findIndex((i) => bounds[i] >= limit);
          onProgress(
            board.leaders,
            done / (done + pool.size + (closed < 0 ? queue.length : closed)),
          );
        }
      }
    });
  };

  const first: number[] = [];
  const covered: number[] = [];
  for (let i = 0, { limit } = board; i < guesses.length && bounds[i] < limit; i++) {
    (isCovered(i) ? covered : first).push(i);
  }
  await tryAll(first);
  if (goal.ties) await tryAll(covered);
  return { board, complete };
}
