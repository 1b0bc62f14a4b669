import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { lengthOf } from "../game/spelling.ts";
import { option, type OptionName, remedy } from "../text/message.ts";
import { count } from "../text/numbers.ts";
import { quote } from "../text/quote.ts";

/** Words given one by one, or run together with commas or spaces. */
export function splitWords(typed: string | readonly string[]): string[] {
  return [typed]
    .flat()
    .flatMap((text) => text.split(/[\s,]+/))
    .filter(Boolean);
}

/** A word that the user typed, as the dictionary spells it. `role` says where it was given. */
export function requireWord(
  lexicon: Lexicon,
  typed: string,
  role: string,
  at?: OptionName,
): string {
  const word = lexicon.find(typed);
  if (word !== undefined) return word;
  const length = lengthOf(typed.trim());
  const message =
    length === lexicon.length
      ? {
          problem: `${role} ${quote(typed)} is not in the dictionary.`,
          remedy: remedy`Check its spelling, or give ${option("guesses")} a list that holds it.`,
        }
      : `${role} ${quote(typed)} has ${count(length, "letter")}. Give a word of ${lexicon.length}.`;
  throw new InputError(message, { option: at });
}
