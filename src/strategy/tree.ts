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
