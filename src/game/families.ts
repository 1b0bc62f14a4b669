import { groups, range } from "d3-array";
import type { Lexicon } from "./lexicon.ts";

/** Words that differ in one place alone. */
export interface Family {
  /** The shared letters, with _ for the place that varies. */
  readonly family: string;
  readonly words: readonly string[];
}

/** The families among some words that have at least `minSize` members, which keep their order. */
export function familiesOf(lexicon: Lexicon, words: readonly string[], minSize: number): Family[] {
  const blanked = (word: string, place: number): string =>
    Array.from(lexicon.letters(word)).with(place, "_").join("");
  return range(lexicon.length)
    .flatMap((place) => groups(words, (word) => blanked(word, place)))
    .map(([family, words]) => ({ family, words }))
    .filter((family) => family.words.length >= minSize);
}
