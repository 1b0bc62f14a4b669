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

/** A broken rule, put into words only if someone asks. */
type Breach = (speller: Speller) => string;

function breachOf(word: Letters, earlier: Letters, pattern: string, mode: Mode): Breach | null {
  for (let i = 0; i < word.length; i++) {
    if (pattern[i] === "G" && word[i] !== earlier[i]) {
      return ({ capitals }) => `letter ${i + 1} must be ${capitals(earlier[i])}`;
    }
  }
  for (let i = 0; i < word.length; i++) {
    const letter = earlier[i];
    const due = copies(earlier, letter, (j) => pattern[j] !== "B");
    const used = copies(word, letter, () => true);
    if (used < due) {
      return ({ capitals }) =>
        `it must contain ${due > 1 ? `${due} copies of ` : ""}${capitals(letter)}`;
    }
    if (mode !== "strict" || pattern[i] === "G") continue;
    if (pattern[i] === "B" && used > due) {
      return ({ capitals }) =>
        `it can't contain ${due > 0 ? `more than ${due} ` : ""}${capitals(letter)}`;
    }
    if (word[i] === letter) return ({ capitals }) => `letter ${i + 1} can't be ${capitals(letter)}`;
  }
  return null;
}

function firstBreach(
  lexicon: Lexicon,
  word: string,
  clues: readonly Clue[],
  mode: Mode,
): Breach | null {
  if (mode === "normal") return null;
  for (const { guess, pattern } of clues) {
    const breach = breachOf(lexicon.letters(word), lexicon.letters(guess), pattern, mode);
    if (breach) return breach;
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
  return firstBreach(lexicon, word, clues, mode)?.(spellerOf(lexicon)) ?? null;
}

/** The words that may be played after these clues: of the dictionary, unless others are given. */
export function legalGuesses(
  lexicon: Lexicon,
  clues: readonly Clue[],
  mode: Mode,
  words: readonly string[] = lexicon.guesses,
): string[] {
  return words.filter((word) => firstBreach(lexicon, word, clues, mode) === null);
}
