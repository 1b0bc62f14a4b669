import type { Lexicon } from "./lexicon.ts";
import type { Clue, Pattern } from "./pattern.ts";

/** The words that fit every clue: of the answers, unless other words are given. */
export function candidatesAfter(
  lexicon: Lexicon,
  clues: readonly Clue[],
  words: readonly string[] = lexicon.answers,
): string[] {
  return words.filter((word) =>
    clues.every(({ guess, pattern }) => lexicon.pattern(guess, word) === pattern),
  );
}

/** The candidates by the pattern that they give a guess, in the order given. */
export function partition(
  lexicon: Lexicon,
  guess: string,
  candidates: readonly string[],
): Map<Pattern, string[]> {
  const buckets = new Map<Pattern, string[]>();
  for (const candidate of candidates) {
    const pattern = lexicon.pattern(guess, candidate);
    const bucket = buckets.get(pattern);
    if (bucket) bucket.push(candidate);
    else buckets.set(pattern, [candidate]);
  }
  return buckets;
}
