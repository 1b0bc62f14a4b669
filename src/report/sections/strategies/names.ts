// What the page calls each strategy. Files, programs and the terminal use the ids.
import type { Status } from "../../../engine/search/valued.ts";
import type { Heuristic } from "../../../strategy/heuristics.ts";
import type { Described, OPTIMAL } from "../../../strategy/strategy.ts";

export const NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    random: "Any word that fits",
    hopeful: "Always hope",
    splitter: "Always split",
    "threshold-4": "Split, then hope",
    minimax: "Play safe",
    "most-buckets": "Most buckets",
    optimal: "Perfect play",
  } satisfies Record<Heuristic | typeof OPTIMAL.id, string>),
);

/** A user's strategy goes by its id. */
export function nameOf({
  strategy,
  status,
}: {
  strategy: Described;
  status?: Status | null;
}): string {
  return status === "best-found" ? "Best play found" : (NAMES.get(strategy.id) ?? strategy.id);
}
