import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { lengthOf } from "../game/spelling.ts";
import { option, type OptionName, prefixed, type Problem, remedy } from "../text/message.ts";
import { count } from "../text/numbers.ts";
import { quote } from "../text/quote.ts";
import { findGuess, strangeTile } from "./new-words.ts";

/** Words given one by one, or run together with commas or spaces. */
export function splitWords(typed: string | readonly string[]): string[] {
  return [typed]
    .flat()
    .flatMap((text) => text.split(/[\s,]+/))
    .filter(Boolean);
}

/** Why a word of the right length can't be a guess, to follow its name. */
export function strangeTileProblem(lexicon: Lexicon, word: string): Problem {
  return {
    problem: `has ${quote(strangeTile(lexicon, word)!)}, which is in no word of the dictionary.`,
    remedy: remedy`Check its spelling, or give ${option("guesses")} a list that holds it.`,
  };
}

/** As `requireWord`, but any string of the list's letters will do. */
export function requireGuess(
  lexicon: Lexicon,
  typed: string,
  role: string,
  at?: OptionName,
): string {
  const guess = findGuess(lexicon, typed);
  if (guess !== undefined) return guess;
  if (lengthOf(lexicon.spell(typed)) !== lexicon.length)
    return requireWord(lexicon, typed, role, at);
  const problem = strangeTileProblem(lexicon, lexicon.spell(typed));
  throw new InputError(prefixed(`${role} ${quote(typed)} `, problem), { option: at });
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
