import type { Position } from "../game/position.ts";
import { type Crew, STOPPED } from "./crew.ts";
import type { Found, Shortlist } from "./kernel.ts";
import { mergeLeaders, standingIn } from "./standing.ts";

export interface Leader extends Found {
  /** Whether the total is exact, or only that of a draft. */
  readonly proved: boolean;
}

export interface ContestOptions {
  readonly top: number;
  readonly ties: boolean;
  /** Strategies already known, which the guesses must match. */
  readonly leaders: readonly Leader[];
  /** Called with the leaders so far, and the share of the guesses that has been dealt with. */
  readonly onProgress?: (leaders: readonly Leader[], done: number) => void;
}

const MOST_IN_TRIAL = 512;

/** Finds the best guesses of a shortlist on all threads, which pass each other the total to beat. */
export async function contest(
  crew: Crew,
  position: Position,
  { guesses, bounds, covers }: Shortlist,
  options: ContestOptions,
): Promise<{ leaders: readonly Leader[]; finished: boolean }> {
  const { top, ties, onProgress } = options;
  const words = crew.lexicon.guesses;
  const order = standingIn(position.candidates);
  const refuted = new Set<string>();
  let { leaders } = options;
  let finished = true;
  let done = 0;

  const limit = (): number =>
    leaders.length < top ? Infinity : leaders[top - 1].total + Number(ties);
  const isOpen = (i: number): boolean => bounds[i] < limit();

  /** `queue` holds places in the shortlist, in order. */
  const tryAll = async (queue: number[]): Promise<void> => {
    let size = 1;
    await crew.together(async () => {
      while (finished && queue.length > 0 && isOpen(queue[0])) {
        const places = queue.splice(0, size);
        const result = await crew.attempt("trial", position, {
          guesses: places.map((i) => words[guesses[i]]),
          bounds: places.map((i) => bounds[i]),
          leaders,
          top,
          ties,
        });
        if (result === STOPPED) {
          finished = false;
          return;
        }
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
          onProgress(leaders, done / (done + crew.size + (closed < 0 ? queue.length : closed)));
        }
      }
    });
  };

  const hopefuls = new Set(position.candidates);
  const first: number[] = [];
  const covered: number[] = [];
  for (let i = 0; i < guesses.length && isOpen(i); i++) {
    (covers[i] < 0 || hopefuls.has(words[guesses[i]]) ? first : covered).push(i);
  }
  await tryAll(first);
  // A covered guess can at best tie with its cover, so it matters only where that did well.
  if (ties) await tryAll(covered.filter((i) => !refuted.has(words[covers[i]])));
  return { leaders, finished };
}
