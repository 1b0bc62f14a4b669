import { expect, it } from "vitest";
import { searchInParallel } from "../../src/engine/search/parallel.ts";
import { Pool } from "../../src/engine/pool/pool.ts";
import { picker } from "../../scripts/bench/lists.ts";

const guesses = Array.from({ length: 300 }, (_, i) => `w${i}`);
const bounds = Int32Array.from(guesses, (_, i) => i);
const shortlist = { guesses: bounds, bounds, dominators: bounds.map(() => -1) };

/** Threads that take any time over a trial, and give any part of it back untried. */
function erraticPool(totals, pick) {
  const thread = async ({ args: [, batch] }) => {
    for (let wait = pick([0, 1, 5, 40]); wait > 0; wait--) await null;
    const value = batch
      .slice(0, pick([1, 3, 20, 300]))
      .map(({ guess }) => ({ found: { guess, total: totals[guesses.indexOf(guess)], worst: 2 } }));
    return { value, work: 1 };
  };
  return new Pool({ guesses, listed: [] }, { load: () => ({ threads: Array(4).fill(thread) }) });
}

it("leaves no open guess untried, however the threads hand work back", async () => {
  for (let seed = 1; seed <= 500; seed++) {
    const pick = picker(seed * 7919);
    const totals = Array.from(
      bounds,
      (bound) => bound + (pick(bounds) < 8 ? pick(bounds) >> 2 : 900),
    );
    const options = { wanted: { top: 1, ties: false, familiar: false }, known: [] };
    const { board } = await searchInParallel(
      erraticPool(totals, pick),
      { candidates: [] },
      shortlist,
      options,
    );
    expect(board.leaders[0].total, `seed ${seed}`).toBe(Math.min(...totals));
  }
});
