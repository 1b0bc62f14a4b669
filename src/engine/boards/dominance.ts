// One probe dominates another if it tells apart every pair of a board's candidates that the other does.
import type { Group } from "./groups.ts";
import type { Table } from "./table.ts";

/** A guess, and then pairs of candidates that it can't tell apart, which link all of its buckets. */
type Entry = readonly number[];

export class Dominance {
  readonly #table: Table;
  readonly #rows: readonly ArrayLike<number>[];
  /** For each candidate, where its group starts. */
  readonly #starts: readonly number[];
  /** For the guess in hand: each candidate's pattern, and the last before it in its bucket, or -1. */
  readonly #patterns: Int32Array;
  readonly #before: Int32Array;
  /** Each guess is filed under one of its pairs, so that only those that share it look at it. */
  readonly #byPair: (Entry[] | undefined)[];
  /** A guess that tells all apart. */
  #perfect = -1;

  constructor(table: Table, groups: readonly Group[]) {
    this.#table = table;
    this.#rows = groups.flatMap(({ words }) => words.map((word) => table.rows[word]));
    let end = 0;
    this.#starts = groups.flatMap(({ words }) => {
      const start = end;
      end += words.length;
      return words.map(() => start);
    });
    [this.#patterns, this.#before] = [0, 0].map(() => new Int32Array(end));
    this.#byPair = new Array(end * end);
  }

  /** An earlier guess that dominates this one. If there is none, it gives -1 and notes the guess. */
  dominatorOf(guess: number): number {
    if (this.#perfect >= 0) return this.#perfect;
    const patterns = this.#patterns;
    const before = this.#before;
    const size = patterns.length;
    for (let i = 0; i < size; i++) {
      patterns[i] = this.#rows[i][guess];
      let j = i - 1;
      while (j >= this.#starts[i] && patterns[j] !== patterns[i]) j--;
      before[i] = j < this.#starts[i] ? -1 : j;
    }
    this.#table.spend(16 * size);

    const entry = [guess];
    let rarest = -1;
    let fewest = 2 ** 30;
    for (let i = 0; i < size; i++) {
      if (before[i] >= 0) entry.push(i, before[i]);
      for (let j = before[i]; j >= 0; j = before[j]) {
        const filed = this.#byPair[i * size + j];
        const count = filed ? filed.length : 0;
        for (let k = 0; k < count; k++) if (isWithin(filed![k], patterns)) return filed![k][0];
        if (count >= fewest) continue;
        rarest = i * size + j;
        fewest = count;
      }
    }
    if (rarest < 0) this.#perfect = guess;
    else (this.#byPair[rarest] ??= []).push(entry);
    return -1;
  }
}

function isWithin(entry: Entry, patterns: Int32Array): boolean {
  for (let i = 1; i < entry.length; i += 2)
    if (patterns[entry[i]] !== patterns[entry[i + 1]]) return false;
  return true;
}
