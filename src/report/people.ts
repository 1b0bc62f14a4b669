// What the model of a player found, in words, for the report and the terminal.
import type { Speller } from "../game/speller.ts";
import type { Explained } from "../study/difficulty.ts";
import { chance, count, listOf } from "../text/prose.ts";

export const NOT_FITTED =
  "The model of a player was fitted on five-letter English words, so that fit does not apply to this list. Here it guesses from the list's own words, and its figures are only a rough guide.";

/** A chance that comes from sampled games, which can't show that none would be lost. */
export function lostText(lossChance: number): string {
  return lossChance < 0.001 ? "<0.1%" : chance(lossChance);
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
