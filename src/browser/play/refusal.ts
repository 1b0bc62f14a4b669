import { spellerOf } from "../../game/speller.ts";
import { lengthOf } from "../../game/spelling.ts";
import { accentedTwins } from "../../input/new-words.ts";
import { count } from "../../text/numbers.ts";
import type { Page } from "../page.ts";

export interface Refusal {
  readonly text: string;
  /** Words that the player may have meant. */
  readonly offers: readonly string[];
}

const MAX_OFFERS = 3;

/** A user's own list refuses most real words, and so must say more than the game's `reason`. */
export function refusalOf(
  { lexicon, ownDictionary }: Page,
  typed: string,
  reason: string,
): Refusal {
  const word = lexicon.spell(typed);
  if (lengthOf(word) !== lexicon.length || lexicon.find(word) !== undefined)
    return { text: reason, offers: [] };
  const shown = spellerOf(lexicon).show(word);
  const offers = accentedTwins(lexicon, word).slice(0, MAX_OFFERS);
  if (offers.length > 0)
    return { text: `${shown} is not on the list, where accents count.`, offers };
  const text = `${shown} may be a real word, but this game takes only the ${count(lexicon.guesses.length, "word")} on its own list.`;
  return { text: ownDictionary ? text : reason, offers };
}
