import { onTestFinished, vi } from "vitest";
import { Pool } from "../../src/engine/pool/pool.ts";
import { hasPassed } from "../../src/engine/pool/deadline.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";

/** A pool on this thread. `isLate` stands in for the clock. */
export const localPool = (lexicon, isLate, memoBytes) =>
  new Pool(lexicon, ownThread(memoBytes, isLate));

/**
 * Threads whose work drives the clock: a millisecond passes each time that the search looks at it.
 * So a time limit stops the search at the same point on any machine.
 */
export function workClock() {
  let now = 1;
  const spy = vi.spyOn(Date, "now").mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return { threads: () => ownThread(2 ** 24, (time) => (now++, hasPassed(time))), now: () => now };
}
