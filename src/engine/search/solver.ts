// Exact answers, or the best so far when time runs out. Every search drafts first and proves after.
import { outcomesOf, type Position } from "../../game/position.ts";
import { summaryOf } from "../../strategy/lengths.ts";
import type { Found } from "../host/kernel.ts";
import { type Attempt, finished } from "../pool/job.ts";
import type { Pool } from "../pool/pool.ts";
import { BREADTH } from "../pool/tasks.ts";
import { searchInParallel } from "./parallel.ts";
import { type Planned, unvalued, type Valued, valued } from "./valued.ts";

/** Hears the best so far, and the share of the work that is done. */
export type Watcher = (best: readonly Valued[], done: number) => void;

/** Smaller buckets are not worth a task. */
const LEAST_APART = 8;
/** Larger ones are worth all threads. */
export const LEAST_SHARED = 100;

/** With no guess limit, the narrowest draft never backs up, so it is made even out of time. */
export async function draft(
  pool: Pool,
  position: Position,
  guess?: string,
): Promise<Attempt<Found | null>> {
  const found = await pool.hurry("draft", position, BREADTH, guess);
  return !found.finished && position.turns === Infinity
    ? finished(await pool.run("draft", position, 1, guess))
    : found;
}

/** Leaves a position's least total in the memo, with every thread trying guesses. */
async function settleTogether(
  pool: Pool,
  position: Position,
  drafted: Found,
  onProgress: (done: number) => void,
): Promise<void> {
  const shortlist = await pool.attempt("shortlist", position);
  if (!shortlist.finished) return;
  const { board, complete } = await searchInParallel(pool, position, shortlist.value, {
    goal: { top: 1, ties: false, familiar: false },
    known: [{ ...drafted, proved: false }],
    onProgress: (_, done) => onProgress(done),
  });
  await pool.run("conclude", position, board.leaders[0], complete);
}

/** What one guess totals, with all threads at work on its buckets. */
export async function valueGuess(
  pool: Pool,
  position: Position,
  guess: string,
  watch?: Watcher,
): Promise<Valued> {
  const sizeOf = ({ candidates }: Position): number => candidates.length;
  const buckets = outcomesOf(pool.lexicon, position, guess)
    .filter((bucket) => sizeOf(bucket) >= LEAST_APART)
    .sort((a, b) => sizeOf(a) - sizeOf(b));

  // 1. Draft, small buckets first: a trap is quickest to prove there.
  const drafts = new Map<Position, Found>();
  let trapped = false;
  await pool.map(buckets, async (bucket) => {
    if (trapped) return;
    const found = await draft(pool, bucket);
    if (found.value) drafts.set(bucket, found.value);
    else trapped ||= found.finished;
  });
  const first = trapped ? finished(null) : await draft(pool, position, guess);
  if (!first.value) return unvalued(guess, first.finished ? "impossible" : "unknown");
  const drafted = valued(pool.lexicon, position, first.value, false);

  // 2. Fill the memo with the buckets' totals. The time a bucket takes grows about as its cube.
  const effort = (bucket: Position): number => sizeOf(bucket) ** 3;
  const whole = buckets.reduce((sum, bucket) => sum + effort(bucket), 1);
  let spent = 0;
  const tell = (partial: number): void => watch?.([drafted], (spent + partial) / whole);
  tell(0);
  const isShared = (bucket: Position): boolean => sizeOf(bucket) >= LEAST_SHARED;
  await pool.map(buckets.filter((bucket) => !isShared(bucket)).reverse(), async (bucket) => {
    await pool.attempt("leastTotal", bucket);
    spent += effort(bucket);
    tell(0);
  });
  for (const bucket of buckets.filter(isShared)) {
    const start = drafts.get(bucket);
    if (start) await settleTogether(pool, bucket, start, (done) => tell(done * effort(bucket)));
    spent += effort(bucket);
  }

  // 3. The proof itself, which now finds nearly all that it needs in the memo.
  const proved = await pool.attempt("prove", position, guess);
  return proved.finished ? valued(pool.lexicon, position, proved.value!, true) : drafted;
}

/** What each of many guesses totals, a guess to a thread. Proofs wait for `after`, but drafts don't. */
export async function valueGuesses(
  pool: Pool,
  position: Position,
  guesses: readonly string[],
  { watch, after }: { watch?: Watcher; after?: Promise<unknown> } = {},
): Promise<Valued[]> {
  let steps = 0;
  let best: Valued[] = [];
  const step = (found?: Found | null): void => {
    if (found && found.total < (best[0]?.total ?? Infinity))
      best = [valued(pool.lexicon, position, found, false)];
    watch?.(best, ++steps / (2 * guesses.length));
  };
  const drafts = await pool.map(guesses, async (guess) => {
    const drafted = await draft(pool, position, guess);
    step(drafted.value);
    return { guess, drafted };
  });
  await after;
  return pool.map(drafts, async ({ guess, drafted }) => {
    // A draft that finishes with no strategy is itself the proof that there is none.
    const isLost = drafted.finished && drafted.value === null;
    const proved = isLost ? drafted : await pool.attempt("prove", position, guess);
    step(proved.value);
    const found = proved.finished ? proved.value : drafted.value;
    if (found) return valued(pool.lexicon, position, found, proved.finished);
    return unvalued(guess, proved.finished ? "impossible" : "unknown");
  });
}

/** Adds the strategy. A best-found total becomes that of the best tree that the memo now knows. */
export async function withTree(pool: Pool, position: Position, result: Valued): Promise<Planned> {
  const { guess, status, total, worst } = result;
  if (total === null || worst === null) return { ...result, tree: null };
  if (status === "proved") {
    return { ...result, tree: await pool.run("provedTree", position, { guess, total, worst }) };
  }
  const tree = await pool.run("draftedTree", position, guess);
  const summary = summaryOf(pool.lexicon, tree);
  return { ...valued(pool.lexicon, position, { guess, ...summary }, false), tree };
}
