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
  /** Of its deals. */
  readonly weight: number;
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
    let a = boards;
    let b = ~boards;
    let c = boards << 16;
    for (let i = 0; i < words.length; i++) {
      a = stir(a, words[i]) & KEY_MASK;
      b = stir(b, words[i] + 2 ** 20) & KEY_MASK;
      c = stir(c, ~words[i]) & KEY_MASK;
    }
    const found = this.#made.get(c);
    if (found?.a === a && found.b === b) return found;
    const rows = dealWeights(
      words.map((word) => this.#table.weights[word]),
      boards,
    );
    const weight = rows[boards][0];
    const group = {
      a,
      b,
      c,
      words,
      boards,
      weight,
      miss: rows[boards][1] / weight,
      splits: new Map(),
    };
    this.#made.set(c, group);
    return group;
  }

  /** What it means for so many boards to have a group's words: doubt, or known answers. */
  partsOf(group: Group): Pick<Outcome, "open" | "known"> {
    const { words, boards } = group;
    if (words.length > boards) return { open: [group], known: NONE };
    return {
      open: NONE,
      known: boards === 1 ? [group] : words.map((word) => this.groupOf([word], 1)),
    };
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

  #bucketsOf(words: readonly number[], guess: number): number[][] {
    const patterns: number[] = [];
    const buckets: number[][] = [];
    for (let i = 0; i < words.length; i++) {
      const pattern = this.#table.rows[words[i]][guess];
      const place = patterns.indexOf(pattern);
      if (place >= 0) buckets[place].push(words[i]);
      else buckets[patterns.push(pattern) - 1] = [words[i]];
    }
    return buckets;
  }

  #split({ words, boards, weight }: Group, guess: number): Split {
    const buckets = this.#bucketsOf(words, guess);
    const outcomes: Outcome[] = [];
    // Shares the boards that are left among the buckets from `first` on.
    const share = (first: number, left: number, so: Outcome): void => {
      if (left === 0) return void outcomes.push(so);
      for (let i = first; i < buckets.length; i++) {
        const isHit = buckets[i][0] === guess;
        for (let here = 1; here <= Math.min(left, buckets[i].length); here++) {
          const group = this.groupOf(buckets[i], here);
          const { open, known } = this.partsOf(group);
          this.#table.spend(200);
          share(i + 1, left - here, {
            chance: so.chance * group.weight,
            isHit: so.isHit || isHit,
            open: left === boards ? open : [...so.open, ...open],
            known: isHit ? so.known : left === boards ? known : [...so.known, ...known],
          });
        }
      }
    };
    share(0, boards, { chance: 1 / weight, isHit: false, open: NONE, known: NONE });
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
