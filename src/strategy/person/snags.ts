// What there is about a word that slows the model of a player.
import { greatest, quantile, range, sum } from "d3-array";
import type { Lexicon, Words } from "../../game/lexicon.ts";
import { type Person, personFor } from "./person.ts";
import { folded } from "./vocabulary.ts";

export interface Snags {
  /** The words that are not rare and differ from it only at the blanks, if there are enough. */
  readonly lookAlikes: { readonly family: string; readonly count: number } | null;
  readonly repeated: readonly string[];
  readonly isRare: boolean;
  /** Whether its pairs of letters are uncommon. */
  readonly isOdd: boolean;
}

/** The fewest look-alikes that count, with one blank and with two. */
const LOOK_ALIKES = [3, 15];
/** A word is odd if it is more so than this share of the vocabulary. */
const ODD = 0.8;

function lookAlikesOf(person: Person, word: string): Snags["lookAlikes"] {
  const { letters, length, common } = person;
  const spelling = person.spell(word);
  // By the places where they differ, as bits.
  const counts = new Map<number, number>();
  for (let other = 0; other < common; other++) {
    let places = 0;
    let size = 0;
    for (let i = 0; i < length && size <= 2; i++) {
      if (letters[other * length + i] === spelling[i]) continue;
      places |= 1 << i;
      size++;
    }
    if (size === 1 || size === 2) counts.set(places, (counts.get(places) ?? 0) + 1);
  }
  const ones = range(length).map((i) => 1 << i);
  const twos = ones.flatMap((a) => ones.flatMap((b) => (a < b && length > 4 ? a | b : [])));
  const countOf = (blanks: number): number =>
    sum(counts, ([places, count]) => (places & ~blanks ? 0 : count));
  const blanks = [ones, twos]
    .map((sets) => greatest(sets, countOf) ?? 0)
    .find((best, i) => countOf(best) >= LOOK_ALIKES[i]);
  if (blanks === undefined) return null;
  const family = person.vocabulary
    .lettersOf(word)
    .map((letter, i) => (blanks & (1 << i) ? "_" : letter));
  return { family: family.join(""), count: countOf(blanks) };
}

export function snagsOf(lexicon: Lexicon, words: Words): Snags[] {
  const person = personFor(lexicon);
  const odd = quantile(person.oddnesses, ODD)!;
  return words.map((spelt) => {
    const word = folded(lexicon, spelt);
    const letters = person.vocabulary.lettersOf(word);
    return {
      lookAlikes: lookAlikesOf(person, word),
      repeated: [...new Set(letters.filter((letter, i) => letters.indexOf(letter) < i))],
      isRare: person.rarityOf(word) > person.vocabulary.rare,
      isOdd: person.oddnessOf(person.spell(word)) > odd,
    };
  });
}
