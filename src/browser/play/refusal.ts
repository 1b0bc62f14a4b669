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

/** Adds to the game's `reason`, as a user's own list lacks most real words and accents may count. */
export function refusalOf(page: Page, typed: string, reason: string): Refusal {
  const { lexicon, ownDictionary, show } = page;
  const word = lexicon.spell(typed);
  if (lengthOf(word) !== lexicon.length || lexicon.find(word) !== undefined)
    return { text: reason, offers: [] };
  const offers = accentedTwins(lexicon, word).slice(0, MAX_OFFERS);
  if (offers.length > 0)
    return { text: `${show(word)} is not on the list, where accents count.`, offers };
  const text = `${show(word)} may be a real word, but this game takes only the ${count(lexicon.guesses.length, "word")} on its own list.`;
  return { text: ownDictionary ? text : reason, offers };
}
