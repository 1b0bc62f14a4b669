// Exact answers, or the best so far when time runs out. Every search drafts first and proves after.
import { outcomesOf, type Position } from "../../game/position.ts";
import { lengthsOf, summarise } from "../../strategy/lengths.ts";
import type { Found, Shortlist } from "../host/kernel.ts";
import { rankOrder } from "../host/rank-order.ts";
import { type Attempt, finished } from "../pool/job.ts";
import type { Pool } from "../pool/pool.ts";
import { BREADTH } from "../pool/tasks.ts";
import { type Leader, searchInParallel } from "./parallel.ts";
import { type Planned, type Ranking, type Status, unvalued, type Valued } from "./valued.ts";
import { valued } from "./valued.ts";

/** Hears the best so far, and the share of the work that is done. */
export type Watcher = (best: readonly Valued[], done: number) => void;

export interface BestGuessOptions {
  readonly top?: number;
  /** Which legal guesses take part. */
  readonly among?: (word: string) => boolean;
  readonly watch?: Watcher;
}

/** Smaller buckets are not worth a task. */
const LEAST_APART = 8;
/** Larger ones are worth all threads. */
export const LEAST_SHARED = 100;
/** Guesses drafted beyond those to be ranked. */
const SPARE_DRAFTS = 3;

/** With no guess limit, the narrowest draft never backs up, so it is made even out of time. */
async function draft(
  pool: Pool,
  position: Position,
  guess?: string,
): Promise<Attempt<Found | null>> {
  const found = await pool.hurry("draft", position, BREADTH, guess);
  return !found.finished && position.turns === Infinity
    ? finished(await pool.run("draft", position, 1, guess))
    : found;
}

function restrict(shortlist: Shortlist, keep: (word: number) => boolean): Shortlist {
  const kept = Array.from(shortlist.guesses, keep);
  const pick = (values: Int32Array): Int32Array => values.filter((_, i) => kept[i]);
  const { guesses, bounds, covers } = shortlist;
  return { guesses: pick(guesses), bounds: pick(bounds), covers: pick(covers) };
}

/** The best guesses in a position. */
export async function bestGuesses(
  pool: Pool,
  position: Position,
  { top = 1, among, watch }: BestGuessOptions = {},
): Promise<Ranking> {
  const words = pool.lexicon.guesses;
  const order = rankOrder(position.candidates);
  const all = await pool.run("shortlist", position);
  const shortlist = among ? restrict(all, (word) => among(words[word])) : all;

  const promising = Array.from(shortlist.guesses.subarray(0, top + SPARE_DRAFTS));
  const drafts = await pool.map(promising, (word) => draft(pool, position, words[word]));
  const drafted = drafts
    .flatMap(({ value }): Leader[] => (value ? [{ ...value, proved: false }] : []))
    .sort(order)
    .slice(0, top);
  const show = (leaders: readonly Leader[]): Valued[] =>
    leaders.map((leader) => valued(position, leader, leader.proved));
  watch?.(show(drafted), 0);

  const { leaders, complete } = await searchInParallel(pool, position, shortlist, {
    top,
    ties: true,
    leaders: drafted,
    onProgress: watch && ((best, done) => watch(show(best), done)),
  });
  const [withLeaders, without]: Status[] = complete
    ? ["proved", "impossible"]
    : ["best-found", "unknown"];
  return { status: leaders.length > 0 ? withLeaders : without, ranking: show(leaders) };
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
  const { leaders, complete } = await searchInParallel(pool, position, shortlist.value, {
    top: 1,
    ties: false,
    leaders: [{ ...drafted, proved: false }],
    onProgress: (_, done) => onProgress(done),
  });
  await pool.run("conclude", position, leaders[0], complete);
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
  const drafted = valued(position, first.value, false);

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
  return proved.finished ? valued(position, proved.value!, true) : drafted;
}

/** What each of many guesses totals, a guess to a thread. `onStep` is called twice for each. */
export async function valueGuesses(
  pool: Pool,
  position: Position,
  guesses: readonly string[],
  onStep?: () => void,
): Promise<Valued[]> {
  const drafts = await pool.map(guesses, async (guess) => {
    const drafted = await draft(pool, position, guess);
    onStep?.();
    return { guess, drafted };
  });
  return pool.map(drafts, async ({ guess, drafted }) => {
    // A draft that finishes with no strategy is itself the proof that there is none.
    const isLost = drafted.finished && drafted.value === null;
    const proved = isLost ? drafted : await pool.attempt("prove", position, guess);
    onStep?.();
    const found = proved.finished ? proved.value : drafted.value;
    if (found) return valued(position, found, proved.finished);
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
  const summary = summarise(lengthsOf(tree), position.candidates);
  return { ...valued(position, { guess, ...summary }, false), tree };
}
