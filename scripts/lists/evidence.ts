// What the sources and its spelling say of a word, as the terms of a regression.
import { rollup } from "d3-array";
import type { Term } from "./odds.ts";
import { BRITISH, CAPITALISED, countOf, SCOWL, WIKIPEDIA } from "./sources.ts";
import { entryOf } from "./wordnet.ts";
import { isPastTense, SCOWL_STEMS } from "./words.ts";

/** The size that stands in for a word that SCOWL lacks. */
export const UNLISTED_SIZE = 80;
/** Words of this size or less are all known to everyone. */
const KNOWN_SIZE = 35;

/** The game drops accents, so SAUTE has the size of "sauté". */
const SIZES = rollup(
  SCOWL,
  (spellings) => Math.min(...spellings.map(([, size]) => size)),
  ([word]) => word.normalize("NFD").replace(/\p{M}/gu, ""),
);

const AFFIX = /^(re|un|up)|ly$/;

/** 0 for a word that the list lacks, and about 1 more for each threefold rise in its place. */
function written(word: string): number {
  const rank = WIKIPEDIA.get(word);
  return rank === undefined ? 0 : Math.log(300_000 / (rank + 50));
}

/** Forms that the word would have if it were a noun, a verb or an adjective. Most are no words. */
function inflectionsOf(word: string): string[] {
  const endings = [
    [word, "s es d ed ing ly ness"],
    [word + word.at(-1), "ed ing"],
    [word.slice(0, -1), word.endsWith("y") ? "ies ied ier ily iness" : "ing"],
  ];
  return endings.flatMap(([stem, list]) => list.split(" ").map((ending) => stem + ending));
}

/** docs/internals/building-lists.md explains each term. */
export function evidenceOf(word: string): Record<Term, number> {
  const size = SIZES.get(word) ?? UNLISTED_SIZE;
  const spoken = Math.log1p(countOf(word));
  const { senses, units, marked, tagged, glossed } = entryOf(word);
  const past = Number(isPastTense(word));
  const vowel = Number(/[aiou]$/.test(word));
  return {
    base: 1,
    size: Math.max(size, KNOWN_SIZE) / 10,
    sizeAnywhere: Math.min(size, BRITISH.get(word) ?? size) / 10,
    spoken: Math.min(spoken, 3),
    spokenUnlisted: size === UNLISTED_SIZE ? spoken : 0,
    capitalised: Number(CAPITALISED.has(word)),
    written: written(word),
    writtenOften: Math.max(written(word) - 2.5, 0),
    writtenInflected: Math.max(...inflectionsOf(word).map(written)),
    writtenUndefined: senses + glossed === 0 ? written(word) : 0,
    senses: Math.log1p(senses),
    tagged: Math.log1p(tagged),
    glossed: Math.log1p(glossed),
    marked: senses && marked / senses,
    unit: Number(senses > 0 && units === senses),
    past,
    pastSpoken: past * spoken,
    pastWritten: past * written(word),
    endsInS: Number(/[^su]s$/.test(word)),
    endsInVowel: vowel,
    runTogether: senses === 0 ? vowel * spoken : 0,
    affixed: Number(AFFIX.test(word) && SCOWL_STEMS.has(word.replace(AFFIX, ""))),
  };
}
