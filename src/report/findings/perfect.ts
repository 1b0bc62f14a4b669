// What the report says of perfect play, and of a list that can't always be won.
import { leadOf, type Recommendation } from "../../engine/search/values.ts";
import { meanOf } from "../../game/chance.ts";
import { byFamiliarity } from "../../game/familiar.ts";
import type { Speller } from "../../game/speller.ts";
import { summaryOf } from "../../strategy/tree.ts";
import type { PerfectMode } from "../../study/perfect/mode-search.ts";
import type { Perfect } from "../../study/perfect/search.ts";
import { bestRules, type Run } from "../../study/runs.ts";
import type { ReportMode } from "../../study/settings.ts";
import { agree, amount, count, fixed, guesses, inGames, listOf, whole } from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import type { Finding } from "../section.ts";
import { winText } from "../wording.ts";

const MAX_NAMED = 12;

function limitSentence({ leastLimit: { limit, least } }: PerfectMode): string {
  return least
    ? `The least limit that would do is ${guesses(limit)}.`
    : `A limit of ${guesses(limit)} would do, and a lower one was not ruled out.`;
}

/** The best try's own tree wins all the rest, which is the check. */
function removalSentence({ lexicon, wordList }: Report, { bestTry, status }: PerfectMode): string {
  const { lost } = bestTry!;
  const isProved = bestTry!.status === "proved";
  const isShortest =
    (isProved && !lexicon.weights) || (status === "impossible" && lost.length === 1);
  const claim = isShortest
    ? "That set is proved the shortest."
    : isProved
      ? "That set is proved the least likely, but a shorter one may exist."
      : "That set is not proved the shortest.";
  return `Without ${count(lost.length, "answer")} (${wordList(lost, MAX_NAMED)}), which could still be guessed, the search wins every game. ${claim}`;
}

/** The mode must have no best opener. */
function noWinFinding(report: Report, perfect: Perfect, mode: ReportMode): Finding {
  const limit = guesses(report.options.maxGuesses);
  const remedies = `${limitSentence(perfect[mode])} ${removalSentence(report, perfect[mode])}`;
  if (perfect[mode].status === "impossible") {
    return {
      headline: `No opener always wins within ${limit}`,
      text: `In ${mode} mode, it is proved that no strategy wins every game within ${limit}. ${remedies}`,
    };
  }
  return {
    headline: `No opener was found that always wins within ${limit}`,
    text: `In ${mode} mode, the search neither found a strategy that wins every game within ${limit} nor ruled one out. ${remedies}`,
  };
}

/** The mode must have a best try. */
export function bestTryFinding(
  { lexicon, show }: Report,
  perfect: Perfect,
  mode: ReportMode,
): Finding {
  const bestTry = perfect[mode].bestTry!;
  const word = show(bestTry.guess);
  const { mean } = summaryOf(lexicon, bestTry.tree);
  const isProved = bestTry.status === "proved";
  return {
    headline: `${word} is the best try${isProved ? "" : " found"}`,
    text: `${isProved ? "Played for the best chance" : "With the best strategy found"} in ${mode} mode, ${word} ${winText(bestTry)}, and takes ${fixed(mean, 3)} guesses on average.${isProved ? " It is proved that no opener has a greater chance." : ""}`,
  };
}

/** Empty unless the best opener is a rare word, and a familiar one is known that is not as good. */
export function besideSentence({ show }: Speller, recommendation: Recommendation): string {
  const { lead, beside } = leadOf(recommendation)!;
  if (!beside) return "";
  const found = recommendation.status === "proved" ? "" : " found";
  const isFact = lead.status === "proved" && beside.status === "proved";
  return ` The best familiar opener${found}, ${show(beside.guess)}, is ${inGames(beside.mean! - lead.mean!)} behind${isFact ? "" : " with the best strategy found"}.`;
}

export function bestOpenerFinding(
  report: Report,
  perfect: Perfect,
  mode: ReportMode,
  digits: number = 3,
): ReportFinding {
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
  const result = `${play}, it wins in ${fixed(best.mean!, digits)} guesses on average, and ${best.worst} at worst.`;
  const isProved = status === "proved";
  const scope = isProved
    ? `An exhaustive search of ${count(lexicon.guesses.length, "opener")} proves that none does better.`
    : "There was no time to rule out every other opener.";
  const who = mode === "normal" ? "If you never slip" : "In hard mode";
  return {
    headline: `${who}, ${word} is ${isProved && ties.length ? "a" : "the"} best opener${isProved ? "" : " found"}`,
    text: `${result} ${scope}${beside}`,
    detail: ties.length
      ? `${wordList(ties, 3)} ${agree(ties, "has", "have")} the same total${moreTies ? ", and others may too" : ""}.`
      : undefined,
    onPage: "in order",
  };
}

export function ruleOfThumbFindings(
  { lexicon, show }: Report,
  perfect: Perfect,
  runs: readonly Run[],
): ReportFinding[] {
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
      onPage: "left out",
    },
  ];
}
