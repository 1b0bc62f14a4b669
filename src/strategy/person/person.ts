// The model of a player: what it knows, and how readily it thinks of each word.
// docs/concepts/difficulty.md explains it, and `games.ts` plays it.
import { mean, median, range } from "d3-array";
import type { Lexicon, Words } from "../../game/lexicon.ts";
import { lengthOf, tilesOf } from "../../game/spelling.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** Fitted to the scores that players posted on 180 days. `npm run difficulty:fit` prints these. */
export const TRAITS = {
  /** A word that is half as familiar comes to mind so much as readily. */
  rarer: 0.87,
  /** The same for a word whose pairs of letters are half as common. */
  odder: 0.35,
  /** The same for each letter that a word repeats. */
  repeated: 0.5,
  /** The odds of being stuck with no greens, when one average word fits. */
  stuck: 0.6,
  /** What each green multiplies those odds by. */
  green: 0.4,
};

export type Traits = typeof TRAITS;

/** It opens with one of so many words. */
export const OPENERS = 100;

/** Added to the share of words that have a pair of letters, so that none is unthinkable. */
const LEAST_SHARE = 0.002;

export class Person {
  readonly traits: Traits;
  readonly vocabulary: Vocabulary;
  /** The words of the vocabulary. */
  readonly words: Words;
  /** Tiles in each. */
  readonly length: number;
  /** Their letters end to end, as `spell` numbers them. */
  readonly letters: Int32Array;
  readonly oddnesses: readonly number[];
  /** Their eases, whose mean is 1. */
  readonly eases: readonly number[];
  /** Of the more familiar half of the words, those with the commonest letters. */
  readonly openers: Words;

  /** Letters are numbered from 1 as they are met. 0 is the edge of a word. */
  readonly #numbers = new Map<string, number>();
  /** For each pair of letters, how many words have it. */
  readonly #pairs = new Map<number, number>();
  readonly #meanEase: number = 1;
  /** By the number of greens. */
  readonly #stuckOdds: readonly number[];

  constructor(vocabulary: Vocabulary, traits: Traits = TRAITS) {
    const { rarity } = (this.vocabulary = vocabulary);
    const words = (this.words = [...rarity.keys()]);
    const length = (this.length = lengthOf(words[0]));
    this.traits = traits;
    this.#stuckOdds = range(length + 1).map((greens) => traits.stuck * traits.green ** greens);

    const spellings = words.map((word) => this.spell(word));
    this.letters = new Int32Array(words.length * length);
    const counts = new Int32Array(this.alphabetSize);
    spellings.forEach((spelling, word) => {
      this.letters.set(spelling, word * length);
      for (let i = 0; i <= spelling.length; i++) {
        this.#pairs.set(pairAt(spelling, i), (this.#pairs.get(pairAt(spelling, i)) ?? 0) + 1);
        if (isFirst(spelling, i)) counts[spelling[i]]++;
      }
    });
    this.oddnesses = spellings.map((spelling) => this.oddnessOf(spelling));
    const eases = words.map((word, i) => this.easeOf(word, spellings[i], this.oddnesses[i]));
    this.#meanEase = mean(eases)!;
    this.eases = eases.map((ease) => ease / this.#meanEase);

    const middle = median(rarity.values())!;
    const meritOf = (spelling: number[]): number =>
      spelling.reduce((sum, letter, i) => sum + (isFirst(spelling, i) ? counts[letter] : 0), 0);
    const usual = words
      .map((word, i) => ({ word, merit: meritOf(spellings[i]) }))
      .filter(({ word }) => rarity.get(word)! <= middle);
    this.openers = usual
      .sort((a, b) => b.merit - a.merit)
      .slice(0, OPENERS)
      .map(({ word }) => word);
  }

  /** One more than the highest number that `spell` has given. */
  get alphabetSize(): number {
    return this.#numbers.size + 1;
  }

  /** A word's letters as numbers. */
  spell(word: string): number[] {
    const letters = tilesOf(word);
    const spelling: number[] = [];
    for (let i = 0; i < letters.length; i++) {
      if (!this.#numbers.has(letters[i])) this.#numbers.set(letters[i], this.alphabetSize);
      spelling.push(this.#numbers.get(letters[i])!);
    }
    return spelling;
  }

  rarityOf(word: string): number {
    return this.vocabulary.rarity.get(word) ?? this.vocabulary.unknown;
  }

  /** How uncommon a word's pairs of letters are, on average. Each step up is half as common. */
  oddnessOf(spelling: readonly number[]): number {
    let product = 1;
    for (let i = 0; i <= spelling.length; i++)
      product *= (this.#pairs.get(pairAt(spelling, i)) ?? 0) / this.words.length + LEAST_SHARE;
    return -Math.log2(product) / (spelling.length + 1);
  }

  /** Among the words that fit the clues, each comes to mind in proportion to its ease. */
  easeOf(
    word: string,
    spelling: readonly number[] = this.spell(word),
    oddness: number = this.oddnessOf(spelling),
  ): number {
    const { rarer, odder, repeated } = this.traits;
    let ease = rarer ** this.rarityOf(word) * odder ** oddness;
    for (let i = 0; i < spelling.length; i++) if (!isFirst(spelling, i)) ease *= repeated;
    return ease / this.#meanEase;
  }

  /** The chance of thinking of no word that fits, where those that do have this ease in all. */
  stuckChance(greens: number, ease: number): number {
    const odds = this.#stuckOdds[greens];
    return odds / (odds + Math.sqrt(ease));
  }
}

/** Whether there is a letter at this place that has not come before. */
function isFirst(spelling: readonly number[], place: number): boolean {
  return place < spelling.length && spelling.indexOf(spelling[place]) === place;
}

/** The letter at a place with the one before it, as one number. */
function pairAt(spelling: readonly number[], place: number): number {
  return (
    (place < spelling.length ? spelling[place] << 15 : 0) + (place > 0 ? spelling[place - 1] : 0)
  );
}

const people = new WeakMap<Vocabulary, Person>();

export function personFor(lexicon: Lexicon): Person {
  const vocabulary = vocabularyOf(lexicon);
  if (!people.has(vocabulary)) people.set(vocabulary, new Person(vocabulary));
  return people.get(vocabulary)!;
}
