// What hard mode costs.
import { least } from "d3-array";
import { meanOf, likeliestFirst } from "../../game/chance.ts";
import { SPLITTER } from "../../strategy/heuristics.ts";
import type { Summary } from "../../strategy/tree.ts";
import type { OpenerRating } from "../../study/compare.ts";
import type { Perfect } from "../../study/perfect/search.ts";
import { findRun, type Run } from "../../study/runs.ts";
import { REPORT_MODES } from "../../study/settings.ts";
import { count, fixed, guesses, inGames, isUnfelt } from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import { losesText } from "../wording.ts";
import { besideSentence, bestTryFinding, openersToName } from "./perfect.ts";

export type HardModeParts = "runs" | "traps" | "perfect" | "ratings";

export function splitterIn(runs: readonly Run[]): Summary[] {
  return REPORT_MODES.map((mode) => findRun(runs, SPLITTER, mode).summary!);
}

/** In guesses a game: with perfect play where that is proved, or else for always splitting. */
export function priceOf({ runs, lexicon, perfect }: Report<HardModeParts>): {
  price: number;
  exact: boolean;
} {
  const [normal, hard] = splitterIn(runs);
  const exact = perfect?.normal.status === "proved" && perfect.hard.status === "proved";
  const price = exact
    ? meanOf(lexicon, perfect.hard.best!.total! - perfect.normal.best!.total!, lexicon.answers)
    : hard.mean - normal.mean;
  return { price, exact };
}

/** To follow "Hard mode". */
export function priceText(price: number): string {
  if (price === 0) return "costs nothing on average";
  if (isUnfelt(price)) return "costs nothing that you could feel";
  return `${price > 0 ? "costs" : "saves"} ${inGames(price)}`;
}

/** To follow an opener that is played to win. */
export function riskText(rating: OpenerRating): string {
  return losesText(rating) + (rating.winStatus === "proved" ? "" : " at most");
}

/** The rated opener that is quickest in hard mode. Empty if it is sure to win, as perfect play is. */
export function quickestSentences({ ratings, show }: Report<"ratings">): string {
  const { guess, hard } = least(ratings, (row) => row.hard.mean)!;
  if (hard.winChance === 1) return "";
  return `Of the ${count(ratings.length, "opener")} compared, ${show(guess)} takes the fewest guesses with the best play in hard mode: ${fixed(hard.mean, 3)} a game. Played to win instead, it ${riskText(hard)}.`;
}

/** Whether some opener is sure to win in hard mode, and which. */
export function sureSentences(report: Report, perfect: Perfect): string {
  const { best, status, bestTry } = perfect.hard;
  if (best) {
    const { lead } = openersToName(perfect.hard)!;
    const play = status === "proved" ? "Perfect play" : "The quickest play found that always wins";
    return `${play} in hard mode opens with ${report.show(lead.guess)}.${besideSentence(report, perfect.hard)}`;
  }
  const safest =
    bestTry!.status === "proved" ? `${bestTryFinding(report, perfect, "hard").text} ` : "";
  return status === "impossible"
    ? `${safest}No opener always wins in hard mode.`
    : "Time ran out on whether some opener always wins in hard mode.";
}

export function hardFinding(report: Report<HardModeParts>): ReportFinding {
  const { runs, traps, perfect, wordList } = report;
  const [normal, hard] = splitterIn(runs);
  const { price, exact } = priceOf(report);
  const basis = exact
    ? "That is for a perfect player."
    : "That is if you would spend turns testing letters.";
  const family = traps.families.find(({ meanHard, meanNormal }) => meanHard > meanNormal);
  const danger = family
    ? `you may have to try look-alikes such as ${wordList(likeliestFirst(report.lexicon, family.words).slice(0, 3))} one by one`
    : "you can test fewer letters";
  const unfair =
    perfect?.hard.status === "impossible" ? " No way of playing it wins every game." : "";
  const opener = perfect ? [quickestSentences(report), sureSentences(report, perfect)] : [];
  return {
    headline: `Hard mode ${priceText(price)}`,
    text: `${basis} You must reuse every hint, so ${danger}.${unfair}`,
    detail: [
      `The splitter strategy's longest game is ${guesses(hard.worst)} in hard mode and ${normal.worst} in normal mode.`,
      ...opener,
    ]
      .filter(Boolean)
      .join(" "),
    offPage: !traps.trapped,
  };
}
