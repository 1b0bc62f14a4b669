import { sum } from "d3-array";
import type { Lexicon } from "../game/lexicon.ts";
import type { Pattern } from "../game/pattern.ts";
import { outcomesOf, type Position } from "../game/position.ts";
import { alphabetical } from "../game/spelling.ts";

/** A strategy played out against every candidate. */
export interface Tree {
  readonly guess: string;
  /** Whether the guess is a candidate. */
  readonly wins: boolean;
  /** What is played after each pattern but the winning one. */
  readonly branches: readonly (readonly [Pattern, Tree])[];
}

/** Plays `guess`, and then whatever `next` chooses, visiting each position once. */
export function growTree(
  lexicon: Lexicon,
  position: Position,
  guess: string,
  next: (position: Position) => string,
  split: typeof outcomesOf = outcomesOf,
): Tree {
  const wins = position.candidates.includes(guess);
  if (wins && position.candidates.length === 1) return { guess, wins, branches: [] };
  const branches = split(lexicon, position, guess).map((outcome): [Pattern, Tree] => [
    outcome.clues.at(-1)!.pattern,
    growTree(lexicon, outcome, next(outcome), next, split),
  ]);
  return { guess, wins, branches };
}

/** Each candidate's guesses, the candidate last. */
export function pathsOf(tree: Tree, before: readonly string[] = []): string[][] {
  const path = [...before, tree.guess];
  const later = tree.branches.flatMap(([, branch]) => pathsOf(branch, path));
  return tree.wins ? [path, ...later] : later;
}

/** The guesses in the order that `growTree` asks for them: the least that the tree can be kept as. */
export function guessesOf(tree: Tree): string[] {
  return [tree.guess, ...tree.branches.flatMap(([, branch]) => guessesOf(branch))];
}

/** The inverse of `guessesOf`. */
export function treeOf(lexicon: Lexicon, position: Position, guesses: readonly string[]): Tree {
  let next = 1;
  return growTree(lexicon, position, guesses[0], () => guesses[next++]);
}

/** By answer, the guesses played against it. */
export function pathsByAnswer(tree: Tree): Map<string, string[]> {
  return new Map(pathsOf(tree).map((path) => [path.at(-1)!, path]));
}

/** A line for each candidate: its guesses, comma-separated, as public leaderboards take them. */
export function treeText(paths: Iterable<readonly string[]>): string {
  return [...paths]
    .sort((a, b) => alphabetical(a.at(-1)!, b.at(-1)!))
    .map((path) => `${path.join(",")}\n`)
    .join("");
}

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
