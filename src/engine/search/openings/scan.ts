import type { Measure, Partner } from "../../host/opening-calls.ts";
import type { Query } from "../../pool/openings.ts";
import type { Pool } from "../../pool/pool.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Shares the items among the threads in so many runs each. Null if time runs out. */
export async function inRuns<Item, Result>(
  pool: Pool,
  items: readonly Item[],
  ask: (run: readonly Item[]) => Promise<readonly Result[] | undefined>,
): Promise<Result[] | null> {
  const size = Math.ceil(items.length / (pool.size * RUNS_PER_THREAD));
  const starts = [...items.keys()].filter((i) => i % size === 0);
  const results = await pool.map(starts, (start) => ask(items.slice(start, start + size)));
  return results.includes(undefined) ? null : results.flatMap((run) => run!);
}

const RUNS_PER_THREAD = 3;

/** The partners for each query. Null if time runs out. */
export function scan(
  pool: Pool,
  { position, numbers }: Vocabulary,
  measure: Measure,
  queries: readonly Query[],
): Promise<Partner[][] | null> {
  return inRuns(pool, queries, (run) => pool.attempt("partners", position, numbers, measure, run));
}
