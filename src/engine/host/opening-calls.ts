// The kernel's calls about one fixed opening. See `../kernel/opening.ts`.
import { type KernelExports, NEVER } from "./instance.ts";

/** The figures of a strategy. */
export interface Figures {
  readonly total: number;
  readonly worst: number;
}

/** The expected results, by weight, of guessing random candidates. Lost games count in full. */
export interface Outlook {
  readonly total: number;
  readonly lost: number;
  /** The variance of the total if that is the mean of seeded runs, or 0 if it is exact. */
  readonly variance: number;
}

/** What a word costs as the next of an opening: see `../kernel/partners.ts`. */
const MEASURES = ["logs", "missed", "crowding"] as const;

export type Measure = (typeof MEASURES)[number];

export interface Partner {
  /** An index into the list of words that was given. */
  readonly place: number;
  readonly cost: number;
}

export class OpeningCalls {
  readonly #search: KernelExports;
  readonly #buffer: ArrayBufferLike;
  readonly #turns: number;
  readonly #fixed: number;

  /** A position must be open. Words are indexes into the dictionary, here and in `partners`. */
  constructor(
    search: KernelExports,
    buffer: ArrayBufferLike,
    turns: number,
    words: readonly number[],
  ) {
    this.#search = search;
    this.#buffer = buffer;
    this.#turns = turns;
    this.#fixed = words.length;
    new Int32Array(buffer, search.opening.value >>> 0).set(words);
  }

  /** `logs` is the sum of `xLogX` over the buckets' weights. */
  score(): { logs: number; buckets: number; largest: number } {
    const [logs, buckets, largest] = this.#doubles(this.#search.scoreAfter(this.#fixed), 3);
    return { logs, buckets, largest };
  }

  /** The figures for perfect play after the opening. Null if no total is below the limit. */
  least(limit: number = NEVER, turns: number = this.#turns): Figures | null {
    return this.#figures(this.#search.leastAfter(turns, this.#fixed, limit), limit);
  }

  /** Null proves that no strategy always wins. */
  draft(): Figures | null {
    return this.#figures(this.#search.draftedAfter(this.#turns, this.#fixed), NEVER);
  }

  /** The least weight that is lost, by a beam search of this width. */
  lost(beamWidth: number): number {
    return this.#search.leastLostAfter(this.#turns, this.#fixed, beamWidth);
  }

  /** The runs are made only if the exact figures would take too long. */
  outlook(runs: number, seed: number): Outlook {
    const address = this.#search.randomAfter(this.#turns, this.#fixed, runs, seed);
    const [total, lost, variance] = this.#doubles(address, 3);
    return { total, lost, variance };
  }

  /** The cheapest of some words to play next, by cost and then by place. */
  partners(words: Int32Array, measure: Measure, atMost: number, wanted: number): Partner[] {
    const [search, buffer, turns] = [this.#search, this.#buffer, this.#turns];
    new Int32Array(buffer, search.wordList.value >>> 0).set(words);
    const kind = MEASURES.indexOf(measure);
    const found = search.partners(turns, this.#fixed, words.length, kind, atMost, wanted);
    const [count, placesAt, costsAt] = new Uint32Array(buffer, found >>> 0, 3);
    const places = new Int32Array(buffer, placesAt, count);
    return Array.from(this.#doubles(costsAt, count), (cost, i) => ({ place: places[i], cost }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, wanted);
  }

  #figures(total: number, limit: number): Figures | null {
    return total < limit ? { total, worst: this.#search.foundDepth() } : null;
  }

  #doubles(address: number, count: number): Float64Array {
    return new Float64Array(this.#buffer, address >>> 0, count);
  }
}
