import { TIE } from "../../../strategy/scores.ts";
import { count, fixed, percent, signed } from "../../../text/numbers.ts";
import type { Chart } from "../../charts/chart.ts";
import { bars } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import { planOf, recommended, savedBy } from "./advice.ts";
import type { Ladder } from "./ladder.ts";
import { nameOf } from "./plans.ts";

export const PLANS_CHART = "plans";

function claimOf(ladder: Ladder): string {
  const [opener, perfect] = [planOf(ladder, "opener")!, planOf(ladder, "perfect")];
  const [first, all] = [opener, perfect ?? opener].map((plan) => savedBy(ladder, plan));
  if (first < TIE) return "No opener saves anything on this list.";
  return all > first + TIE
    ? `One good opener gets you ${percent(first / all)} of the way to ${perfect!.optimal!.status === "proved" ? "perfect play" : "the best play found"}, which has ${count(perfect!.wordsToRemember, "word")} to learn.`
    : `One good opener saves ${fixed(100 * first, 0)} guesses in 100 games.`;
}

export function plansChart(ladder: Ladder): Chart {
  const chosen = recommended(ladder);
  const rows = ladder.plans.slice(1).map((plan) => {
    const saved = 100 * savedBy(ladder, plan);
    return {
      label: `${nameOf(plan)} (${plan.wordsToRemember})`,
      value: saved,
      series: plan === chosen ? "recommended" : saved < 0 ? "slower" : "other",
      text: fixed(saved, 0),
      tip: `${nameOf(plan)}: ${count(plan.wordsToRemember, "word")}, ${signed(saved, 1)} guesses saved in 100 games`,
    };
  });
  const chart = bars(PLANS_CHART, claimOf(ladder), rows, {
    x: "guesses saved in 100 games",
    y: "plan (words to learn)",
    colours: { recommended: COLOURS.amber, other: COLOURS.green, slower: COLOURS.red },
    legend: false,
  });
  const card = chosen.id === "nothing" ? "" : " The amber one is recommended.";
  return {
    ...chart,
    key: `Each is compared with no plan: any word that fits, from the first guess on.${card}`,
  };
}
