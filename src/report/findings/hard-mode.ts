// What hard mode costs.
import { leadOf } from "../../engine/search/values.ts";
import { meanOf } from "../../game/chance.ts";
import { SPLITTER } from "../../strategy/heuristics.ts";
import type { Summary } from "../../strategy/tree.ts";
import type { Perfect } from "../../study/perfect/search.ts";
import { findRun, type Run } from "../../study/runs.ts";
import { REPORT_MODES } from "../../study/settings.ts";
import { guesses, inGames } from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import { besideSentence, bestTryFinding } from "./perfect.ts";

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
  return `${price > 0 ? "costs" : "saves"} ${inGames(price)}`;
}

/** What to open with in hard mode, where perfect play is not proved. */
function openerSentence(report: Report, perfect: Perfect): string {
  const { best, status } = perfect.hard;
  if (best)
    return ` The best hard-mode opener${status === "proved" ? "" : " found"}, ${report.show(best.guess)}, always wins.`;
  const none = status === "impossible" ? "No opener" : "No opener was found that";
  return ` ${none} always wins in hard mode. ${bestTryFinding(report, perfect, "hard").text}`;
}

export function hardFinding(report: Report<HardModeParts>): ReportFinding {
  const { runs, traps, perfect, show, wordList } = report;
  const [normal, hard] = splitterIn(runs);
  const { price, exact } = priceOf(report);
  const basis = exact
    ? "That is for a perfect player."
    : "That is if you spend turns testing letters.";
  const family = traps.families.find(({ meanHard, meanNormal }) => meanHard > meanNormal);
  const danger = family
    ? `you may have to try look-alikes such as ${wordList(family.words.slice(0, 3))} one by one`
    : "you can test fewer letters";
  const unfair =
    perfect?.hard.status === "impossible" ? " No way of playing it wins every game." : "";
  const opener = exact
    ? ` Perfect play in hard mode opens with ${show(leadOf(perfect!.hard)!.lead.guess)}.${besideSentence(report, perfect!.hard)}`
    : perfect && openerSentence(report, perfect);
  return {
    headline: `Hard mode ${priceText(price)}`,
    text: `${basis} You must reuse every hint, so ${danger}.${unfair}`,
    detail: `The splitter strategy's longest game is ${guesses(hard.worst)} in hard mode and ${normal.worst} in normal mode.${opener ?? ""}`,
    onPage: traps.trapped ? "in order" : "left out",
  };
}
