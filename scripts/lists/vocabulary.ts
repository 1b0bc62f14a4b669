// The words that the model of a player knows, by how familiar they are.
import { max, range } from "d3-array";
import { chanceOf, weightOf } from "./odds.ts";
import { ORDINARY_GUESSES } from "./offensive.ts";
import { countOf } from "./sources.ts";
import { fiveLetters, isPastTense, POLITE, POSSIBLE } from "./words.ts";

/** People also guess plurals and -ED forms that are common in speech, though they are seldom answers. */
const INFLECTED = { minCount: 20, chance: 0.3 };

/** Hardly anyone thinks of the words past so many bands, and each word slows the model. */
const KEPT = 22;

// People know the words that we keep off our lists of answers for politeness.
const isPossible = new Set([...POSSIBLE, ...ORDINARY_GUESSES]);

function ordinariness(word: string): number {
  if (isPossible.has(word) && weightOf(chanceOf(word)) > 0) return chanceOf(word);
  const isInflected = !isPossible.has(word) || isPastTense(word);
  return isInflected && countOf(word) >= INFLECTED.minCount ? INFLECTED.chance : 0;
}

const known = fiveLetters([...POLITE, ...ORDINARY_GUESSES]).filter(
  (word) => ordinariness(word) > 0,
);
const scores = known.map((word) => Math.log2(ordinariness(word) ** 2 * (countOf(word) + 5)));
const top = max(scores)!;
const bands = scores.map((score) => Math.floor(top - score));

/** The words of each band are half as familiar as those of the one before. */
export const BANDS: readonly string[][] = range(KEPT).map((band) =>
  known.filter((_, i) => bands[i] === band),
);
