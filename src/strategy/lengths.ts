import { meanOf } from "../game/chance.ts";
import type { Tree } from "./tree.ts";

/** At index n, the number of games that take n guesses. */
export type Lengths = number[];

/** Counts a tree's games into `lengths`, as if its first guess were guess number `turn`. */
export function lengthsOf(tree: Tree, turn: number = 1, lengths: Lengths = []): Lengths {
  while (lengths.length <= turn) lengths.push(0);
  if (tree.wins) lengths[turn]++;
  for (const [, branch] of tree.branches) lengthsOf(branch, turn + 1, lengths);
  return lengths;
}

export function addLengths(a: Lengths, b: Lengths): Lengths {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, n) => (a[n] ?? 0) + (b[n] ?? 0));
}

export interface Summary {
  readonly games: number;
  readonly total: number;
  readonly mean: number;
  /** Games that take more guesses than the limit. They count in full in the total. */
  readonly failures: number;
  readonly worst: number;
}

/** `lengths` are those of the games against `candidates`. */
export function summarise(
  lengths: Lengths,
  candidates: readonly string[],
  maxGuesses: number = Infinity,
): Summary {
  const count = (games: Lengths): number => games.reduce((sum, each) => sum + each, 0);
  const games = count(lengths);
  const total = count(lengths.map((each, guesses) => each * guesses));
  const failures = count(lengths.slice(maxGuesses + 1));
  return { games, total, mean: meanOf(total, candidates), failures, worst: lengths.length - 1 };
}
