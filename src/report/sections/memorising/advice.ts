// Which plan to recommend, and the sentences that say so.
import { losesText, meanText } from "../../../analysis/opening-text.ts";
import type { Speller } from "../../../game/speller.ts";
import { listOf } from "../../../text/lists.ts";
import { amount, count, spelt, whole } from "../../../text/numbers.ts";
import type { Finding } from "../../section.ts";
import type { Ladder } from "./ladder.ts";
import type { PlanId, Priced } from "./plans.ts";
import type { RuleRow } from "./pocket-rule.ts";

/** The plans that fit on a card. */
const POCKET_PLANS: readonly PlanId[] = ["nothing", "opener", "pair", "triple", "pocket-rule"];

/** What a word must save, in guesses a game, to be worth learning: about two guesses a year. */
export const WORD_PRICE = 0.005;

export function planOf({ plans }: Ladder, id: PlanId): Priced | undefined {
  return plans.find((plan) => plan.id === id);
}

export function savedBy({ plans }: Ladder, plan: Priced): number {
  return plans[0].random.mean - plan.random.mean;
}

/** Of the plans that fit on a card, the one that saves most beyond the price of its words. */
export function recommended({ plans }: Ladder): Priced {
  const worth = ({ random, wordsToRemember }: Priced): number =>
    -random.mean - WORD_PRICE * wordsToRemember;
  return plans
    .filter(({ id }) => POCKET_PLANS.includes(id))
    .reduce((best, plan) => (worth(plan) > worth(best) ? plan : best));
}

/** A saving as people feel it. */
export function savingText(saved: number): string {
  return saved < 0.67
    ? `one guess in ${count(Math.round(1 / saved), "game")}`
    : `${amount(saved)} guesses a game`;
}

export function tilesText({ coloured }: RuleRow): string {
  return `${spelt(coloured)} ${coloured === 1 ? "tile is" : "tiles are"} coloured`;
}

/** What to do, as an order. */
function instruction({ show, wordList }: Speller, { rule }: Ladder, plan: Priced): string {
  const open = `Open with ${wordList(plan.opening)}`;
  if (plan.id !== "pocket-rule") return `${open}, and then guess any word that fits.`;
  const seconds = rule!.rows
    .filter(({ guess }) => guess !== null)
    .map((row, i) => `${show(row.guess!)} if ${i === 0 ? tilesText(row) : `${spelt(row.coloured)} ${row.coloured === 1 ? "is" : "are"}`}`);
  return `${open}. Play ${listOf(seconds)}. Otherwise, and from then on, guess any word that fits.`;
}

export function planFinding(speller: Speller, ladder: Ladder): Finding {
  const plan = recommended(ladder);
  const { random, wordsToRemember: words } = plan;
  const takes = `takes ${meanText(random)} guesses on average, and ${losesText(random)}`;
  if (plan.id === "nothing") {
    return {
      headline: "Nothing is worth memorising",
      text: `Guess any word that fits, from the first turn on. That ${takes}.`,
    };
  }
  const perfect = planOf(ladder, "perfect");
  const gap = perfect ? random.mean - perfect.random.mean : 0;
  const rest =
    gap >= WORD_PRICE && perfect!.wordsToRemember > words
      ? ` The last ${amount(gap)} guesses would cost you ${whole(perfect!.wordsToRemember - words)} more ${perfect!.wordsToRemember - words === 1 ? "word" : "words"}.`
      : "";
  return {
    headline: `Memorise ${spelt(words)} ${words === 1 ? "word" : "words"}, and save ${savingText(savedBy(ladder, plan))}`,
    text: `${instruction(speller, ladder, plan)} That ${takes}.${rest}`,
  };
}
