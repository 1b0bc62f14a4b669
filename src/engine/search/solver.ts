// Exact answers, or the best so far when time runs out. Every search drafts first and proves after.
import { outcomesOf, type Position } from "../../game/position.ts";
import { summaryOf, type Tree } from "../../strategy/tree.ts";
import { type Found, SECOND } from "../host/kernel.ts";
import type { Pool } from "../pool/pool.ts";
import { draftInBatches } from "./batches.ts";
import { only } from "./choices.ts";
import { Drafts } from "./drafts.ts";
import { searchInParallel } from "./parallel.ts";
import {
  draftOf,
  isSettled,
  type ValueWithTree,
  valueOfTree,
  noValue,
  guessValue,
  type GuessValue,
  type Watcher,
} from "./values.ts";

/** Smaller buckets are not worth a task. */
const MIN_APART = 8;
/** Larger ones are worth all threads. */
export const MIN_SHARED = 100;

/** A proof that takes more work than this waits while the strategy is improved. */
const QUICK_WORK = 8 * SECOND;
/** The beam width of a draft that a shared search starts from. */
const START_BEAM_WIDTH = 2;

/** Leaves a position's least total in the memo, with every thread trying guesses. */
async function settleTogether(
  pool: Pool,
  position: Position,
  onProgress: (done: number) => void,
): Promise<void> {
  const shortlist = await pool.attempt("shortlist", position);
  const drafted = await pool.attempt("draft", position, START_BEAM_WIDTH);
  if (!shortlist || !drafted) return;
  const { board, complete } = await searchInParallel(pool, position, shortlist, {
    wanted: { top: 1, ties: false, familiar: false },
    known: [{ ...drafted, proved: false }],
    onProgress: (_, done) => onProgress(done),
  });
  await pool.run("conclude", position, board.leaders[0], complete);
}

/** Fills the memo with the least totals of some positions, on all threads. */
export async function settleAll(
  pool: Pool,
  positions: readonly Position[],
  tell: (done: number) => void = () => {},
): Promise<void> {
  const sizeOf = ({ candidates }: Position): number => candidates.length;
  const buckets = positions
    .filter((bucket) => sizeOf(bucket) >= MIN_APART)
    .sort((a, b) => sizeOf(a) - sizeOf(b));

  // The time a bucket takes grows about as its cube.
  const effort = (bucket: Position): number => sizeOf(bucket) ** 3;
  const whole = buckets.reduce((sum, bucket) => sum + effort(bucket), 1);
  let spent = 0;
  const isShared = (bucket: Position): boolean => sizeOf(bucket) >= MIN_SHARED;
  await pool.map(buckets.filter((bucket) => !isShared(bucket)).reverse(), async (bucket) => {
    if ((await pool.attempt("leastTotal", bucket)) !== undefined)
      tell((spent += effort(bucket)) / whole);
  });
  for (const bucket of buckets.filter(isShared)) {
    await settleTogether(pool, bucket, (done) => tell((spent + done * effort(bucket)) / whole));
    spent += effort(bucket);
  }
}

/** Proves the total of a guess that has a strategy, with all threads at work on its buckets. */
async function proveGuess(
  pool: Pool,
  position: Position,
  guess: string,
  tell?: (done: number) => void,
): Promise<Found | undefined> {
  await settleAll(pool, outcomesOf(pool.lexicon, position, guess), tell);
  // The proof itself, which now finds nearly all that it needs in the memo.
  return (await pool.attempt("prove", position, guess)) ?? undefined;
}

/** As `proveGuess`, but it soon gives up. Each round is more patient. */
export function proveIfQuick(
  pool: Pool,
  position: Position,
  guess: string,
  round: number,
  tell?: (done: number) => void,
): Promise<Found | undefined> {
  return proveGuess(pool.within(QUICK_WORK * 2 ** round), position, guess, tell);
}

/** Searches each bucket of the leader's guess more widely, and keeps the better of two trees. */
export async function improveLeader(
  pool: Pool,
  position: Position,
  drafts: Drafts,
  beamWidth: number,
): Promise<void> {
  const { lexicon } = pool;
  const [leader] = drafts.leaders;
  let tree = leader.tree ?? (await pool.attempt("draftedTree", position, [leader.guess]));
  if (!tree) return;
  const buckets = [...outcomesOf(lexicon, position, leader.guess).entries()]
    .filter(([, { candidates }]) => candidates.length > 2)
    .sort(([, a], [, b]) => b.candidates.length - a.candidates.length);
  const totalOf = (own: Tree): number => summaryOf(lexicon, own).total;
  const work = (SECOND * beamWidth) / 4;
  await pool.map(buckets, async ([i, bucket]) => {
    const found = await pool.upTo(work).attempt("draft", bucket, beamWidth);
    const wider = found && (await pool.attempt("draftedTree", bucket, [found.guess], beamWidth));
    const [pattern, branch] = tree!.branches[i];
    if (!wider || totalOf(wider) >= totalOf(branch)) return;
    tree = { ...tree!, branches: tree!.branches.with(i, [pattern, wider]) };
    drafts.add(pool, [draftOf(lexicon, tree)]);
  });
  drafts.add(pool, [draftOf(lexicon, tree)]);
}

/** What one guess totals. */
export async function valueGuess(
  pool: Pool,
  position: Position,
  guess: string,
  watch?: Watcher,
  drafts: Drafts = new Drafts(position, only(guess), watch),
): Promise<GuessValue> {
  while (drafts.leaders.length === 0 && !drafts.impossible) {
    await drafts.round(pool, 1);
    if (pool.isSpent) break;
  }
  if (drafts.leaders.length === 0)
    return noValue(guess, drafts.impossible ? "impossible" : "unknown");

  const soFar = (): GuessValue => guessValue(pool.lexicon, position, drafts.leaders[0], false);
  const tell = (done: number): void => watch?.(done, soFar());
  let proved = await proveIfQuick(pool, position, guess, 0, tell);
  for (let beamWidth = 4, last = Infinity; !proved && soFar().total! < last; beamWidth *= 4) {
    last = soFar().total!;
    await improveLeader(pool, position, drafts, beamWidth);
  }
  proved ??= await proveGuess(pool, position, guess, tell);
  return proved ? guessValue(pool.lexicon, position, proved, true) : soFar();
}

/** The work that `draftEach` gives a guess. */
const DRAFT_WORK = SECOND;

/** Quick strategies for many guesses. One that is slow to draft is `unknown`. */
export async function draftEach(
  pool: Pool,
  position: Position,
  guesses: readonly string[],
): Promise<GuessValue[]> {
  const drafts = new Map<string, Found | null | undefined>();
  const batch = { guesses, beamWidth: 1, work: DRAFT_WORK };
  await draftInBatches(pool, position, batch, ({ guess, value }) => drafts.set(guess, value));
  return pool.map(guesses, async (guess) => {
    let found = drafts.get(guess);
    // With no guess limit a draft never backs up, so it is made even out of time.
    if (position.turns === Infinity) found ??= await pool.run("draft", position, 1, guess);
    if (found) return guessValue(pool.lexicon, position, found, false);
    return noValue(guess, found === null ? "impossible" : "unknown");
  });
}

/** Proves each result that is not settled, a guess to a thread, while there is time. */
export function proveEach(
  pool: Pool,
  position: Position,
  results: readonly GuessValue[],
): Promise<GuessValue[]> {
  return pool.map(results, async (result) => {
    if (isSettled(result)) return result;
    const value = await pool.attempt("prove", position, result.guess);
    if (value === undefined) return result;
    return value
      ? guessValue(pool.lexicon, position, value, true)
      : noValue(result.guess, "impossible");
  });
}

/** What each of many guesses totals. All are drafted before any is proved. */
export async function valueGuesses(
  pool: Pool,
  position: Position,
  guesses: readonly string[],
): Promise<GuessValue[]> {
  return proveEach(pool, position, await draftEach(pool, position, guesses));
}

/** Adds the strategy, in which any `fixed` words follow the guess. A best-found total becomes that of its tree. */
export async function withTree(
  pool: Pool,
  position: Position,
  result: GuessValue & Partial<ValueWithTree>,
  fixed: readonly string[] = [],
): Promise<ValueWithTree> {
  const { guess, status, total, worst, tree } = result;
  const opening = [guess, ...fixed];
  if (total === null || worst === null) return { ...result, tree: null };
  if (tree) return { ...result, tree };
  if (status === "proved") {
    return { ...result, tree: await pool.run("provedTree", position, opening, worst) };
  }
  return valueOfTree(pool.lexicon, position, await pool.run("draftedTree", position, opening));
}
