import { pathsFor } from "../../paths.ts";
import type { ReportSection } from "../../report.ts";
import { planFinding } from "./advice.ts";
import { PLANS_CHART } from "./chart.ts";
import { climbLadder } from "./ladder.ts";
import { planTables } from "./tables.ts";
import { rankByTwoSteps } from "./two-step.ts";
import { Memorising } from "./view.tsx";

export const memorisingSection: ReportSection = {
  id: "memorising",
  title: "What is worth memorising?",
  paths: () => pathsFor(Object.keys(planTables(null, [])), [PLANS_CHART]),
  async compute(report) {
    const { lexicon, pool, show } = report;
    if (pool.whyNoSearch !== null || lexicon.answers.length === 1) {
      const text =
        pool.whyNoSearch === null
          ? `One word: the answer is always ${show(lexicon.answers[0])}.`
          : `Plans were left out, as they need what exact search needs: ${pool.whyNoSearch}.`;
      return { body: <p class="lead">{text}</p>, tables: planTables(null, []) };
    }
    const [ladder, twoSteps] = await Promise.all([climbLadder(report), rankByTwoSteps(report)]);
    return {
      body: <Memorising report={report} ladder={ladder} twoSteps={twoSteps} />,
      findings: [planFinding(report, ladder)],
      tables: planTables(ladder, twoSteps),
    };
  },
};
