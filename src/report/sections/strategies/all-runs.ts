import { OPTIMAL } from "../../../strategy/strategy.ts";
import { REPORT_MODES } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { searchPerfect } from "../perfect/search.ts";
import { type Run, runOf } from "./run.ts";
import { simulateRules } from "./simulations.ts";

/** The rules of thumb, and after them in each mode the optimal strategy, if there is exact search. */
export async function allRuns(report: Report): Promise<Run[]> {
  const { runs } = await report.once(simulateRules);
  const perfect = await report.once(searchPerfect);
  return REPORT_MODES.flatMap((mode) => {
    const rules = runs.filter((run) => run.mode === mode);
    const optimal = perfect?.[mode].optimal;
    return optimal ? [...rules, runOf(report, OPTIMAL, mode, optimal.tree, optimal.status)] : rules;
  });
}
