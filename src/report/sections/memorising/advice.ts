// Which plan to recommend, and the sentences that say so.
import { randomText } from "../../../analysis/opening-text.ts";
import type { Speller } from "../../../game/speller.ts";
import { listOf } from "../../../text/lists.ts";
import { amount, count, fixed, spelt } from "../../../text/numbers.ts";
import type { Finding } from "../../section.ts";
import type { Ladder } from "./ladder.ts";
import type { PlanId, Priced } from "./plans.ts";
import { type PocketRule, WORD_PRICE } from "./pocket-rule.ts";

/** The plans that fit on a card. */
const POCKET_PLANS: readonly PlanId[] = ["nothing", "opener", "pair", "triple", "pocket-rule"];

/** No plan is recommended that adds this much to the chance of losing. */
const MOST_RISK = 0.01;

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
    .filter(({ random }) => random.winChance > plans[0].random.winChance - MOST_RISK)
    .reduce((best, plan) => (worth(plan) > worth(best) ? plan : best));
}

/** A saving as people feel it. */
function savingText(saved: number): string {
  const [some, games] = saved < 0.15 ? [1, Math.round(1 / saved)] : [Math.round(10 * saved), 10];
  if (some >= 10) return `${fixed(saved, 1)} guesses a game`;
  return `${spelt(some)} ${some === 1 ? "guess" : "guesses"} in ${games === 10 ? "ten" : spelt(games)} games`;
}

/** The numbers of coloured tiles at which the rule plays a word: "0, 1 or 2". */
export function colouredFor({ rows }: PocketRule, word: string): string {
  const numbers = rows
    .filter(({ guess }) => guess === word)
    .map(({ coloured }) => String(coloured));
  return listOf(numbers).replace(" and ", " or ");
}

/** What to do, as an order. */
function instruction({ show }: Speller, { rule }: Ladder, plan: Priced): string {
  const open = `Open with ${plan.opening.map(show).join(", then ")}`;
  if (plan.id !== "pocket-rule") return `${open}, and from then on guess any word that fits.`;
  const seconds = rule!.seconds.map((word, i) => {
    const coloured = colouredFor(rule!, word);
    const when = i > 0 ? "" : ` of its tiles ${coloured === "1" ? "is" : "are"} coloured`;
    return `if ${coloured}${when}, play ${show(word)}`;
  });
  return `${open}: ${seconds.join("; ")}. Otherwise, and from then on, guess any word that fits.`;
}

export function planFinding(speller: Speller, ladder: Ladder): Finding {
  const plan = recommended(ladder);
  const { random, wordsToRemember: words } = plan;
  const takes = randomText(random);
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
      ? ` To save another ${amount(gap)}, you would have to learn ${count(perfect!.wordsToRemember, "word")} in all.`
      : "";
  return {
    headline: `Memorise ${spelt(words)} ${words === 1 ? "word" : "words"}, and save ${savingText(savedBy(ladder, plan))}`,
    text: `${instruction(speller, ladder, plan)} That ${takes}.${rest}`,
  };
}
