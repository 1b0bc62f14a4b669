import type { Lexicon } from "./lexicon.ts";
import type { Clue, Letters } from "./pattern.ts";
import { type Speller, spellerOf } from "./speller.ts";

export const MODES = ["normal", "hard", "strict"] as const;

/**
 * `normal`: any dictionary word. `hard`: greens stay put, and coloured letters are used again.
 * `strict`: every guess fits every clue.
 */
export type Mode = (typeof MODES)[number];

function copies(letters: Letters, letter: string, counts: (i: number) => boolean): number {
  let found = 0;
  for (let i = 0; i < letters.length; i++) if (letters[i] === letter && counts(i)) found++;
  return found;
}

/** A broken rule. It is worded on demand, as `legalGuesses` tests thousands of words. */
type BrokenRule = (speller: Speller) => string;

function ruleBrokenBy(played: string, clue: Clue, lexicon: Lexicon, mode: Mode): BrokenRule | null {
  const { pattern } = clue;
  const word = lexicon.letters(played);
  const earlier = lexicon.letters(clue.guess);
  for (let i = 0; i < word.length; i++) {
    if (pattern[i] === "G" && word[i] !== earlier[i]) {
      return ({ capitals }) => `letter ${i + 1} must be ${capitals(earlier[i])}`;
    }
  }
  for (let i = 0; i < word.length; i++) {
    const letter = earlier[i];
    const required = copies(earlier, letter, (j) => pattern[j] !== "B");
    const used = copies(word, letter, () => true);
    if (used < required) {
      return ({ capitals }) =>
        `it must contain ${required > 1 ? `${required} copies of ` : ""}${capitals(letter)}`;
    }
    if (mode !== "strict" || pattern[i] === "G") continue;
    if (pattern[i] === "B" && used > required) {
      return ({ capitals }) =>
        `it can't contain ${required > 0 ? `more than ${required} ` : ""}${capitals(letter)}`;
    }
    if (word[i] === letter) return ({ capitals }) => `letter ${i + 1} can't be ${capitals(letter)}`;
  }
  return null;
}

/** The rule that a word breaks after these clues, or null if it may be played. */
export function whyIllegal(
  lexicon: Lexicon,
  word: string,
  clues: readonly Clue[],
  mode: Mode,
): string | null {
  for (const clue of mode === "normal" ? [] : clues) {
    const broken = ruleBrokenBy(word, clue, lexicon, mode);
    if (broken) return broken(spellerOf(lexicon));
  }
  return null;
}

/** The words that may be played after these clues: of the dictionary, unless others are given. */
export function legalGuesses(
  lexicon: Lexicon,
  clues: readonly Clue[],
  mode: Mode,
  words: readonly string[] = lexicon.guesses,
): string[] {
  if (mode === "normal") return [...words];
  return words.filter((word) => !clues.some((clue) => ruleBrokenBy(word, clue, lexicon, mode)));
}
