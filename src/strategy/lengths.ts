import { sum } from "d3-array";
import type { Lexicon } from "../game/lexicon.ts";
import type { Tree } from "./tree.ts";

/** Some games, and the weight of their answers. */
export interface Games {
  games: number;
  weight: number;
}

/** At index n, the games that take n guesses. */
export type Lengths = Games[];

/** Counts a tree's games into `lengths`, as if its first guess were guess number `turn`. */
export function lengthsOf(
  lexicon: Lexicon,
  tree: Tree,
  turn: number = 1,
  lengths: Lengths = [],
): Lengths {
  while (lengths.length <= turn) lengths.push({ games: 0, weight: 0 });
  if (tree.wins) {
    lengths[turn].games++;
    lengths[turn].weight += lexicon.weightOf(tree.guess);
  }
  for (const [, branch] of tree.branches) lengthsOf(lexicon, branch, turn + 1, lengths);
  return lengths;
}

export function addGames(some: readonly (Games | undefined)[]): Games {
  return { games: sum(some, (each) => each?.games), weight: sum(some, (each) => each?.weight) };
}

export function addLengths(a: Lengths, b: Lengths): Lengths {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, n) => addGames([a[n], b[n]]));
}

/** The chance of a game whose length is from `least` to `most`. */
export function chanceOfLength(lengths: Lengths, least: number, most: number = least): number {
  return addGames(lengths.slice(least, most + 1)).weight / addGames(lengths).weight;
}

export interface Summary {
  readonly games: number;
  /** Of all the answers. */
  readonly weight: number;
  /** Σ weight × guesses. */
  readonly total: number;
  readonly mean: number;
  /** Games that take more guesses than the limit. They count in full in the total. */
  readonly failures: number;
  /** The chance of a game that is no failure. */
  readonly winChance: number;
  readonly worst: number;
}

export function summarise(lengths: Lengths, maxGuesses: number = Infinity): Summary {
  const { games, weight } = addGames(lengths);
  const total = lengths.reduce((sum, each, guesses) => sum + each.weight * guesses, 0);
  return {
    games,
    weight,
    total,
    mean: total / weight,
    failures: addGames(lengths.slice(maxGuesses + 1)).games,
    winChance: chanceOfLength(lengths, 0, maxGuesses),
    worst: lengths.length - 1,
  };
}

export function summaryOf(lexicon: Lexicon, tree: Tree, maxGuesses?: number): Summary {
  return summarise(lengthsOf(lexicon, tree), maxGuesses);
}
