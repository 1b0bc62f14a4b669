// A probe is a guess that is no board's candidate. One scan of the table bounds them all.
import type { Group } from "./groups.ts";
import type { Table } from "./table.ts";

export interface Probe {
  readonly guess: number;
  /** No more than the chance that the guess after this one solves no board. */
  readonly miss: number;
  /** Lower for a probe that leaves less doubt. One that dominates another has less. */
  readonly doubt: number;
}

/** Chances are rounded down to twelfths, which those of two, three, four and six words are. */
const LEVELS = 12;

export class Probes {
  readonly #table: Table;
  /** By pattern: the scan that last met it, and its bucket in that scan. */
  readonly #stamps: Float64Array;
  readonly #places: Int32Array;
  #stamp = 0;

  constructor(table: Table) {
    this.#table = table;
    this.#stamps = new Float64Array(table.patterns);
    this.#places = new Int32Array(table.patterns);
  }

  /** The probes that split a group and whose `miss` is below a limit, most promising first. */
  scan(groups: readonly Group[], limit: number, guesses?: readonly number[]): Probe[] {
    const { rows, weights } = this.#table;
    const [stamps, places] = [this.#stamps, this.#places];
    const candidates = new Set(groups.flatMap(({ words }) => words));
    const sets = groups.map(({ words }) => ({
      own: words.map((word) => rows[word]),
      shares: shareOut(words.map((word) => weights[word])),
    }));
    // The bound is for boards that are independent of each other.
    const isBounded = groups.every(({ boards }) => boards === 1);
    const [sums, tops] = [0, 0].map(() => new Float64Array(candidates.size));
    const [levels, above] = [0, 0].map(() => new Float64Array(LEVELS));
    const probes: Probe[] = [];
    for (let g = 0; g < (guesses ?? weights).length; g++) {
      const guess = guesses ? guesses[g] : g;
      let doubt = 1;
      let splits = false;
      for (let level = 1; level < LEVELS; level++) above[level] = isBounded ? 1 : 0;
      for (const { own, shares } of sets) {
        const stamp = ++this.#stamp;
        let buckets = 0;
        for (let i = 0; i < own.length; i++) {
          const pattern = own[i][guess];
          if (stamps[pattern] === stamp) sums[places[pattern]] += shares[i];
          else {
            stamps[pattern] = stamp;
            places[pattern] = buckets;
            sums[buckets] = tops[buckets++] = shares[i];
          }
        }
        splits ||= buckets > 1;
        let square = 0;
        for (let i = 0; i < buckets; i++) square += sums[i] * sums[i];
        doubt *= square;
        if (above[1] === 0) continue;
        for (let i = 0; i < buckets; i++)
          if (sums[i] > tops[i]) levels[levelOf(1 - tops[i] / sums[i])] += sums[i];
        for (let level = LEVELS - 1, sum = 0; level > 0; level--) {
          above[level] *= sum += levels[level];
          levels[level] = 0;
        }
      }
      // The mean of the least of the boards' chances of a miss, summed level by level.
      let miss = 0;
      for (let level = 1; level < LEVELS; level++) miss += above[level] / LEVELS;
      if (splits && miss < limit && !candidates.has(guess)) probes.push({ guess, miss, doubt });
      this.#table.spend(2 * candidates.size + LEVELS * sets.length);
    }
    return probes.sort((one, other) => one.doubt - other.doubt || one.guess - other.guess);
  }
}

function shareOut(weights: readonly number[]): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / whole);
}

/** A little is added, or rounding would put a chance of two thirds a level too low. */
function levelOf(chance: number): number {
  return Math.min(LEVELS - 1, Math.floor(chance * LEVELS + 1e-13));
}
