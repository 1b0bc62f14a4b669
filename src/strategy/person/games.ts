// Plays the model of a player against many answers at once. Its luck depends only on the seed, the
// game's number and the colours so far. So answers that have had the same colours share a guess, and
// yet an answer's games are the same whichever others are played beside it.
import { range } from "d3-array";
import type { Words } from "../../game/lexicon.ts";
import type { Mode } from "../../game/mode.ts";
import { randomOf, stateOf, stir } from "../random.ts";
import type { Person } from "./person.ts";

export interface Series {
  /** Folded, distinct, and of the lexicon's length. They need be on no list. */
  readonly answers: Words;
  readonly mode: Mode;
  readonly seed: number;
  /** The most turns to play. */
  readonly turns: number;
  /** By default, the person's own take turns. */
  readonly opener?: string;
}

/** For each turn that some game reached, a count of games for each answer. */
export interface Tally {
  /** Those won on that turn, with turns to spare. */
  readonly won: Int32Array[];
  /** Those won on it if it is the last, when nobody spends it on new letters. */
  readonly wonLast: Int32Array[];
}

/** When stuck, it thinks of so many words, and plays the one with the most new letters. */
export const IDEAS = 4;

/** The words that have had the same colours. A word is its index, with the vocabulary first. */
interface Bucket {
  readonly words: number[];
  /** Those of them that are answers, but not in the vocabulary. */
  strangers: number[] | null;
  /** Of those that are in the vocabulary. */
  ease: number;
  /** The last guess, and the words that fitted before it. */
  readonly guess: number;
  readonly before: readonly number[];
  readonly pattern: number;
  /** The same pattern as `#colour` gives it. */
  readonly colours: number;
  /** The places that any guess so far has had green, as bits. */
  readonly greens: number;
  /** The words to try when stuck in hard mode, found when they are first needed. */
  legal: Hat | null;
}

/** Words to draw from, with the running total of their ease. */
interface Hat {
  readonly words: readonly number[];
  readonly totals: readonly number[];
}

/** d3's `bisect` would take longer than all the rest of a game. */
function drawFromHat({ words, totals }: Hat, random: number): number {
  const mark = random * totals[totals.length - 1];
  let low = 0;
  for (let size = words.length; size > 1; size -= size >> 1)
    low += (size >> 1) * Number(totals[low + (size >> 1) - 1] <= mark);
  return words[low];
}

/** Colours are two sets of places, as bits: the coloured ones, and this far above them the green. */
const GREENS = 16;
const PLACES = 2 ** GREENS - 1;

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left > 0; left &= left - 1) count++;
  return count;
}

class Table {
  readonly tally: Tally = { won: [], wonLast: [] };

  readonly #person: Person;
  readonly #series: Series;
  readonly #length: number;
  readonly #index: ReadonlyMap<string, number>;
  readonly #words: Words;
  /** How many of the words are in the vocabulary. */
  readonly #known: number;
  readonly #letters: Int32Array;
  readonly #eases: Float64Array;
  /** For each word, its place among the answers, or -1. */
  readonly #slots: Int32Array;
  /** Each stranger's purpose for `randomOf`. */
  readonly #purposes: readonly number[];
  readonly #everything: Hat;
  /** For each letter, the guesses so far that had it. */
  readonly #tried: Int32Array;
  /** For each letter, its places in the guess that is being coloured. */
  readonly #places: Int32Array;
  /** A set of places as a number in base 3, so that two sets add up to a pattern. */
  readonly #ternary: Int32Array;
  /** Scratch for `#split`: each word's colours, and each pattern's bucket, counted from 1. */
  readonly #colours: Int32Array;
  readonly #numbers: Int32Array;

  constructor(person: Person, series: Series) {
    const { answers, opener } = series;
    const { length } = person;
    const isStranger = (word: string): boolean => !person.vocabulary.rarity.has(word);
    const others = [...new Set([...answers, opener ?? []].flat())].filter(isStranger);
    [this.#person, this.#series, this.#length] = [person, series, length];
    this.#known = person.words.length;
    this.#words = [...person.words, ...others];
    this.#index = new Map(this.#words.map((word, i) => [word, i]));
    this.#letters = new Int32Array(this.#words.length * length);
    this.#letters.set(person.letters);
    others.forEach((word, i) => this.#letters.set(person.spell(word), (this.#known + i) * length));
    this.#purposes = others.map(stateOf);
    this.#eases = new Float64Array([...person.eases, ...others.map((word) => person.easeOf(word))]);
    this.#slots = new Int32Array(this.#words.length).fill(-1);
    answers.forEach((word, i) => (this.#slots[this.#index.get(word)!] = i));
    this.#everything = this.#hatOf(range(this.#known));
    this.#tried = new Int32Array(person.alphabetSize);
    this.#places = new Int32Array(person.alphabetSize);
    this.#ternary = Int32Array.from(range(2 ** length), (set) => parseInt(set.toString(2), 3));
    this.#colours = new Int32Array(this.#words.length);
    this.#numbers = new Int32Array(3 ** length);
  }

  /** Plays a game against every answer for each state. */
  play(opener: string, states: readonly number[]): void {
    const guess = this.#index.get(opener)!;
    const buckets = this.#split(range(this.#words.length), 0, guess);
    for (const state of states) {
      this.#count(this.tally.won, 0, guess);
      this.#count(this.tally.wonLast, 0, guess);
      this.#playOn(guess, buckets, 1, state);
    }
  }

  #playOn(guess: number, buckets: readonly Bucket[], played: number, state: number): void {
    if (played === this.#series.turns) return;
    this.#try(guess, 1);
    for (let i = 0; i < buckets.length; i++)
      this.#turn(buckets[i], played, stir(state, buckets[i].pattern));
    this.#try(guess, -1);
  }

  #turn(bucket: Bucket, played: number, state: number): void {
    const { words, ease, greens } = bucket;
    const fitting = this.#draw(bucket, randomOf(state, -1));
    const isStuck = randomOf(state, -2) < this.#stuckChance(bucket, ease);
    const idea = isStuck ? this.#newLetters(bucket, state) : -1;
    const guess = idea < 0 ? fitting : idea;
    const isHit = idea < 0 || words.includes(idea);
    this.#count(this.tally.wonLast, played, fitting);
    if (isHit) this.#count(this.tally.won, played, guess);
    const left = bucket.strangers ? this.#withStrangers(bucket, guess, played, state) : words;
    if (left.length > Number(isHit))
      this.#playOn(guess, this.#split(left, greens, guess), played + 1, state);
  }

  /**
   * A word outside the vocabulary has its chance only in its own games, and so changes no others.
   * Gives the bucket's words, less those that were found. With no other guess to play, all are.
   */
  #withStrangers(bucket: Bucket, guess: number, played: number, state: number): number[] {
    let left = bucket.words;
    for (const word of bucket.strangers!) {
      const ease = bucket.ease + this.#eases[word];
      const share = this.#eases[word] / ease;
      const random = randomOf(state, this.#purposes[word - this.#known]);
      if (random >= share) continue;
      this.#count(this.tally.wonLast, played, word);
      if (guess >= 0 && random >= share * (1 - this.#stuckChance(bucket, ease))) continue;
      this.#count(this.tally.won, played, word);
      left = left.filter((other) => other !== word);
    }
    return left;
  }

  #stuckChance({ greens, words }: Bucket, ease: number): number {
    if (this.#series.mode === "strict") return 0;
    return this.#person.stuckChance(bitCount(greens), ease, words[0] >= this.#person.common);
  }

  /** Marks a word's letters as tried, or with -1 takes that back. Counts those that were not. */
  #try(word: number, step: number): number {
    let fresh = 0;
    for (let i = word * this.#length; i < (word + 1) * this.#length; i++) {
      if (this.#tried[this.#letters[i]] === 0) fresh++;
      this.#tried[this.#letters[i]] += step;
    }
    return fresh;
  }

  #count(counts: Int32Array[], played: number, word: number): void {
    if (word < 0 || this.#slots[word] < 0) return;
    while (counts.length <= played) counts.push(new Int32Array(this.#series.answers.length));
    counts[played][this.#slots[word]]++;
  }

  /** A word of the vocabulary that fits, or -1 if there is none. */
  #draw({ words, ease }: Bucket, random: number): number {
    let left = random * ease;
    let drawn = -1;
    for (let i = 0; left >= 0 && i < words.length && words[i] < this.#known; i++)
      left -= this.#eases[(drawn = words[i])];
    return drawn;
  }

  /** A legal word to try new letters with, or -1 if none comes to mind. */
  #newLetters(bucket: Bucket, state: number): number {
    const isHard = this.#series.mode === "hard";
    const hat = isHard ? (bucket.legal ??= this.#legalIn(bucket)) : this.#everything;
    let best = -1;
    for (let i = 0, most = 0; i < IDEAS && hat.words.length > 0; i++) {
      const word = drawFromHat(hat, randomOf(state, -3 - i));
      const fresh = this.#try(word, 1);
      this.#try(word, -1);
      if (fresh > most) best = word;
      most = Math.max(most, fresh);
    }
    return best;
  }

  /** The words that fit the earlier clues, and keep the greens and yellows of the last. */
  #legalIn({ before, guess, colours: kept }: Bucket): Hat {
    const colours = this.#colour(before, guess, kept & PLACES);
    return this.#hatOf(
      before.filter((word, i) => word < this.#known && (colours[i] & kept) === kept),
    );
  }

  #hatOf(words: readonly number[]): Hat {
    let total = 0;
    return { words, totals: words.map((word) => (total += this.#eases[word])) };
  }

  /** The buckets that have an answer still to be found. */
  #split(before: readonly number[], earlier: number, guess: number): Bucket[] {
    const { length } = before;
    const colours = this.#colour(before, guess, -1);
    const ternary = this.#ternary;
    const numbers = this.#numbers;
    const slots = this.#slots;
    const buckets: Bucket[] = [];
    for (let i = 0; i < length; i++) {
      if (slots[before[i]] < 0 || before[i] === guess) continue;
      const pattern = ternary[colours[i] >> GREENS] + ternary[colours[i] & PLACES];
      if (numbers[pattern] > 0) continue;
      const greens = (colours[i] >> GREENS) | earlier;
      numbers[pattern] = buckets.push({
        words: [],
        strangers: null,
        ease: 0,
        guess,
        before,
        pattern,
        colours: colours[i],
        greens,
        legal: null,
      });
    }
    for (let i = 0; i < length; i++) {
      const number = numbers[ternary[colours[i] >> GREENS] + ternary[colours[i] & PLACES]];
      if (number === 0) continue;
      const word = before[i];
      const bucket = buckets[number - 1];
      if (word < this.#known) bucket.ease += this.#eases[word];
      else if (slots[word] < 0) continue;
      else (bucket.strangers ??= []).push(word);
      bucket.words.push(word);
    }
    for (let i = 0; i < buckets.length; i++) numbers[buckets[i].pattern] = 0;
    return buckets;
  }

  /** For each word, which of some places of the guess it colours, and which of those are green. */
  #colour(words: readonly number[], guess: number, some: number): Int32Array {
    const letters = this.#letters;
    const length = this.#length;
    const places = this.#places;
    const colours = this.#colours;
    let hasRepeats = false;
    for (let i = 0; i < length; i++) {
      const letter = letters[guess * length + i];
      hasRepeats ||= places[letter] !== 0;
      places[letter] |= some & (1 << i);
    }
    for (let n = 0; n < words.length; n++) {
      const start = words[n] * length;
      let greens = 0;
      let coloured = 0;
      for (let i = 0; i < length; i++) {
        const own = places[letters[start + i]];
        greens |= own & (1 << i);
        coloured |= own;
      }
      if (hasRepeats) {
        // Each letter that is not green colours the first free place that has it.
        coloured = greens;
        for (let i = 0; i < length; i++) {
          const free = places[letters[start + i]] & ~coloured & (((greens >> i) & 1) - 1);
          coloured |= free & -free;
        }
      }
      colours[n] = (greens << GREENS) | coloured;
    }
    for (let i = 0; i < length; i++) places[letters[guess * length + i]] = 0;
    return colours;
  }
}

/** Plays the games with these numbers against every answer. */
export function playAsPerson(person: Person, series: Series, games: readonly number[]): Tally {
  const table = new Table(person, series);
  const openers = series.opener === undefined ? person.openers : [series.opener];
  const seed = stateOf(String(series.seed));
  openers.forEach((opener, i) => {
    const states = games.flatMap((game) => (game % openers.length === i ? stir(seed, game) : []));
    if (states.length > 0) table.play(opener, states);
  });
  return table.tally;
}
