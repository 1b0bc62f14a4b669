// What the report says of perfect play, and of a list that can't always be won.
import type { ValueWithTree } from "../../engine/search/values.ts";
import { meanOf } from "../../game/chance.ts";
import { byFamiliarity } from "../../game/familiar.ts";
import type { Speller } from "../../game/speller.ts";
import { summaryOf } from "../../strategy/tree.ts";
import type { PerfectMode } from "../../study/perfect/mode-search.ts";
import type { Perfect } from "../../study/perfect/search.ts";
import { bestRules, type Run } from "../../study/runs.ts";
import type { ReportMode } from "../../study/settings.ts";
import {
  agree,
  amount,
  count,
  fixed,
  guesses,
  inGames,
  isUnfelt,
  listOf,
  whole,
} from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import type { Finding } from "../section.ts";
import { dictionaryText, winText } from "../wording.ts";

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
    ? "No shorter set would do."
    : isProved
      ? "No less likely set would do, but a shorter one may."
      : "A shorter set may do.";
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

interface Named {
  /** The familiar opener if nobody could feel the difference, or else the best. */
  readonly lead: ValueWithTree;
  /** The other of those two, if they are not one word. */
  readonly other: ValueWithTree | null;
  readonly isTie: boolean;
}

/** Null if no opener is known always to win. */
export function openersToName({ best, familiar }: PerfectMode): Named | null {
  if (!best) return null;
  if (!familiar || familiar.guess === best.guess) return { lead: best, other: null, isTie: false };
  const isTie = isUnfelt(familiar.mean! - best.mean!);
  return isTie ? { lead: familiar, other: best, isTie } : { lead: best, other: familiar, isTie };
}

/** Empty unless the best opener is a rare word, and a familiar one is known that is not as good. */
export function besideSentence({ show }: Speller, perfect: PerfectMode): string {
  const { lead, other, isTie } = openersToName(perfect)!;
  if (!other || other.total === lead.total) return "";
  const gap = inGames(other.mean! - lead.mean!);
  if (isTie) return ` The rare word ${show(other.guess)} is ahead by ${gap}, which is a tie.`;
  const found = perfect.status === "proved" ? "" : " found";
  return ` The quickest familiar opener${found}, ${show(other.guess)}, is ${gap} behind${other.status === "proved" ? "" : " with the best strategy found"}.`;
}

export function bestOpenerFinding(
  report: Report,
  perfect: Perfect,
  mode: ReportMode,
): ReportFinding {
  const { status, moreTies, best, covered } = perfect[mode];
  const { show, wordList, lexicon } = report;
  if (!best) return noWinFinding(report, perfect, mode);

  const { lead } = openersToName(perfect[mode])!;
  const level = best.total === lead.total ? [best.guess, ...perfect[mode].ties] : [];
  const ties = level.filter((guess) => guess !== lead.guess).sort(byFamiliarity(lexicon));
  const play = lead.status === "proved" ? "Played perfectly" : "With the best strategy found";
  const result = `${play}, it always wins, in ${fixed(lead.mean!, 3)} guesses on average and ${lead.worst} at worst.`;
  const rival = best.total === lead.total ? "" : ` than ${show(best.guess)}`;
  const scope =
    status === "proved"
      ? `It is proved that no opener always wins in fewer guesses on average${rival}, among ${dictionaryText(report)}.`
      : `There was time to rule out ${covered < 0.01 ? "hardly any" : `only ${Math.floor(100 * covered)}%`} of ${dictionaryText(report)}.`;
  const who = mode === "normal" ? "If you never slip" : "To be sure of a win in hard mode";
  return {
    headline: `${who}, open with ${show(lead.guess)}${status === "proved" ? "" : ", the quickest found"}`,
    text: `${result}${besideSentence(report, perfect[mode])} ${scope}`,
    detail: ties.length
      ? `${wordList(ties, 3)} ${agree(ties, "has", "have")} the same total${moreTies ? ", and others may too" : ""}.`
      : undefined,
    offPage: true,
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
      text: `From ${show(optimal.guess)}, the ${names} ${agree(best, "strategy takes", "strategies take")} ${taken}. Perfect play from there takes ${least}.`,
      offPage: true,
    },
  ];
}
