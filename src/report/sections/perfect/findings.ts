import { leadOf, type Recommendation } from "../../../engine/search/valued.ts";
import { meanOf } from "../../../game/chance.ts";
import { byFamiliarity } from "../../../game/familiar.ts";
import type { Speller } from "../../../game/speller.ts";
import { agree, listOf } from "../../../text/lists.ts";
import { amount, count, fixed, guesses, inGames, whole } from "../../../text/numbers.ts";
import type { ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import type { Finding } from "../../section.ts";
import { bestRules, type Run } from "../strategies/run.ts";
import { noWinFinding } from "./fairness.ts";
import type { Perfect } from "./search.ts";

/** Empty unless the best opener is a rare word, and a familiar one is known that is not as good. */
export function besideSentence({ show }: Speller, recommendation: Recommendation): string {
  const { lead, beside } = leadOf(recommendation)!;
  if (!beside) return "";
  const found = recommendation.status === "proved" ? "" : " found";
  const isFact = lead.status === "proved" && beside.status === "proved";
  return ` The best familiar opener${found}, ${show(beside.guess)}, is ${inGames(beside.mean! - lead.mean!)} behind${isFact ? "" : " with the best strategy found"}.`;
}

/** `inMode` is empty where the sentence before has named the mode. */
export function bestOpenerFinding(
  report: Report,
  perfect: Perfect,
  mode: ReportMode,
  inMode: string = ` in ${mode} mode`,
): Finding {
  const { status, moreTies } = perfect[mode];
  const best = leadOf(perfect[mode])?.lead;
  const { show, wordList, lexicon } = report;
  if (!best) return noWinFinding(report, perfect, mode);

  const word = show(best.guess);
  const level =
    perfect[mode].best!.total === best.total
      ? [perfect[mode].best!.guess, ...perfect[mode].ties]
      : [];
  const ties = level.filter((guess) => guess !== best.guess).sort(byFamiliarity(lexicon));
  const beside = besideSentence(report, perfect[mode]);
  const play = best.status === "proved" ? "Played perfectly" : "With the best strategy found";
  const result = `${play}${inMode}, it wins in ${fixed(best.mean!, 3)} guesses on average, and ${best.worst} at worst.`;
  const equal = ties.length
    ? ` ${wordList(ties, 3)} ${agree(ties, "has", "have")} the same total${moreTies ? ", and others may too" : ""}.`
    : "";
  if (status === "proved") {
    const proof = `An exhaustive search of ${count(lexicon.guesses.length, "opener")} proves that none does better.`;
    const headline = `${word} is ${ties.length ? "a" : "the"} best opener`;
    return { headline, text: `${result} ${proof}${equal}${beside}` };
  }
  const scope =
    "There was no time to rule out every other opener, which a longer time limit would do.";
  return {
    headline: `${word} is the best opener found`,
    text: `${result} ${scope}${equal}${beside}`,
  };
}

/** The normal mode must have a best opener. */
export function perfectTakeaway(report: Report, { normal }: Perfect): Finding {
  const { lexicon, show } = report;
  const { lead } = leadOf(normal)!;
  const isProved = normal.status === "proved";
  const isTied = normal.ties.length > 0 || lead.guess !== normal.best!.guess;
  const best = `${show(lead.guess)} is ${isTied && isProved ? "a" : "the"} best opener`;
  const familiar = besideSentence(report, normal);
  return {
    headline: `${isProved ? "Even perfect play" : "The best play found"} takes ${fixed(lead.mean!, 1)} guesses a game`,
    text: isProved
      ? `For a player who never slips, ${best}, as a search of all ${count(lexicon.guesses.length, "word")} proves.${familiar}`
      : `For a player who never slips, ${best} found.${familiar}`,
  };
}

export function ruleOfThumbFindings(
  { lexicon, show }: Report,
  perfect: Perfect,
  runs: readonly Run[],
): Finding[] {
  const { optimal } = perfect.normal;
  if (optimal.status !== "proved") return [];
  const best = bestRules(runs, "normal");
  const { total, games, mean } = best[0].summary!;
  const gap = total - optimal.total!;
  if (gap < 0 || best.some((run) => run.summary!.failures > 0)) return [];
  const names = listOf(best.map(({ strategy }) => strategy.id));
  const [taken, least] = lexicon.weights
    ? [`${fixed(mean, 3)} guesses on average`, fixed(optimal.mean!, 3)]
    : [`${guesses(total)} for ${count(games, "game")}`, whole(optimal.total!)];
  return [
    {
      headline:
        gap === 0
          ? "A rule of thumb is enough for perfect play"
          : `A rule of thumb comes within ${amount(meanOf(lexicon, gap, lexicon.answers))} guesses of perfect`,
      text: `From ${show(optimal.guess)}, the ${names} ${agree(best, "strategy takes", "strategies take")} ${taken}. The proved least is ${least}.`,
    },
  ];
}
