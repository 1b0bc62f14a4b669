// What the page calls each strategy. Files, programs and the terminal use the ids.
import type { Status } from "../engine/search/values.ts";
import type { Heuristic } from "../strategy/heuristics.ts";
import type { Described, OPTIMAL } from "../strategy/strategy.ts";
import type { Run } from "../study/runs.ts";
import { listOf } from "../text/prose.ts";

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

interface Named {
  readonly strategy: Described;
  readonly status?: Status | null;
}

/** A user's strategy goes by its id. */
export function nameOf({ strategy, status }: Named): string {
  return status === "best-found" ? "Best play found" : (NAMES.get(strategy.id) ?? strategy.id);
}

export function descriptionOf({ strategy, status }: Named): string {
  if (status === "best-found") return "never loses, but may not be the quickest";
  return strategy.description + (strategy.id === "random" ? ", so this is one run of many" : "");
}

/** In quotes, as a name is a phrase. */
export function namesOf(runs: readonly Run[]): string {
  return listOf(runs.map((run) => `“${nameOf(run)}”`));
}
