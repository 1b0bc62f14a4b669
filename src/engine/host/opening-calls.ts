// The kernel's calls about one fixed opening. See `../kernel/opening.ts`.
import { type KernelExports, NEVER } from "./instance.ts";

/** The figures of a strategy. */
export interface Figures {
  readonly total: number;
  readonly worst: number;
}

/** What can be expected, by weight, of guessing any candidate. Lost games count in full. */
export interface Outlook {
  readonly total: number;
  readonly lost: number;
  /** Of the total, where it is the mean of seeded runs; 0 where it is exact. */
  readonly variance: number;
}

/** What a word costs as the next of an opening: see `../kernel/partners.ts`. */
const MEASURES = ["logs", "missed", "crowding"] as const;

export type Measure = (typeof MEASURES)[number];

export interface Partner {
  /** In the list of words that was given. */
  readonly place: number;
  readonly cost: number;
}

/** A thread's kernel, with a position open. */
export interface OpenKernel {
  readonly exports: KernelExports;
  readonly buffer: ArrayBufferLike;
  readonly turns: number;
  /** Fills the candidates' rows of the table. */
  fill(): void;
}

export class OpeningCalls {
  readonly #kernel: OpenKernel;
  readonly #fixed: number;

  /** The words are indexes into the dictionary, here and in `partners`. */
  constructor(words: readonly number[], kernel: OpenKernel) {
    this.#kernel = kernel;
    this.#fixed = words.length;
    new Int32Array(kernel.buffer, kernel.exports.opening.value >>> 0).set(words);
  }

  /** `logs` is the sum of `xLogX` over the buckets' weights. */
  score(): { logs: number; buckets: number; largest: number } {
    const [logs, buckets, largest] = this.#doubles(this.#search.scoreAfter(this.#fixed), 3);
    return { logs, buckets, largest };
  }

  /** With perfect play afterwards. Null if no total is below the limit. */
  least(limit: number = NEVER, turns: number = this.#kernel.turns): Figures | null {
    return this.#figures(this.#search.leastAfter(turns, this.#fixed, limit), limit);
  }

  /** Null proves that no strategy always wins. */
  draft(): Figures | null {
    return this.#figures(this.#search.draftedAfter(this.#kernel.turns, this.#fixed), NEVER);
  }

  /** The least weight that is lost, by a search of this breadth. */
  lost(breadth: number): number {
    return this.#search.leastLostAfter(this.#kernel.turns, this.#fixed, breadth);
  }

  /** The runs are made only if the exact figures would take too long. */
  outlook(runs: number, seed: number): Outlook {
    const address = this.#search.randomAfter(this.#kernel.turns, this.#fixed, runs, seed);
    const [total, lost, variance] = this.#doubles(address, 3);
    return { total, lost, variance };
  }

  /** The cheapest of some words to play next, by cost and then by place. */
  partners(words: Int32Array, measure: Measure, atMost: number, wanted: number): Partner[] {
    const { exports, buffer, turns, fill } = this.#kernel;
    if (this.#fixed > 0) fill();
    new Int32Array(buffer, exports.wordList.value >>> 0).set(words);
    const kind = MEASURES.indexOf(measure);
    const found = exports.partners(turns, this.#fixed, words.length, kind, atMost, wanted);
    const [count, places, address] = new Uint32Array(buffer, found >>> 0, 3);
    const costs = this.#doubles(address, count);
    return Array.from(new Int32Array(buffer, places, count), (place, i) => ({
      place,
      cost: costs[i],
    }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, wanted);
  }

  get #search(): KernelExports {
    this.#kernel.fill();
    return this.#kernel.exports;
  }

  #figures(total: number, limit: number): Figures | null {
    return total < limit ? { total, worst: this.#kernel.exports.openingDepth() } : null;
  }

  #doubles(address: number, count: number): Float64Array {
    return new Float64Array(this.#kernel.buffer, address >>> 0, count);
  }
}
