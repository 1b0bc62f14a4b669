// The habits that common advice warns against.
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";

/** The word's letters that an earlier guess showed to be absent. */
export function greysReused(lexicon: Lexicon, word: string, clues: readonly Clue[]): string[] {
  const isAbsent = (letter: string): boolean =>
    clues.some(({ guess, pattern }) => {
      const played = Array.from(lexicon.letters(guess));
      return (
        played.includes(letter) && played.every((each, i) => each !== letter || pattern[i] === "B")
      );
    });
  return [...new Set(Array.from(lexicon.letters(word)).filter(isAbsent))];
}

/** The word's letters that stand where they were yellow before. */
export function yellowsUnmoved(lexicon: Lexicon, word: string, clues: readonly Clue[]): string[] {
  return Array.from(lexicon.letters(word)).filter((letter, i) =>
    clues.some(({ guess, pattern }) => pattern[i] === "Y" && lexicon.letters(guess)[i] === letter),
  );
}

export function hasDouble(lexicon: Lexicon, word: string): boolean {
  return new Set(Array.from(lexicon.letters(word))).size < lexicon.length;
}
