import { OPTIMAL, type Strategy } from "../../strategy/strategy.ts";
import type { Summary } from "../../strategy/tree.ts";
import { bestRules, findRun, hopeAndSplit } from "../../study/runs.ts";
import { chance, count, fixed, guesses, inGames, isUnfelt, whole } from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import type { Finding } from "../section.ts";

/** To follow a number of lost games, which alone misleads where answers have weights. */
function lossChance({ games, weight, failures, winChance }: Summary): string {
  return weight > games && failures > 0 ? ` (a chance of ${chance(1 - winChance)})` : "";
}

export function splitFinding({ options, show, runs }: Report<"runs">): ReportFinding {
  const [hope, split] = hopeAndSplit(runs).map(({ summary }) => summary!);
  const losses =
    hope.failures + split.failures > 0
      ? ` Hoping loses ${count(hope.failures, "game")}${lossChance(hope)} and splitting ${whole(split.failures)}${lossChance(split)}.`
      : "";
  const detail = `After ${show(options.opener)}, always guessing a candidate takes ${fixed(hope.mean, 3)} guesses on average and ${hope.worst} at worst. Playing the most informative word, candidate or not, takes ${fixed(split.mean, 3)} and ${split.worst}.${losses}`;
  const stick = "Stick to words that could be the answer";
  if (split.winChance < hope.winChance) {
    const text = `That wins ${chance(hope.winChance)} of games within the guess limit. Spending turns on testing letters wins ${chance(split.winChance)}.`;
    return { headline: stick, text, detail };
  }
  const saved = isUnfelt(hope.mean - split.mean) ? 0 : hope.mean - split.mean;
  const isSafer = split.worst < hope.worst;
  const safer = `cuts the longest game from ${guesses(hope.worst)} to ${split.worst}`;
  if (saved > 0 || (saved === 0 && isSafer)) {
    const gains = [saved > 0 ? `saves ${inGames(saved)}` : [], isSafer ? safer : []].flat();
    const text = `Pick the word that best tells the rest apart, even if it can't be the answer. Compared with never doing so, that ${gains.join(", and ")}.`;
    return { headline: "When stuck, spend a turn testing letters", text, detail };
  }
  if (saved === 0)
    return { headline: "Hoping and splitting come out level", text: detail, offPage: true };
  const text = `Spending turns on testing letters costs ${inGames(saved)} here${isSafer ? `, though it ${safer}` : ""}.`;
  return { headline: stick, text, detail };
}

/** How a user's strategy does beside the best of the built-in ones, and beside perfect play. */
export function ownFinding(
  { options, show, strategies, runs }: Report<"runs">,
  own: Strategy,
): Finding {
  const normal = findRun(runs, own, "normal").summary!;
  const { mean, worst, failures } = normal;
  const hard = findRun(runs, own, "hard").summary!;
  const [best] = bestRules(
    runs.filter((run) => !strategies.some((each) => each === run.strategy)),
    "normal",
  );
  const optimal = runs.find((run) => run.strategy === OPTIMAL && run.mode === "normal");
  const losses =
    failures > 0 ? `, and it loses ${count(failures, "game")}${lossChance(normal)}` : "";
  const perfect = optimal?.summary
    ? ` ${optimal.status === "proved" ? "Perfect play" : "The best play found"} takes ${fixed(optimal.summary.mean, 3)}.`
    : "";
  return {
    headline: `Your strategy “${own.id}” takes ${fixed(mean, 3)} guesses a game`,
    text: `That is from ${show(options.opener)} in normal mode; in hard mode it takes ${fixed(hard.mean, 3)}. Its longest normal game is ${guesses(worst)}${losses}. The lowest mean of a built-in rule is ${fixed(best.summary!.mean, 3)}.${perfect}`,
  };
}
