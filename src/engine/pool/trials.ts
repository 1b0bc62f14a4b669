// Tasks that work through many guesses in one position, and report back every so often.
import type { Position } from "../../game/position.ts";
import { NEVER } from "../host/instance.ts";
import { type Found, type Kernel, SECOND } from "../host/kernel.ts";
import { Leaderboard, type Wanted } from "../host/leaderboard.ts";

/** The work after which a task reports back. */
const REPORT_WORK = SECOND / 15;

/** Gives results for the first few items, and for one at least. */
export function forAWhile<Item, Result>(
  kernel: Kernel,
  items: readonly Item[],
  each: (item: Item) => Result,
): Result[] {
  const enough = kernel.work + REPORT_WORK;
  const results: Result[] = [];
  while (results.length < items.length && kernel.work < enough) {
    results.push(each(items[results.length]));
  }
  return results;
}

/** Lowers the worst case as far as it goes without raising the total. */
export function tighten(kernel: Kernel, found: Found): Found {
  for (;;) {
    const shallower = kernel.least(found.guess, found.total + 1, found.worst - 1);
    if (!shallower) return found;
    found = shallower;
  }
}

/** The total that a guess had to get below, and its best strategy if it did. */
export interface Trial {
  readonly limit: number;
  readonly found: Found | null;
}

/** Tries a guess in the open position, and puts it on the board if it belongs there. */
export function tryGuess(kernel: Kernel, board: Leaderboard, guess: string, bound: number): Trial {
  const limit = board.limitFor(guess, bound);
  // With nothing to beat, a draft is the quickest way to learn that it can't always win.
  const mayWin = limit > 0 && (limit < NEVER || kernel.draft(1, guess));
  const least = mayWin ? kernel.least(guess, limit) : null;
  const found = least && board.wantsTies ? tighten(kernel, least) : least;
  if (found) board.add([found]);
  return { limit, found };
}

/** Tries guesses against the leaders that are `known` so far. */
export function trial(
  kernel: Kernel,
  position: Position,
  guesses: readonly { guess: string; bound: number }[],
  wanted: Wanted,
  known: readonly Found[],
): Trial[] {
  const board = new Leaderboard(kernel.open(position).prepare().lexicon, position, wanted, known);
  return forAWhile(kernel, guesses, ({ guess, bound }) => tryGuess(kernel, board, guess, bound));
}

export interface Batch {
  readonly guesses: readonly string[];
  readonly beamWidth: number;
  /** The most that any one guess may take. */
  readonly work: number;
}

/** For one guess of a batch. The value is undefined if it would have taken too much work. */
export interface Outcome<T> {
  readonly guess: string;
  readonly value: T | undefined;
  readonly work: number;
}

function workThrough<T>(kernel: Kernel, batch: Batch, each: (guess: string) => T): Outcome<T>[] {
  return forAWhile(kernel, batch.guesses, (guess) => {
    const start = kernel.work;
    const value = kernel.within(batch.work, () => each(guess));
    return { guess, value, work: kernel.work - start };
  });
}

/** A strategy for each guess, or null if it can't always win. */
export function drafts(kernel: Kernel, position: Position, batch: Batch): Outcome<Found | null>[] {
  kernel.open(position);
  return workThrough(kernel, batch, (guess) => kernel.draft(batch.beamWidth, guess));
}

/** The weight that each guess loses, if that is below the limit; or else the limit or more. */
export function losses(
  kernel: Kernel,
  position: Position,
  batch: Batch,
  limit: number,
): Outcome<number>[] {
  kernel.open(position).prepare();
  return workThrough(kernel, batch, (guess) => kernel.lostAfter(guess, batch.beamWidth, limit));
}
