// What the report says of a list that can't always be won.
import { summaryOf } from "../../strategy/lengths.ts";
import { winText } from "../../study/dead-end.ts";
import type { PerfectMode } from "../../study/perfect/mode-search.ts";
import type { Perfect } from "../../study/perfect/search.ts";
import type { ReportMode } from "../../study/settings.ts";
import { count, fixed, guesses } from "../../text/numbers.ts";
import type { Report } from "../report.ts";
import type { Finding } from "../section.ts";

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
export function noWinFinding(report: Report, perfect: Perfect, mode: ReportMode): Finding {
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
