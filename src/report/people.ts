// What the model of a player found, in words, for the report and the terminal.
import type { Speller } from "../game/speller.ts";
import type { Explained } from "../study/difficulty.ts";
import { chance, count, listOf, percent } from "../text/prose.ts";

export const NOT_FITTED =
  "The simulated person was fitted to real games in English, so the fit does not apply to this list. Here it knows the list and guesses from that, and its figures are only a rough guide.";

/** The least chance of a loss that sampled games can show, for one answer and for a whole list. */
const LEAST = { answer: 0.005, list: 0.001 };

export function lostText(lossChance: number, of: keyof typeof LEAST): string {
  return lossChance < LEAST[of] ? `<${chance(LEAST[of])}` : chance(Math.min(lossChance, 0.9999));
}

/** To follow "a person". */
export function losesOften(lossChance: number): string {
  if (lossChance < LEAST.answer) return "hardly ever loses";
  return lossChance > 1 - LEAST.answer
    ? "hardly ever wins"
    : `loses ${percent(lossChance)} of the time`;
}

/** What makes an answer hard. Empty if nothing stands out. */
export function whyHard({ show }: Speller, { answer, snags }: Explained): string {
  const { lookAlikes, repeated, isRare, isOdd } = snags;
  const isWord = /\p{L}/u.test(answer);
  return [
    lookAlikes && `${count(lookAlikes.count, "look-alike")} (${show(lookAlikes.family)})`,
    repeated.length > 0 && `repeated ${listOf(repeated.map(show))}`,
    isRare && (isWord ? "rare word" : "rare"),
    isOdd && (isWord ? "unusual spelling" : "unusual sequence"),
  ]
    .filter(Boolean)
    .join(", ");
}
