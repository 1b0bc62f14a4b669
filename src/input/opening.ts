import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { MAX_OPENING, type Opening } from "../game/opening.ts";
import { spelt } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { exampleClue } from "./clue.ts";
import { isColours, type ReadWord, requireGuess, splitWords } from "./typed-words.ts";

/** An opening as it was typed: word by word, or with commas or spaces between. It may have none. */
export function readOpening(
  lexicon: Lexicon,
  typed: string | readonly string[],
  readWord: ReadWord = requireGuess,
): Opening {
  const refusal = (problem: string): InputError => new InputError(problem, { option: "opening" });
  const [parts, words] = [[typed].flat(), splitWords(lexicon, typed)];
  if (words.length === 0 && parts.length > 0) {
    throw refusal(`The opening ${quote(parts.join(" "))} is empty. Give a word, or several.`);
  }
  const colours = words.find((word) => isColours(lexicon, word));
  if (colours !== undefined) {
    throw refusal(
      `${quote(colours)} is a guess's colours, and an opening has only words. To go on from a guess, give solve a clue like ${exampleClue(lexicon)}.`,
    );
  }
  if (words.length > MAX_OPENING) {
    throw refusal(
      `The opening ${quote(words.join(" "))} has ${words.length} words. Give ${spelt(MAX_OPENING)} at most.`,
    );
  }
  return words.map((word) => readWord(lexicon, word, "The word", "opening"));
}
