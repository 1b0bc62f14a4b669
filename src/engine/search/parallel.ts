import type { Position } from "../../game/position.ts";
import type { Found, Shortlist } from "../host/kernel.ts";
import { mergeLeaders, orderFor } from "../host/rank-order.ts";
import type { Pool } from "../pool/pool.ts";

export interface Leader extends Found {
  /** Whether the total is exact, or only that of a draft. */
  readonly proved: boolean;
}

export interface ParallelOptions {
  readonly top: number;
  readonly ties: boolean;
  /** Whether the last ties go to the commonest word. */
  readonly familiar?: boolean;
  /** Guesses already shown to total more than the last leader. */
  readonly refuted?: ReadonlySet<string>;
  /** Strategies already known, which the guesses must match. */
  readonly leaders: readonly Leader[];
  /** Called with the leaders so far, and the share of the guesses that has been dealt with. */
  readonly onProgress?: (leaders: readonly Leader[], done: number) => void;
}

export interface Searched {
  readonly leaders: readonly Leader[];
  readonly complete: boolean;
  readonly refuted: ReadonlySet<string>;
}

const MOST_IN_TRIAL = 512;

/** Finds the best guesses of a shortlist on all threads, which pass each other the total to beat. */
export async function searchInParallel(
  pool: Pool,
  position: Position,
  { guesses, bounds, covers }: Shortlist,
  options: ParallelOptions,
): Promise<Searched> {
  const { top, ties, familiar = false, onProgress } = options;
  const words = pool.lexicon.guesses;
  const order = orderFor(pool.lexicon, position, familiar);
  const refuted = new Set(options.refuted);
  let { leaders } = options;
  let complete = true;
  let done = 0;

  const limit = (): number =>
    leaders.length < top ? Infinity : leaders[top - 1].total + Number(ties);
  const isOpen = (i: number): boolean => bounds[i] < limit();

  /** `queue` holds places in the shortlist, in order. */
  const tryAll = async (queue: number[]): Promise<void> => {
    let size = 1;
    await pool.together(async () => {
      while (complete && queue.length > 0 && isOpen(queue[0])) {
        const places = queue.splice(0, size);
        const trial = await pool.attempt("trial", position, {
          guesses: places.map((i) => words[guesses[i]]),
          bounds: places.map((i) => bounds[i]),
          leaders,
          top,
          ties,
          familiar,
        });
        if (!trial.finished) {
          complete = false;
          return;
        }
        const result = trial.value;
        if (result.tried < places.length) {
          // Another thread may have handed back earlier places, and the loop's test relies on order.
          queue.push(...places.slice(result.tried));
          queue.sort((a, b) => a - b);
        }
        size = Math.min(MOST_IN_TRIAL, result.tried * (result.tried < places.length ? 1 : 4));
        for (const guess of result.refuted) refuted.add(guess);
        const proved = result.proved.map((found) => ({ ...found, proved: true }));
        leaders = mergeLeaders(leaders, proved, top, order);
        done += result.tried;
        if (onProgress) {
          const closed = queue.findIndex((i) => !isOpen(i));
          onProgress(leaders, done / (done + pool.size + (closed < 0 ? queue.length : closed)));
        }
      }
    });
  };

  const hopefuls = new Set(position.candidates);
  const first: number[] = [];
  const covered: number[] = [];
  for (let i = 0; i < guesses.length && isOpen(i); i++) {
    if (refuted.has(words[guesses[i]])) continue;
    (covers[i] < 0 || hopefuls.has(words[guesses[i]]) ? first : covered).push(i);
  }
  await tryAll(first);
  // A covered guess can at best tie with its cover, so it matters only where that did well.
  if (ties) await tryAll(covered.filter((i) => !refuted.has(words[covers[i]])));
  return { leaders, complete, refuted };
}
