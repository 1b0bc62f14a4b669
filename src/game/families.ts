import type { Lexicon } from "./lexicon.ts";

/** Words that differ in one place alone. */
export interface Family {
  /** The shared letters, with _ for the place that varies. */
  readonly family: string;
  readonly words: readonly string[];
}

/** The families among some words that have at least so many members, which keep their order. */
export function familiesOf(lexicon: Lexicon, words: readonly string[], least: number): Family[] {
  return Array.from({ length: lexicon.length }, (_, place) => {
    const families = new Map<string, string[]>();
    for (const word of words) {
      const family = Array.from(lexicon.letters(word)).with(place, "_").join("");
      if (!families.has(family)) families.set(family, []);
      families.get(family)!.push(word);
    }
    return Array.from(families, ([family, words]) => ({ family, words }));
  })
    .flat()
    .filter((family) => family.words.length >= least);
}
