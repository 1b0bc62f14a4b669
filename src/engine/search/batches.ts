import type { Position } from "../../game/position.ts";
import type { Found } from "../host/kernel.ts";
import { Pool } from "../pool/pool.ts";
import type { Batch, Outcome } from "../pool/trials.ts";

const MAX_IN_BATCH = 4096;

/**
 * Shares items among the threads in order, in batches that grow while the items are quick. `work`
 * gives a result for each of the first few items of its batch, and the rest go back in the queue.
 * It gives nothing if the pool is spent, and then this returns false. An item is skipped if it no
 * longer `matters` when its turn comes.
 */
export async function inBatches<Item>(
  pool: Pool,
  items: readonly Item[],
  work: (batch: readonly Item[]) => Promise<readonly unknown[] | undefined>,
  matters: (item: Item) => boolean = () => true,
): Promise<boolean> {
  const queue = items.toReversed();
  let size = 1;
  let isComplete = true;
  await pool.together(async () => {
    while (isComplete) {
      const batch: Item[] = [];
      while (batch.length < size && queue.length > 0) {
        const item = queue.pop()!;
        if (matters(item)) batch.push(item);
      }
      if (batch.length === 0) return;
      const done = (await work(batch))?.length ?? 0;
      isComplete &&= done > 0;
      queue.push(...batch.slice(done).reverse());
      size = Math.min(MAX_IN_BATCH, done < batch.length ? done : 2 * done);
    }
  });
  return isComplete;
}

/** Drafts each guess that still matters, and tells `hear` of each outcome. */
export function draftInBatches(
  pool: Pool,
  position: Position,
  { guesses, ...effort }: Batch,
  hear: (outcome: Outcome<Found | null>) => void,
  matters?: () => boolean,
): Promise<boolean> {
  const draft = async (guesses: readonly string[]): Promise<unknown[] | undefined> =>
    (await pool.attempt("drafts", position, { guesses, ...effort }))?.map(hear);
  return inBatches(pool, guesses, draft, matters);
}
