import { TIE } from "../../../strategy/scores.ts";
import { planOf, type Plans, savedBy } from "../../../study/plans/compare.ts";
import { isBestTry, type PlanId, type Priced } from "../../../study/plans/plans.ts";
import { count, fixed, percent, signed } from "../../../text/prose.ts";
import type { Chart } from "../../charts/chart.ts";
import { bars } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";

const PLAN_NAMES: Readonly<Record<PlanId, string>> = {
  nothing: "No plan",
  opener: "An opener",
  pair: "A fixed pair",
  triple: "A fixed triple",
  "pocket-rule": "A pocket rule",
  "hard-rule": "A hard-mode rule",
  "crib-sheet": "The crib sheet",
  perfect: "Perfect play",
};

export function planName(plan: Priced): string {
  if (plan.id !== "perfect" || plan.optimal!.status === "proved") return PLAN_NAMES[plan.id];
  return isBestTry(plan) ? "The best try" : "Best play found";
}

function claimOf(plans: Plans): string {
  const [opener, perfect] = [planOf(plans, "opener")!, planOf(plans, "perfect")];
  const [first, all] = [opener, perfect ?? opener].map((plan) => savedBy(plans, plan));
  if (first < TIE) return "No opener saves anything on this list.";
  return all > first + TIE
    ? `One good opener gets you ${percent(first / all)} of the way to ${perfect!.optimal!.status === "proved" ? "perfect play" : "the best play found"}, which has ${count(perfect!.wordsToRemember, "word")} to learn.`
    : `One good opener saves ${fixed(100 * first, 0)} guesses in 100 games.`;
}

export function plansChart(plans: Plans): Chart {
  const chosen = plans.recommended;
  const rows = plans.all.slice(1).map((plan) => {
    const saved = 100 * savedBy(plans, plan);
    return {
      label: `${planName(plan)} (${plan.wordsToRemember})`,
      value: saved,
      series: plan === chosen ? "recommended" : saved < 0 ? "slower" : "other",
      text: fixed(saved, 0),
      tip: `${planName(plan)}: ${count(plan.wordsToRemember, "word")}, ${signed(saved, 1)} guesses saved in 100 games`,
    };
  });
  const card = chosen.id === "nothing" ? "" : " The amber one is recommended.";
  return bars(rows, {
    claim: claimOf(plans),
    key: `Each is compared with no plan: any word that fits, from the first guess on.${card}`,
    x: "guesses saved in 100 games",
    y: "plan (words to learn)",
    colours: { recommended: COLOURS.amber, other: COLOURS.green, slower: COLOURS.red },
    legend: false,
  });
}
