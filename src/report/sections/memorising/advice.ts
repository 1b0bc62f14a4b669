// Which plan to recommend, and the sentences that say so.
import { randomText } from "../../../study/opening-text.ts";
import type { Opening } from "../../../game/opening.ts";
import type { Speller } from "../../../game/speller.ts";
import { listOf } from "../../../text/lists.ts";
import { capitalised } from "../../../text/names.ts";
import { amount, count, inGames, spelt } from "../../../text/numbers.ts";
import type { Finding } from "../../section.ts";
import type { Ladder } from "./ladder.ts";
import type { PlanId, Priced } from "./plans.ts";
import { type PocketRule, UNFELT_RISK, WORD_PRICE } from "./pocket-rule.ts";

/** The plans that fit on a card. */
const POCKET_PLANS: readonly PlanId[] = ["nothing", "opener", "pair", "triple", "pocket-rule"];

/** No plan is recommended that adds this much to the chance of losing, beside no plan. */
const MAX_RISK = 0.01;

export function planOf({ plans }: Ladder, id: PlanId): Priced | undefined {
  return plans.find((plan) => plan.id === id);
}

export function savedBy({ plans }: Ladder, plan: Priced): number {
  return plans[0].random.mean - plan.random.mean;
}

/** Of the plans that fit on a card, the one that saves most beyond the price of its words. */
export function recommended(ladder: Ladder): Priced {
  const [nothing, opener] = [ladder.plans[0], planOf(ladder, "opener")!];
  const worth = ({ random, wordsToRemember }: Priced): number =>
    -random.mean - WORD_PRICE * wordsToRemember;
  // The mean counts a lost game's guesses too, so a plan can be quicker and yet lose more often.
  const isSafeEnough = ({ id, random: { winChance } }: Priced): boolean =>
    winChance > nothing.random.winChance - MAX_RISK &&
    (id === "nothing" || winChance >= opener.random.winChance - UNFELT_RISK);
  return ladder.plans
    .filter((plan) => POCKET_PLANS.includes(plan.id) && isSafeEnough(plan))
    .reduce((best, plan) => (worth(plan) > worth(best) ? plan : best));
}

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

function openText({ show }: Speller, plan: Priced): string {
  return `Open with ${plan.opening.map(show).join(", then ")}`;
}

/** What to do, as an order. */
function instruction(speller: Speller, { rule }: Ladder, plan: Priced): string {
  const open = openText(speller, plan);
  if (plan.id !== "pocket-rule") return `${open}, and from then on guess any word that fits.`;
  return `${open}: ${secondsText(speller, rule!)}. Otherwise, and from then on, guess any word that fits.`;
}

export function planTakeaway(speller: Speller, ladder: Ladder): Finding {
  const plan = recommended(ladder);
  if (plan.id === "nothing") {
    const text = "No opener does enough better on this list to be worth learning.";
    return { headline: "Guess any word that fits", text, first: true };
  }
  const next =
    plan.id === "pocket-rule"
      ? `${capitalised(secondsText(speller, ladder.rule!))}. Otherwise, and from then on, guess`
      : "From then on, guess";
  const text = `${next} any word that fits. That saves ${inGames(savedBy(ladder, plan))}, compared with opening at random.`;
  return { headline: openText(speller, plan), text, first: true };
}

/** The words that the recommended plan plays against an answer, before it leaves the choice open. */
export function openingAgainst(ladder: Ladder, answer: string): Opening {
  const plan = recommended(ladder);
  if (plan.id !== "pocket-rule") return plan.opening;
  return ladder.rule!.lines.find(({ position }) => position.candidates.includes(answer))!.opening;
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
    headline: `Memorise ${spelt(words)} ${words === 1 ? "word" : "words"}, and save ${inGames(savedBy(ladder, plan))}`,
    text: `${instruction(speller, ladder, plan)} That ${takes}.${rest}`,
  };
}
