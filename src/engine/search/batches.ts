import type { Attempt } from "../pool/job.ts";
import type { Pool } from "../pool/pool.ts";

const MAX_IN_BATCH = 256;

/**
 * Shares guesses among the threads in order, in batches that grow while the guesses are quick.
 * `hear` gets each outcome, and says whether more are wanted. True if every guess had one.
 */
export async function inBatches<Guess, Outcome>(
  pool: Pool,
  guesses: readonly Guess[],
  ask: (batch: readonly Guess[]) => Promise<Attempt<readonly Outcome[]>>,
  hear: (outcome: Outcome) => boolean,
): Promise<boolean> {
  const queue = [...guesses];
  let size = 1;
  let heard = 0;
  let isWanted = true;
  await pool.together(async () => {
    while (isWanted && queue.length > 0) {
      const batch = queue.splice(0, size);
      const { value: outcomes } = await ask(batch);
      if (!outcomes) return;
      queue.unshift(...batch.slice(outcomes.length));
      size = Math.min(MAX_IN_BATCH, outcomes.length * (outcomes.length < batch.length ? 1 : 2));
      heard += outcomes.length;
      for (const outcome of outcomes) if (!hear(outcome)) isWanted = false;
    }
  });
  return heard === guesses.length;
}
