// The words that may complete an opening, in the one order that every search and every tie follows.
import { byFamiliarity } from "../../../game/familiar.ts";
import type { Lexicon } from "../../../game/lexicon.ts";
import type { Opening } from "../../../game/opening.ts";
import type { Position } from "../../../game/position.ts";
import { indexOf } from "../../host/numbering.ts";
import type { Pool } from "../../pool/pool.ts";
import { LetterSets } from "./letters.ts";

/** Some words of a vocabulary, by their places in it, rising. */
export type Places = readonly number[];

/** A way to complete the opening. The lower its cost, the better. */
export interface Entry {
  readonly places: Places;
  readonly cost: number;
}

/** Compares as many places as both have. */
export function byPlaces(a: Places, b: Places): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a[i] - b[i];
  return 0;
}

export function byCost(a: Entry, b: Entry): number {
  return a.cost - b.cost || byPlaces(a.places, b.places);
}

export class Vocabulary {
  readonly position: Position;
  /** The words that every opening starts with. */
  readonly given: Opening;
  /** By falling entropy after those. Ties go to the heaviest candidate, and then the commonest word. */
  readonly words: readonly string[];
  /** For each: its index in the dictionary, its cost in logs, and its weight if it is a candidate. */
  readonly numbers: Int32Array;
  readonly logs: readonly number[];
  readonly weights: readonly number[];
  readonly letters: LetterSets;

  private constructor(
    lexicon: Lexicon,
    position: Position,
    given: Opening,
    rows: readonly { word: string; number: number; logs: number; weight: number }[],
  ) {
    this.position = position;
    this.given = given;
    this.words = rows.map(({ word }) => word);
    this.numbers = Int32Array.from(rows, ({ number }) => number);
    this.logs = rows.map(({ logs }) => logs);
    this.weights = rows.map(({ weight }) => weight);
    this.letters = new LetterSets(lexicon, given, this.words);
  }

  static async of(
    pool: Pool,
    position: Position,
    given: Opening,
    among: readonly string[],
  ): Promise<Vocabulary> {
    const { lexicon } = pool;
    const words = among.filter((word) => !given.includes(word));
    const indexes = indexOf(lexicon.guesses);
    const numbers = Int32Array.from(words, (word) => indexes.get(word)!);
    const all = { opening: given, from: 0, to: words.length };
    const [partners] = await pool.run("partners", position, numbers, "logs", [
      { ...all, atMost: Infinity, wanted: words.length },
    ]);
    const candidates = new Set(position.candidates);
    const order = byFamiliarity(lexicon);
    const rows = partners
      .map(({ place, cost }) => {
        const word = words[place];
        const weight = candidates.has(word) ? lexicon.weightOf(word) : 0;
        return { word, number: numbers[place], logs: cost, weight };
      })
      .sort((a, b) => a.logs - b.logs || b.weight - a.weight || order(a.word, b.word));
    return new Vocabulary(lexicon, position, given, rows);
  }

  /** The order of the words changes only how soon one of them wins, so the likeliest goes first. */
  openingOf(places: Places): Opening {
    const played = places.toSorted((a, b) => this.weights[b] - this.weights[a]);
    return [...this.given, ...played.map((place) => this.words[place])];
  }
}
