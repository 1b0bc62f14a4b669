// What hard mode costs, for the terminal and for a player.
import { leadOf } from "../../../engine/search/valued.ts";
import { meanOf } from "../../../game/chance.ts";
import { SPLITTER } from "../../../strategy/heuristics.ts";
import type { Summary } from "../../../strategy/lengths.ts";
import { amount, guesses, inGames } from "../../../text/numbers.ts";
import { REPORT_MODES } from "../../modes.ts";
import type { Report } from "../../report.ts";
import type { Finding } from "../../section.ts";
import { bestTryFinding } from "../perfect/fairness.ts";
import { besideSentence } from "../perfect/findings.ts";
import type { Perfect } from "../perfect/search.ts";
import { findRun, type Run } from "../strategies/run.ts";
import type { Traps } from "./traps.ts";

export interface WithTraps extends Report {
  readonly runs: readonly Run[];
  readonly traps: Traps;
  readonly perfect: Perfect | null;
}

export function splitterIn(runs: readonly Run[]): Summary[] {
  return REPORT_MODES.map((mode) => findRun(runs, SPLITTER, mode).summary!);
}

/** In guesses a game: with perfect play where that is proved, or else for always splitting. */
export function priceOf({ runs, lexicon, perfect }: WithTraps): { price: number; exact: boolean } {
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

export function hardFinding(report: WithTraps): Finding {
  const { runs, traps, perfect, show } = report;
  const [normal, hard] = splitterIn(runs);
  const { price, exact } = priceOf(report);
  const headline =
    price === 0
      ? "Hard mode costs nothing on average"
      : `Hard mode ${price > 0 ? "costs" : "saves"} ${amount(Math.abs(price))} guesses a game`;
  const basis = exact
    ? `That is with perfect play, which in hard mode opens with ${show(leadOf(perfect!.hard)!.lead.guess)}.${besideSentence(report, perfect!.hard)}`
    : "That is for the splitter strategy.";
  const [family] = traps.families;
  const trap =
    family?.failuresHard > 0 && family.meanHard > family.meanNormal
      ? ` The danger is look-alikes, such as the ${family.size} answers that fit ${show(family.family)}.`
      : "";
  return {
    headline,
    text: `${basis} ${exact ? "The splitter strategy's" : "Its"} longest game is ${guesses(hard.worst)} in hard mode and ${normal.worst} in normal mode.${trap}${perfect && !exact ? openerSentence(report, perfect) : ""}`,
  };
}

export function hardTakeaways(report: WithTraps): Finding[] {
  const { traps, perfect, wordList } = report;
  if (!traps.trapped) return [];
  const family = traps.families.find(({ meanHard, meanNormal }) => meanHard > meanNormal);
  const danger = family
    ? `You must reuse every hint, so you may have to try look-alikes such as ${wordList(family.words.slice(0, 3))} one by one.`
    : "You must reuse every hint, so you can test fewer letters.";
  const unfair =
    perfect?.hard.status === "impossible" ? " No way of playing it wins every game." : "";
  const { price, exact } = priceOf(report);
  const basis = exact
    ? "That is for a perfect player. "
    : "That is if you spend turns testing letters. ";
  return [{ headline: `Hard mode ${priceText(price)}`, text: basis + danger + unfair }];
}
