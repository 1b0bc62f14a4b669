// What hard mode costs.
import { meanOf } from "../../game/chance.ts";
import { SPLITTER } from "../../strategy/heuristics.ts";
import type { Summary } from "../../strategy/tree.ts";
import type { Perfect } from "../../study/perfect/search.ts";
import { findRun, type Run } from "../../study/runs.ts";
import { REPORT_MODES } from "../../study/settings.ts";
import { guesses, inGames, isUnfelt } from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import { besideSentence, bestTryFinding, openersToName } from "./perfect.ts";

export type HardModeParts = "runs" | "traps" | "perfect";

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

/** What a flawless player of hard mode opens with. */
function openerSentence(report: Report, perfect: Perfect): string {
  const { best, status } = perfect.hard;
  if (best) {
    const { guess } = openersToName(perfect.hard)!.lead;
    const play = status === "proved" ? "Perfect play" : "The quickest play found that always wins";
    return ` ${play} in hard mode opens with ${report.show(guess)}.${besideSentence(report, perfect.hard)}`;
  }
  const none = status === "impossible" ? "No opener" : "No opener was found that";
  return ` ${bestTryFinding(report, perfect, "hard").text} ${none} always wins there.`;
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
    ? `you may have to try look-alikes such as ${wordList(family.words.slice(0, 3))} one by one`
    : "you can test fewer letters";
  const unfair =
    perfect?.hard.status === "impossible" ? " No way of playing it wins every game." : "";
  const opener = perfect && openerSentence(report, perfect);
  return {
    headline: `Hard mode ${priceText(price)}`,
    text: `${basis} You must reuse every hint, so ${danger}.${unfair}`,
    detail: `The splitter strategy's longest game is ${guesses(hard.worst)} in hard mode and ${normal.worst} in normal mode.${opener ?? ""}`,
    offPage: !traps.trapped,
  };
}
