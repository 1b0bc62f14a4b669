// What there is about a word that slows the model of a player.
import { greatest, index, quantile, range } from "d3-array";
import { familiesOf, familyOf } from "../../game/families.ts";
import type { Lexicon, Words } from "../../game/lexicon.ts";
import { personFor } from "./person.ts";
import { folded } from "./vocabulary.ts";

export interface Snags {
  /** Its largest family, if it has several look-alikes there that are not rare. */
  readonly lookAlikes: { readonly family: string; readonly count: number } | null;
  readonly repeated: readonly string[];
  readonly isRare: boolean;
  /** Whether its pairs of letters are uncommon. */
  readonly isOdd: boolean;
}

const MIN_LOOK_ALIKES = 3;
/** A word is odd if it is more so than this share of the vocabulary. */
const ODD = 0.8;

export function snagsOf(lexicon: Lexicon, words: Words): Snags[] {
  const person = personFor(lexicon);
  const odd = quantile(person.oddnesses, ODD)!;
  const common = new Set(person.words.slice(0, person.common));
  const families = index(familiesOf(lexicon, [...common], MIN_LOOK_ALIKES), ({ family }) => family);
  return words.map((spelt) => {
    const word = folded(lexicon, spelt);
    const own = range(lexicon.length).flatMap((place) => {
      const family = familyOf(lexicon, word, place);
      const count = families.get(family)?.words.filter((other) => other !== word).length ?? 0;
      return count >= MIN_LOOK_ALIKES ? { family, count } : [];
    });
    const letters = Array.from(lexicon.letters(word));
    return {
      lookAlikes: greatest(own, ({ count }) => count) ?? null,
      repeated: [...new Set(letters.filter((letter, i) => letters.indexOf(letter) < i))],
      isRare: !common.has(word),
      isOdd: person.oddnessOf(person.spell(word)) > odd,
    };
  });
}
