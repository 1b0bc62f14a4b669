// The kernel's pattern table, for the searches that are not in the kernel. A word is its index in
// the dictionary.
import type { Words } from "../../game/lexicon.ts";
import type { Kernel } from "../host/kernel.ts";
import { indexOf } from "../host/numbering.ts";

/** The kernel's measure of work, for each cell that these searches read. */
const WORK_PER_CELL = 300;
const CELLS_PER_POLL = 100_000;

export class Table {
  readonly kernel: Kernel;
  /** For each candidate that has been numbered, its pattern for every guess. */
  readonly rows: ArrayLike<number>[];
  readonly weights: Int32Array;
  /** How many patterns there are. */
  readonly patterns: number;

  readonly #numbers: ReadonlyMap<string, number>;
  #cells = 0;

  constructor(kernel: Kernel) {
    const { lexicon } = kernel;
    this.kernel = kernel;
    this.rows = new Array(lexicon.guesses.length).fill(null);
    this.weights = Int32Array.from(lexicon.guesses, (word) => lexicon.weightOf(word));
    this.patterns = 3 ** lexicon.length;
    this.#numbers = indexOf(lexicon.guesses);
  }

  numberOf(word: string): number {
    return this.#numbers.get(word)!;
  }

  wordOf(number: number): string {
    return this.kernel.lexicon.guesses[number];
  }

  /** Numbers some candidates, heaviest first, and has their rows filled. */
  candidates(words: Words): number[] {
    const lacking = words.filter((word) => !this.rows[this.numberOf(word)]);
    if (lacking.length > 0)
      this.kernel.open({ mode: "normal", clues: [], candidates: lacking, turns: 1 });
    for (const word of lacking) this.rows[this.numberOf(word)] = this.kernel.row(word);
    const numbers = words.map((word) => this.numberOf(word));
    return numbers.sort((a, b) => this.weights[b] - this.weights[a] || a - b);
  }

  /** Counts work as so many cells read. It may throw to abandon the search. */
  spend(cells: number): void {
    if ((this.#cells += cells) < CELLS_PER_POLL) return;
    const work = this.#cells * WORK_PER_CELL;
    this.#cells = 0;
    this.kernel.charge(work);
  }
}

/** Makes a tool when a kernel first needs it, and keeps it as long as the kernel. */
export function perKernel<T>(make: (kernel: Kernel) => T): (kernel: Kernel) => T {
  const made = new WeakMap<Kernel, T>();
  return (kernel) => {
    if (!made.has(kernel)) made.set(kernel, make(kernel));
    return made.get(kernel)!;
  };
}

export const tableOf: (kernel: Kernel) => Table = perKernel((kernel) => new Table(kernel));
