import type { JSX } from "preact";
import { exampleGame } from "../../examples.ts";
import { Funnel } from "../../parts/funnel.tsx";
import { pathsFor } from "../../paths.ts";
import type { Report, ReportSection } from "../../report.ts";
import { openingAgainst, planFinding, planTakeaway, recommended } from "./advice.ts";
import { PLANS_CHART } from "./chart.ts";
import { climbLadder, type Ladder } from "./ladder.ts";
import { planTables } from "./tables.ts";
import { rankByTwoSteps } from "./two-step.ts";
import { Memorising } from "./view.tsx";

/** A game of about the usual length: by the recommended plan, or else from the report's opener. */
function pictureOf(report: Report, ladder: Ladder | null): JSX.Element | undefined {
  const { lexicon, options } = report;
  if (lexicon.answers.length === 1) return undefined;
  const path = ladder
    ? exampleGame(
        report,
        (answer) => openingAgainst(ladder, answer),
        recommended(ladder).random.mean,
      )
    : exampleGame(report, () => [options.opener], 4);
  const caption = ladder ? "One game, played by the plan below." : "One game.";
  return <Funnel lexicon={lexicon} path={path} caption={caption} />;
}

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
      return {
        body: <p class="lead">{text}</p>,
        picture: pictureOf(report, null),
        tables: planTables(null, []),
      };
    }
    const [ladder, twoSteps] = await Promise.all([climbLadder(report), rankByTwoSteps(report)]);
    return {
      body: <Memorising report={report} ladder={ladder} twoSteps={twoSteps} />,
      findings: [planFinding(report, ladder)],
      takeaways: [planTakeaway(report, ladder)],
      picture: pictureOf(report, ladder),
      tables: planTables(ladder, twoSteps),
    };
  },
};
