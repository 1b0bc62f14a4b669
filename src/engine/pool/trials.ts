// Tasks that work through many guesses in one position, and report back every so often.
import type { Position } from "../../game/position.ts";
import { NEVER } from "../host/instance.ts";
import { type Found, type Kernel, SECOND } from "../host/kernel.ts";
import { type Goal, Leaderboard } from "../host/leaderboard.ts";

/** The work after which a trial reports back. */
export const TRIAL_WORK = SECOND / 15;

/** Guesses to try against the leaders so far. */
export interface Trial {
  readonly guesses: readonly string[];
  readonly bounds: readonly number[];
  readonly goal: Goal;
  readonly known: readonly Found[];
}

export interface TrialResult {
  /** How many of the guesses were dealt with. */
  readonly tried: number;
  /** Those with exact totals, good enough to lead when they were found. */
  readonly proved: Found[];
  /** The others that were searched, each with a total that it can't get below. */
  readonly refuted: [guess: string, limit: number][];
}

/** Lowers the worst case as far as it goes without raising the total. */
export function tighten(kernel: Kernel, found: Found): Found {
  for (;;) {
    const shallower = kernel.least(found.guess, found.total + 1, found.worst - 1);
    if (!shallower) return found;
    found = shallower;
  }
}

/** Tries a guess in the open position, for a total below the limit. */
export function tryGuess(
  kernel: Kernel,
  guess: string,
  limit: number,
  ties: boolean,
): Found | null {
  // With nothing to beat, a draft is the quickest way to learn that it can't always win.
  const found = limit < NEVER || kernel.draft(1, guess) ? kernel.least(guess, limit) : null;
  return found && ties ? tighten(kernel, found) : found;
}

export function trial(
  kernel: Kernel,
  position: Position,
  { guesses, bounds, goal, known }: Trial,
): TrialResult {
  const enough = kernel.open(position).prepare().work + TRIAL_WORK;
  const board = new Leaderboard(kernel.lexicon, position, goal, known);
  const proved: Found[] = [];
  const refuted: TrialResult["refuted"] = [];
  let tried = 0;
  for (; tried < guesses.length && kernel.work < enough; tried++) {
    const guess = guesses[tried];
    const limit = board.limitFor(guess, bounds[tried]);
    if (limit === 0) continue;
    const found = tryGuess(kernel, guess, limit, goal.ties);
    if (found) {
      proved.push(found);
      board.add([found]);
    } else {
      refuted.push([guess, limit]);
    }
  }
  return { tried, proved, refuted };
}

export interface Batch {
  readonly guesses: readonly string[];
  readonly breadth: number;
  /** The most that any one guess may take. */
  readonly work: number;
}

/** For one guess of a batch. The value is undefined if it would have taken too much work. */
export interface Outcome<T> {
  readonly guess: string;
  readonly value: T | undefined;
  readonly work: number;
}

/** Gives outcomes for the first guess at least. */
function workThrough<T>(kernel: Kernel, batch: Batch, each: (guess: string) => T): Outcome<T>[] {
  const enough = kernel.work + TRIAL_WORK;
  const outcomes: Outcome<T>[] = [];
  for (const guess of batch.guesses) {
    const start = kernel.work;
    if (start >= enough) break;
    const value = kernel.within(batch.work, () => each(guess));
    outcomes.push({ guess, value, work: kernel.work - start });
  }
  return outcomes;
}

/** A strategy for each guess, or null if it can't always win. */
export function drafts(kernel: Kernel, position: Position, batch: Batch): Outcome<Found | null>[] {
  kernel.open(position);
  return workThrough(kernel, batch, (guess) => kernel.draft(batch.breadth, guess));
}

/** The weight that each guess loses, if that is below the limit; or else the limit or more. */
export function losses(
  kernel: Kernel,
  position: Position,
  batch: Batch,
  limit: number,
): Outcome<number>[] {
  kernel.open(position).prepare();
  return workThrough(kernel, batch, (guess) => kernel.lostAfter(guess, batch.breadth, limit));
}
