// The model of a player: what it knows, and how readily it thinks of each word.
// docs/concepts/difficulty.md explains it, and `games.ts` plays it.
import { mean, median, range, sum } from "d3-array";
import type { Lexicon, Words } from "../../game/lexicon.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** Fitted to the scores that players posted on 180 days. `npm run difficulty:fit` prints these. */
export const TRAITS = {
  /** What a word's ease is multiplied by if it is half as familiar. */
  rarer: 0.88,
  /** The same if its pairs of letters are half as common. */
  odder: 0.38,
  /** The same for each letter that it repeats. */
  repeated: 0.55,
  /** The odds of being stuck with no greens, when one average word fits. */
  stuck: 0.54,
  /** What each green multiplies those odds by. */
  green: 0.55,
};

export type Traits = typeof TRAITS;

/**
 * Where only rare words fit, the further chance of being stuck, as many people don't know them.
 * Too few of those days had a rare answer to fit this, so it is a judgement.
 */
const UNKNOWN = 0.5;

/** It has so many openers at most. */
export const OPENERS = 100;

/** Added to the share of words that have a pair of letters, so that none is unthinkable. */
const LEAST_SHARE = 0.002;

/** A word's letters as numbers from 1. */
type Spelling = readonly number[];

/** Whether the letter at this place has not come before. */
function isFirst(spelling: Spelling, place: number): boolean {
  return spelling.indexOf(spelling[place]) === place;
}

/** The letter at a place with the one before it, as one number. The word's edges count as 0. */
function pairAt(spelling: Spelling, place: number): number {
  const letter = place < spelling.length ? spelling[place] : 0;
  return (letter << 15) + (place > 0 ? spelling[place - 1] : 0);
}

/** Spread evenly over the best quarter, by common letters, of the more familiar half of the words. */
function openersOf({ rarity }: Vocabulary, words: Words, spellings: readonly Spelling[]): Words {
  const counts: number[] = [];
  const letters = spellings.map((spelling) => spelling.filter((_, i) => isFirst(spelling, i)));
  for (const own of letters) for (const letter of own) counts[letter] = (counts[letter] ?? 0) + 1;
  const merits = letters.map((own) => own.reduce((merit, letter) => merit + counts[letter], 0));
  const middle = median(rarity.values())!;
  const usual = range(words.length)
    .filter((i) => rarity.get(words[i])! <= middle)
    .sort((a, b) => merits[b] - merits[a]);
  const stride = Math.max(1, usual.length / 4 / OPENERS);
  return range(Math.min(OPENERS, usual.length)).map((i) => words[usual[Math.floor(i * stride)]]);
}

export class Person {
  readonly vocabulary: Vocabulary;
  /** The most familiar first. */
  readonly words: Words;
  /** How many of them are not rare. */
  readonly common: number;
  /** Tiles in each word. */
  readonly length: number;
  /** The words' spellings, end to end. */
  readonly letters: Int32Array;
  readonly oddnesses: readonly number[];
  /** Their mean is 1. */
  readonly eases: readonly number[];
  readonly openers: Words;

  readonly #traits: Traits;
  readonly #numbers = new Map<string, number>();
  /** For each pair of letters, the share of words that have it. Familiar words count for more. */
  readonly #pairs = new Map<number, number>();
  readonly #meanEase: number = 1;
  /** By the number of greens. */
  readonly #stuckOdds: readonly number[];

  constructor(vocabulary: Vocabulary, traits: Traits = TRAITS) {
    const { rarity, rare } = vocabulary;
    const words = [...rarity.keys()].sort((a, b) => rarity.get(a)! - rarity.get(b)!);
    this.common = words.filter((word) => rarity.get(word)! <= rare).length;
    const length = vocabulary.lettersOf(words[0]).length;
    [this.vocabulary, this.words, this.length, this.#traits] = [vocabulary, words, length, traits];
    this.#stuckOdds = range(length + 1).map((greens) => traits.stuck * traits.green ** greens);

    const spellings = words.map((word) => this.spell(word));
    const weights = words.map((word) => traits.rarer ** this.rarityOf(word));
    const whole = sum(weights);
    this.letters = new Int32Array(words.length * length);
    spellings.forEach((spelling, word) => {
      this.letters.set(spelling, word * length);
      for (let i = 0; i <= length; i++) {
        const pair = pairAt(spelling, i);
        this.#pairs.set(pair, (this.#pairs.get(pair) ?? 0) + weights[word] / whole);
      }
    });
    this.oddnesses = spellings.map((spelling) => this.oddnessOf(spelling));
    const eases = words.map((word, i) => this.easeOf(word, spellings[i], this.oddnesses[i]));
    this.#meanEase = mean(eases)!;
    this.eases = eases.map((ease) => ease / this.#meanEase);
    this.openers = openersOf(vocabulary, words, spellings);
  }

  /** One more than the highest number that `spell` has given. */
  get alphabetSize(): number {
    return this.#numbers.size + 1;
  }

  spell(word: string): Spelling {
    return this.vocabulary.lettersOf(word).map((letter) => {
      if (!this.#numbers.has(letter)) this.#numbers.set(letter, this.alphabetSize);
      return this.#numbers.get(letter)!;
    });
  }

  rarityOf(word: string): number {
    return this.vocabulary.rarity.get(word) ?? this.vocabulary.unknown;
  }

  /** How uncommon a word's pairs of letters are, on average. Each step up is half as common. */
  oddnessOf(spelling: Spelling): number {
    let product = 1;
    for (let i = 0; i <= spelling.length; i++)
      product *= (this.#pairs.get(pairAt(spelling, i)) ?? 0) + LEAST_SHARE;
    return -Math.log2(product) / (spelling.length + 1);
  }

  /** Among the words that fit the clues, each comes to mind in proportion to its ease. */
  easeOf(
    word: string,
    spelling: Spelling = this.spell(word),
    oddness: number = this.oddnessOf(spelling),
  ): number {
    const { rarer, odder, repeated } = this.#traits;
    let ease = rarer ** this.rarityOf(word) * odder ** oddness;
    for (let i = 0; i < spelling.length; i++) if (!isFirst(spelling, i)) ease *= repeated;
    return ease / this.#meanEase;
  }

  /** The chance of thinking of no word that fits, where those that do have this ease in all. */
  stuckChance(greens: number, ease: number, areRare: boolean): number {
    const recall = Math.sqrt(ease) / (Math.sqrt(ease) + this.#stuckOdds[greens]);
    return 1 - recall * (areRare ? 1 - UNKNOWN : 1);
  }
}

const people = new WeakMap<Vocabulary, Person>();

export function personFor(lexicon: Lexicon): Person {
  const vocabulary = vocabularyOf(lexicon);
  if (!people.has(vocabulary)) people.set(vocabulary, new Person(vocabulary));
  return people.get(vocabulary)!;
}
