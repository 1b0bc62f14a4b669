// The sentences that recommend a plan.
import type { Speller } from "../../game/speller.ts";
import { planOf, type Plans, savedBy } from "../../study/plans/compare.ts";
import { type PocketRule, WORD_PRICE } from "../../study/plans/pocket-rule.ts";
import { amount, capitalised, count, inGames, listOf, spelt } from "../../text/prose.ts";
import type { ReportFinding } from "../report.ts";
import { randomText } from "../wording.ts";

/** The numbers of coloured tiles at which the rule plays a word: "0, 1 or 2". */
export function colouredFor({ rows }: PocketRule, word: string): string {
  const numbers = rows
    .filter(({ guess }) => guess === word)
    .map(({ coloured }) => String(coloured));
  return listOf(numbers).replace(" and ", " or ");
}

/** "if 0 or 1 of its tiles are coloured, play SOUND". */
function secondsText({ show }: Speller, rule: PocketRule): string {
  const seconds = rule.seconds.map((word, i) => {
    const coloured = colouredFor(rule, word);
    const when =
      i > 0 ? "" : ` of its tiles ${["0", "1"].includes(coloured) ? "is" : "are"} coloured`;
    return `if ${coloured === "0" ? "none" : coloured}${when}, play ${show(word)}`;
  });
  return seconds.join("; ");
}

export function planFinding(speller: Speller, plans: Plans): ReportFinding {
  const plan = plans.recommended;
  const { random, wordsToRemember: words } = plan;
  const takes = `That ${randomText(random)}.`;
  if (plan.id === "nothing") {
    const text = "No opener does enough better on this list to be worth learning.";
    return { headline: "Guess any word that fits", text, detail: takes, onPage: "first" };
  }
  const next =
    plan.id === "pocket-rule"
      ? `${capitalised(secondsText(speller, plans.rule!))}. Otherwise, and from then on, guess`
      : "From then on, guess";
  const perfect = planOf(plans, "perfect");
  const gap = perfect ? random.mean - perfect.random.mean : 0;
  const rest =
    gap >= WORD_PRICE && perfect!.wordsToRemember > words
      ? ` To save another ${amount(gap)}, you would have to learn ${count(perfect!.wordsToRemember, "word")} in all.`
      : "";
  return {
    headline: `Open with ${plan.opening.map(speller.show).join(", then ")}`,
    text: `${next} any word that fits. Memorise ${words === 1 ? "that one word" : `those ${spelt(words)} words`}, and save ${inGames(savedBy(plans, plan))}, compared with opening at random.`,
    detail: takes + rest,
    onPage: "first",
  };
}
