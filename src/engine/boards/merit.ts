// A quick measure of a guess on one board. Summed over the boards, it chooses the guesses of
// sampled games, and the few that are worth sampling.
import type { Table } from "./table.ts";

/** The bits that it is worth to solve a board with this guess, and with the next one. */
const WORTH = { hit: 4, nextHit: 3 };

/** x log₂ x, for the weights that most buckets have. */
const LOGS = Float64Array.from({ length: 4096 }, (_, x) => x && x * Math.log2(x));

const xLogX = (x: number): number => (x < LOGS.length ? LOGS[x] : x * Math.log2(x));

export class Merits {
  readonly #table: Table;
  /** By pattern, its bucket's weight. All are 0 between guesses. */
  readonly #sums: Int32Array;
  /** Each candidate's pattern. */
  readonly #met: Int32Array;

  constructor(table: Table) {
    this.#table = table;
    this.#sums = new Int32Array(table.patterns);
    this.#met = new Int32Array(table.weights.length);
  }

  /** Each guess's merit on a board with these candidates, which come heaviest first. */
  of(words: readonly number[], guesses: ArrayLike<number>): Float32Array {
    const sums = this.#sums;
    const rows = words.map((word) => this.#table.rows[word]);
    const weights = words.map((word) => this.#table.weights[word]);
    const whole = weights.reduce((sum, weight) => sum + weight);
    const met = this.#met;
    const size = words.length;
    const win = sums.length - 1;
    const merits = new Float32Array(guesses.length);
    for (let g = 0; g < guesses.length; g++) {
      const guess = guesses[g];
      let tops = 0;
      let logs = 0;
      // Neither loop has a branch that the processor could mispredict.
      for (let i = 0; i < size; i++) {
        const pattern = (met[i] = rows[i][guess]);
        tops += ((sums[pattern] - 1) >> 31) & weights[i];
        sums[pattern] += weights[i];
      }
      const hits = WORTH.hit * sums[win] + WORTH.nextHit * tops;
      for (let i = 0; i < size; i++) {
        logs += xLogX(sums[met[i]]);
        sums[met[i]] = 0;
      }
      merits[g] = (hits - logs) / whole;
    }
    this.#table.spend(2 * words.length * guesses.length);
    return merits;
  }

  /** That of a probe that tells all the candidates apart. */
  mostOf(words: readonly number[]): number {
    let [whole, logs] = [0, 0];
    for (const word of words) {
      whole += this.#table.weights[word];
      logs += xLogX(this.#table.weights[word]);
    }
    return WORTH.nextHit - logs / whole;
  }
}
