import { Pool } from "../../src/engine/pool/pool.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";

/** A pool on this thread. `isLate` stands in for the clock. */
export const localPool = (lexicon, isLate, memoBytes) =>
  new Pool(lexicon, ownThread(memoBytes, isLate));
