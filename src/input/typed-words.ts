import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { option, type OptionName, prefixed, type Problem, remedy } from "../text/message.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { readPattern } from "./colours.ts";
import { MAX_WORD_UNITS } from "./limits.ts";
import { findGuess, unknownTile } from "./new-words.ts";

/** Our prose puts these marks around right-to-left words, so a copied word may have them. */
const ISOLATES = /[\u2066-\u2069]/g;

const CHECK_SPELLING = remedy`Check its spelling, or give ${option("guesses")} a list that holds it.`;

/** Words given one by one, or with commas, spaces or plus signs between, as in "ADIEU + STORY". */
export function splitWords(lexicon: Lexicon, typed: string | readonly string[]): string[] {
  // An equation has plus signs of its own, so they part only whole words.
  const atPlusSigns = (token: string): string[] => {
    if (!token.includes("+") || token.length > MAX_WORD_UNITS) return [token];
    const parts = token.split("+").filter(Boolean);
    const isSum = parts.every((part) => lexicon.lengthOf(part) === lexicon.length);
    return isSum && lexicon.find(token) === undefined ? parts : [token];
  };
  const text = [typed].flat().join(" ").replace(ISOLATES, "");
  return (text.match(/[^\s,]+/g) ?? []).flatMap(atPlusSigns);
}

/** Whether it is meant as a guess's colours, and not as a word. Some write X for grey. */
export function isColours(lexicon: Lexicon, typed: string): boolean {
  const pattern = readPattern(typed.replace(/x/gi, "b"));
  return pattern?.length === lexicon.length && lexicon.find(typed) === undefined;
}

/** Why a word of the right length can't be a guess, to follow its name. */
export function strangeTileProblem(lexicon: Lexicon, word: string): Problem {
  const tile = quote(unknownTile(lexicon, word)!);
  return { problem: `has ${tile}, which is in no word of the dictionary.`, remedy: CHECK_SPELLING };
}

/** Reads a word that the user typed, or refuses it. `role` says where it was given. */
export type ReadWord = (lexicon: Lexicon, typed: string, role: string, at?: OptionName) => string;

/** As `requireWord`, but any string of the list's letters will do. */
export const requireGuess: ReadWord = (lexicon, typed, role, at) => {
  const guess = findGuess(lexicon, typed);
  if (guess !== undefined) return guess;
  const word = lexicon.spell(typed);
  if (lexicon.lengthOf(word) !== lexicon.length) return requireWord(lexicon, typed, role, at);
  const problem = strangeTileProblem(lexicon, word);
  throw new InputError(prefixed(`${role} ${quote(typed)} `, problem), { option: at });
};

/** The word as the dictionary spells it. */
export const requireWord: ReadWord = (lexicon, typed, role, at) => {
  const word = lexicon.find(typed);
  if (word !== undefined) return word;
  const length = lexicon.lengthOf(typed.trim());
  const message =
    length === lexicon.length
      ? { problem: `${role} ${quote(typed)} is not in the dictionary.`, remedy: CHECK_SPELLING }
      : `${role} ${quote(typed)} has ${count(length, "letter")}. Give a word of ${lexicon.length}.`;
  throw new InputError(message, { option: at });
};
