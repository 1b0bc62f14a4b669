// A group is the open boards that have the same candidates. Groups are independent of each other,
// so each is split by a guess once, and a position's outcomes are products of theirs.
import { dealWeights } from "../../game/boards.ts";
import { stir } from "../../strategy/random.ts";
import type { Table } from "./table.ts";

/** Three hashes of 30 bits. A position's are the sums of its parts', so order doesn't matter. */
export interface Key {
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

export const KEY_MASK = 2 ** 30 - 1;

export interface Group extends Key {
  /** Heaviest first. */
  readonly words: readonly number[];
  readonly boards: number;
  /** The least chance that a guess solves none of its boards. */
  readonly miss: number;
  readonly splits: Map<number, Split>;
}

/** One way in which a group's boards can be coloured. */
export interface Outcome {
  readonly chance: number;
  /** Whether the guess solves one of them. */
  readonly isHit: boolean;
  readonly open: readonly Group[];
  /** The answers that are then known, each as a group of one. */
  readonly known: readonly Group[];
}

export interface Split {
  /** Those that leave doubt come first, the likeliest first. */
  readonly outcomes: readonly Outcome[];
  /** The chance that the guess solves none of the group's boards. */
  readonly miss: number;
  /** Whether every candidate gets the same pattern. */
  readonly isIdle: boolean;
}

/** Past so many outcomes, all are dropped, to be made again when they are needed. */
const MAX_KEPT = 1_000_000;
const NONE: readonly Group[] = [];

export class Groups {
  readonly #table: Table;
  readonly #made = new Map<number, Group>();
  #kept = 0;

  constructor(table: Table) {
    this.#table = table;
  }

  groupOf(words: readonly number[], boards: number): Group {
    let [a, b, c] = [boards, ~boards, boards << 16];
    for (const word of words) [a, b, c] = [stir(a, word), stir(b, word + 2 ** 20), stir(c, ~word)];
    [a, b, c] = [a & KEY_MASK, b & KEY_MASK, c & KEY_MASK];
    const found = this.#made.get(c);
    if (found?.a === a && found.b === b) return found;
    const rows = this.weightsOf(words, boards);
    const miss = rows[boards][1] / rows[boards][0];
    const group = { a, b, c, words, boards, miss, splits: new Map() };
    this.#made.set(c, group);
    return group;
  }

  /** The outcome in which so many boards have these candidates. */
  outcomeOf(words: readonly number[], boards: number): Pick<Outcome, "open" | "known"> {
    return words.length > boards
      ? { open: [this.groupOf(words, boards)], known: NONE }
      : { open: NONE, known: words.map((word) => this.groupOf([word], 1)) };
  }

  weightsOf(words: readonly number[], boards: number): Float64Array[] {
    return dealWeights(
      words.map((word) => this.#table.weights[word]),
      boards,
    );
  }

  bucketsOf(words: readonly number[], guess: number): number[][] {
    const buckets = new Map<number, number[]>();
    for (const word of words) {
      const pattern = this.#table.rows[word][guess];
      const bucket = buckets.get(pattern);
      if (bucket) bucket.push(word);
      else buckets.set(pattern, [word]);
    }
    return [...buckets.values()];
  }

  split(group: Group, guess: number): Split {
    let split = group.splits.get(guess);
    if (split) return split;
    split = this.#split(group, guess);
    if ((this.#kept += split.outcomes.length) > MAX_KEPT) {
      for (const each of this.#made.values()) each.splits.clear();
      this.#made.clear();
      this.#kept = 0;
    }
    this.#made.set(group.c, group);
    group.splits.set(guess, split);
    return split;
  }

  #split({ words, boards }: Group, guess: number): Split {
    const { weights } = this.#table;
    const buckets = this.bucketsOf(words, guess);
    const outcomes: Outcome[] = [];
    // Shares the boards that are left among the buckets from `first` on.
    const share = (first: number, left: number, so: Outcome): void => {
      if (left === 0) return void outcomes.push(so);
      for (let i = first; i < buckets.length; i++) {
        const bucket = buckets[i];
        const isHit = bucket[0] === guess;
        for (let here = 1; here <= Math.min(left, bucket.length); here++) {
          const { open, known } = this.outcomeOf(bucket, here);
          const weight =
            here === 1
              ? bucket.reduce((sum, word) => sum + weights[word], 0)
              : this.weightsOf(bucket, here)[here][0];
          this.#table.spend(200);
          share(i + 1, left - here, {
            chance: so.chance * weight,
            isHit: so.isHit || isHit,
            open: left === boards ? open : [...so.open, ...open],
            known: isHit ? so.known : left === boards ? known : [...so.known, ...known],
          });
        }
      }
    };
    const whole = this.weightsOf(words, boards)[boards][0];
    share(0, boards, { chance: 1 / whole, isHit: false, open: NONE, known: NONE });
    const isOpen = ({ open }: Outcome): number => Math.sign(open.length);
    outcomes.sort((one, other) => isOpen(other) - isOpen(one) || other.chance - one.chance);
    const miss = words.includes(guess)
      ? outcomes.reduce((sum, { chance, isHit }) => (isHit ? sum : sum + chance), 0)
      : 1;
    return { outcomes, miss, isIdle: buckets.length === 1 };
  }
}

/** Groups, as a list that shares its tail with others. Its key is that of them all. */
export interface Chain extends Key {
  readonly group: Group;
  readonly rest: Chain | null;
}

export function linked(groups: readonly Group[], chain: Chain | null): Chain | null {
  for (let i = 0; i < groups.length; i++) {
    const group = groups[i];
    chain = {
      a: (group.a + (chain ? chain.a : 0)) & KEY_MASK,
      b: (group.b + (chain ? chain.b : 0)) & KEY_MASK,
      c: (group.c + (chain ? chain.c : 0)) & KEY_MASK,
      group,
      rest: chain,
    };
  }
  return chain;
}

export function groupsIn(chain: Chain | null): Group[] {
  const groups: Group[] = [];
  for (; chain; chain = chain.rest) groups.push(chain.group);
  return groups;
}
