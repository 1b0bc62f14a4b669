import type { Lexicon } from "./lexicon.ts";
import type { Clue, Letters } from "./pattern.ts";
import { capitals } from "./spelling.ts";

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

function breach(word: Letters, earlier: Letters, pattern: string, mode: Mode): string | null {
  for (let i = 0; i < word.length; i++) {
    if (pattern[i] === "G" && word[i] !== earlier[i]) {
      return `letter ${i + 1} must be ${capitals(earlier[i])}`;
    }
  }
  for (let i = 0; i < word.length; i++) {
    const letter = earlier[i];
    const due = copies(earlier, letter, (j) => pattern[j] !== "B");
    const used = copies(word, letter, () => true);
    if (used < due) {
      return `it must contain ${due > 1 ? `${due} copies of ` : ""}${capitals(letter)}`;
    }
    if (mode !== "strict" || pattern[i] === "G") continue;
    if (pattern[i] === "B" && used > due) {
      return `it can't contain ${due > 0 ? `more than ${due} ` : ""}${capitals(letter)}`;
    }
    if (word[i] === letter) return `letter ${i + 1} can't be ${capitals(letter)}`;
  }
  return null;
}

/** The rule that a dictionary word breaks after these clues, or null if it may be played. */
export function whyIllegal(
  lexicon: Lexicon,
  word: string,
  clues: readonly Clue[],
  mode: Mode,
): string | null {
  if (mode === "normal") return null;
  for (const { guess, pattern } of clues) {
    const reason = breach(lexicon.letters(word), lexicon.letters(guess), pattern, mode);
    if (reason) return reason;
  }
  return null;
}
