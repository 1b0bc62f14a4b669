import { median } from "d3-array";
import { partition } from "../../src/game/position.ts";
import { rankOpeners } from "../../src/index.ts";
import { available, lexiconOf, ORIGINAL } from "./lists.ts";
import { check, REPEATS, row } from "./measure.ts";

/** The opener table on one thread: the kernel, set-up and sorting included, and the plain scorer. */
export async function benchKernel(): Promise<void> {
  if (!available(ORIGINAL)) return;
  const lexicon = lexiconOf(ORIGINAL);
  const start = performance.now();
  const plain = new Map(
    lexicon.guesses.map((guess) => [guess, partition(lexicon, guess, lexicon.answers).size]),
  );
  const slow = performance.now() - start;

  const times: number[] = [];
  for (let run = 0; run < REPEATS; run++) {
    const begin = performance.now();
    const openers = await rankOpeners(lexicon);
    times.push(performance.now() - begin);
    for (const { guess, buckets } of openers)
      check(`The buckets of ${guess}`, buckets, plain.get(guess));
  }
  const fast = median(times)!;
  row(
    "Opener table, 2,315 × 12,972",
    `${fast.toFixed(0)} ms; plain ${slow.toFixed(0)} ms; ${(slow / fast).toFixed(0)} times`,
  );
}
