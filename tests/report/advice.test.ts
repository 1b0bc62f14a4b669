import { expect, it } from "vitest";
import { testSplitAtFour } from "../../src/study/advice.ts";
import { HOPEFUL } from "../../src/strategy/heuristics.ts";

// `tests/released/advice.test.ts` has the other verdicts. No small list is known to give "partly".
it.each([
  [3100, 3095, "holds"],
  [3100, 3080, "partly"],
  [3200, 3080, "fails"],
])(
  "in 1,000 games that hoping takes 3,200 for, a rule total of %i against a best of %i %s",
  (rule, best, verdict) => {
    const summary = (total) => ({ total, mean: total / 1000, worst: 6, winChance: 1 });
    const runs = [{ strategy: HOPEFUL, mode: "normal", summary: summary(3200) }];
    const thresholds = [best, rule].map((total, i) => ({
      threshold: i + 2,
      mode: "normal",
      ...summary(total),
    }));
    expect(testSplitAtFour({ runs, thresholds }).verdict).toBe(verdict);
  },
);
