// What a climb can tell from the words' letters alone.
import { group } from "d3-array";
import type { Lexicon } from "../../../game/lexicon.ts";
import type { Opening } from "../../../game/opening.ts";
import type { Places } from "./vocabulary.ts";

function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

export class LetterSets {
  /** A bit for each letter of each word. Beyond 32, letters share bits, which only blurs a hint. */
  readonly #sets: readonly number[];
  readonly #given: number;
  readonly #anagrams: ReadonlyMap<number, readonly number[]>;

  constructor(lexicon: Lexicon, given: Opening, words: readonly string[]) {
    const bits = new Map<string, number>();
    const setOf = (word: string): number => {
      const letters = lexicon.letters(word);
      let set = 0;
      for (let i = 0; i < letters.length; i++) {
        if (!bits.has(letters[i])) bits.set(letters[i], 1 << bits.size);
        set |= bits.get(letters[i])!;
      }
      return set;
    };
    this.#sets = words.map(setOf);
    this.#given = given.reduce((set, word) => set | setOf(word), 0);
    this.#anagrams = group(words.keys(), (place) => this.#sets[place]);
  }

  /** The first word that adds the most letters to these. */
  freshest(places: Places): number {
    const used = places.reduce((set, place) => set | this.#sets[place], this.#given);
    let best = { place: -1, added: -1 };
    this.#sets.forEach((set, place) => {
      const added = bitCount(set & ~used);
      if (added > best.added && !places.includes(place)) best = { place, added };
    });
    return best.place;
  }

  /** The pairs of words that share out the letters of these two between them, best words first. */
  regroupings(a: number, b: number): [number, number][] {
    const letters = this.#sets[a] | this.#sets[b];
    const pairs: [number, number][] = [];
    this.#sets.forEach((set, one) => {
      if ((set & ~letters) !== 0) return;
      for (const other of this.#anagrams.get(letters & ~set) ?? []) {
        if (other > one) pairs.push([one, other]);
      }
    });
    return pairs;
  }
}
