// Exact answers, or the best so far when time runs out. Every search drafts first and proves after.
import { outcomesOf, type Position } from "../game/position.ts";
import { lengthsOf, summarise } from "../strategy/lengths.ts";
import type { Tree } from "../strategy/tree.ts";
import { contest, type Leader } from "./contest.ts";
import { type Crew, STOPPED } from "./crew.ts";
import { NEVER } from "./instance.ts";
import type { Found, Shortlist } from "./kernel.ts";
import { standingIn } from "./standing.ts";
import { BREADTH } from "./tasks.ts";

export type Status = "proved" | "best-found" | "impossible" | "unknown";

/** What a guess totals. The figures are null if the status is `impossible` or `unknown`. */
export interface Valued {
  readonly guess: string;
  readonly status: Status;
  readonly total: number | null;
  readonly worst: number | null;
}

export interface Planned extends Valued {
  readonly tree: Tree | null;
}

export interface Ranking {
  /** Of the order. A guess can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly Valued[];
}

/** Hears the best so far, and the share of the work that is done. */
export type Watcher = (best: readonly Valued[], done: number) => void;

export interface RankOptions {
  readonly top?: number;
  /** Which legal guesses take part. */
  readonly among?: (word: string) => boolean;
  readonly watch?: Watcher;
}

/** Smaller buckets are not worth a task. */
const LEAST_APART = 8;
/** Larger ones are worth all threads. */
const LEAST_SHARED = 100;
/** Guesses drafted beyond those to be ranked. */
const SPARE_DRAFTS = 3;

function valued({ guess, total, worst }: Found, proved: boolean): Valued {
  return { guess, status: proved ? "proved" : "best-found", total, worst };
}

function unvalued(guess: string, status: Status): Valued {
  return { guess, status, total: null, worst: null };
}

/** With no guess limit, the narrowest draft never backs up, so it is made even out of time. */
async function draft(
  crew: Crew,
  position: Position,
  guess?: string,
): Promise<Found | null | typeof STOPPED> {
  const found = await crew.hurry("draft", position, BREADTH, guess);
  return found === STOPPED && position.turns === Infinity
    ? crew.run("draft", position, 1, guess)
    : found;
}

function restrict(shortlist: Shortlist, keep: (word: number) => boolean): Shortlist {
  const kept = Array.from(shortlist.guesses, keep);
  const pick = (values: Int32Array): Int32Array => values.filter((_, i) => kept[i]);
  const { guesses, bounds, covers } = shortlist;
  return { guesses: pick(guesses), bounds: pick(bounds), covers: pick(covers) };
}

/** The best guesses in a position. */
export async function rankGuesses(
  crew: Crew,
  position: Position,
  { top = 1, among, watch }: RankOptions = {},
): Promise<Ranking> {
  const words = crew.lexicon.guesses;
  const order = standingIn(position.candidates);
  const all = await crew.run("shortlist", position);
  const shortlist = among ? restrict(all, (word) => among(words[word])) : all;

  const promising = Array.from(shortlist.guesses.subarray(0, top + SPARE_DRAFTS));
  const drafts = await crew.map(promising, (word) => draft(crew, position, words[word]));
  const drafted = drafts
    .filter((found) => found !== null && found !== STOPPED)
    .map((found): Leader => ({ ...found, proved: false }))
    .sort(order)
    .slice(0, top);
  const show = (leaders: readonly Leader[]): Valued[] =>
    leaders.map((leader) => valued(leader, leader.proved));
  watch?.(show(drafted), 0);

  const { leaders, finished } = await contest(crew, position, shortlist, {
    top,
    ties: true,
    leaders: drafted,
    onProgress: watch && ((best, done) => watch(show(best), done)),
  });
  const [withLeaders, without]: Status[] = finished
    ? ["proved", "impossible"]
    : ["best-found", "unknown"];
  return { status: leaders.length > 0 ? withLeaders : without, ranking: show(leaders) };
}

/** Leaves a position's least total in the memo, with every thread trying guesses. */
async function settleTogether(
  crew: Crew,
  position: Position,
  drafted: Found,
  onProgress: (done: number) => void,
): Promise<void> {
  const shortlist = await crew.attempt("shortlist", position);
  if (shortlist === STOPPED) return;
  const { leaders, finished } = await contest(crew, position, shortlist, {
    top: 1,
    ties: false,
    leaders: [{ ...drafted, proved: false }],
    onProgress: (_, done) => onProgress(done),
  });
  await crew.run("conclude", position, leaders[0], finished);
}

/** What one guess totals, with all threads at work on its buckets. */
export async function valueGuess(
  crew: Crew,
  position: Position,
  guess: string,
  watch?: Watcher,
): Promise<Valued> {
  const sizeOf = ({ candidates }: Position): number => candidates.length;
  const buckets = outcomesOf(crew.lexicon, position, guess)
    .filter((bucket) => sizeOf(bucket) >= LEAST_APART)
    .sort((a, b) => sizeOf(a) - sizeOf(b));

  // 1. Draft, small buckets first: a trap is quickest to prove there.
  const drafts = new Map<Position, Found>();
  let trapped = false;
  await crew.map(buckets, async (bucket) => {
    const found = trapped ? null : await draft(crew, bucket);
    if (found === null) trapped = true;
    else if (found !== STOPPED) drafts.set(bucket, found);
  });
  const drafted = trapped ? null : await draft(crew, position, guess);
  if (drafted === null) return unvalued(guess, "impossible");
  if (drafted === STOPPED) return unvalued(guess, "unknown");

  // 2. Fill the memo with the buckets' totals. The time a bucket takes grows about as its cube.
  const effort = (bucket: Position): number => sizeOf(bucket) ** 3;
  const whole = buckets.reduce((sum, bucket) => sum + effort(bucket), 1);
  let spent = 0;
  const report = (partial: number): void =>
    watch?.([valued(drafted, false)], (spent + partial) / whole);
  report(0);
  const isShared = (bucket: Position): boolean => sizeOf(bucket) >= LEAST_SHARED;
  await crew.map(buckets.filter((bucket) => !isShared(bucket)).reverse(), async (bucket) => {
    await crew.attempt("settle", bucket);
    spent += effort(bucket);
    report(0);
  });
  for (const bucket of buckets.filter(isShared)) {
    const start = drafts.get(bucket);
    if (start) await settleTogether(crew, bucket, start, (done) => report(done * effort(bucket)));
    spent += effort(bucket);
  }

  // 3. The proof itself, which now finds nearly all that it needs in the memo.
  const proved = await crew.attempt("prove", position, guess);
  return proved === STOPPED ? valued(drafted, false) : valued(proved!, true);
}

/** What each of many guesses totals, a guess to a thread. `onStep` is called twice for each. */
export async function valueGuesses(
  crew: Crew,
  position: Position,
  guesses: readonly string[],
  onStep?: () => void,
): Promise<Valued[]> {
  const drafts = await crew.map(guesses, async (guess) => {
    const drafted = await draft(crew, position, guess);
    onStep?.();
    return { guess, drafted };
  });
  return crew.map(drafts, async ({ guess, drafted }) => {
    const proved = drafted && (await crew.attempt("prove", position, guess));
    onStep?.();
    if (proved === null) return unvalued(guess, "impossible");
    if (proved !== STOPPED) return valued(proved, true);
    return drafted && drafted !== STOPPED ? valued(drafted, false) : unvalued(guess, "unknown");
  });
}

/** Adds the strategy. A best-found total becomes that of the best tree that the memo now knows. */
export async function withTree(crew: Crew, position: Position, result: Valued): Promise<Planned> {
  const { guess, status, total, worst } = result;
  if (total === null || worst === null) return { ...result, tree: null };
  if (status === "proved") {
    return { ...result, tree: await crew.run("provedTree", position, { guess, total, worst }) };
  }
  const tree = await crew.run("draftedTree", position, guess);
  const summary = summarise(lengthsOf(tree));
  return { guess, status, total: summary.total, worst: summary.worst, tree };
}

/** Sorts results as a ranking does, those without a total last. */
export function inOrder<T extends Valued>(position: Position, results: readonly T[]): T[] {
  const order = standingIn(position.candidates);
  const found = ({ guess, total, worst }: T): Found => ({
    guess,
    total: total ?? NEVER,
    worst: worst ?? 0,
  });
  return [...results].sort((a, b) => order(found(a), found(b)));
}
