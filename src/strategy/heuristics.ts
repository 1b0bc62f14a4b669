// The built-in strategies. To add one, write it here and put it in HEURISTICS.
import { drawFrom } from "../game/chance.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Position } from "../game/position.ts";
import { listOf, spelt } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { type Chooser, ENTROPY, type Merit } from "./chooser.ts";
import { greysReused, hasDouble, yellowsUnmoved } from "./habits.ts";
import { type Described, OPTIMAL } from "./strategy.ts";

type Choice = (position: Position, chooser: Chooser, seed: number) => string;

/** Every thread has these, so only an id need be posted, and they can use the kernel's scores. */
export interface BuiltInStrategy<Id extends string = string> extends Described {
  readonly id: Id;
  /** Whether it only ever guesses candidates, and so obeys hard mode already. */
  readonly onlyCandidates?: boolean;
  readonly usesChance?: boolean;
  readonly merit?: Merit;
  readonly choose: Choice;
}

/** A built-in strategy, as it is posted to a thread. */
export interface Player {
  readonly id: string;
  readonly seed: number;
}

/** Depends on the seed and the clues alone, so not on which thread plays which position. */
function randomCandidate(lexicon: Lexicon, { clues, candidates }: Position, seed: number): string {
  if (candidates.length === 1) return candidates[0];
  let hash = 0x811c9dc5;
  for (const character of `${seed} ${clues.map(({ guess, pattern }) => guess + pattern)}`) {
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return drawFrom(lexicon, candidates, (Math.imul(hash, 0x2c1b3c6d) >>> 0) * 2 ** -32);
}

function greedy<Id extends string>(id: Id, description: string, merit: Merit): BuiltInStrategy<Id> {
  const choose: Choice = (position, chooser) => chooser.bestGuess(position, merit);
  return { id, description, merit, choose };
}

export const RANDOM: BuiltInStrategy<"random"> = {
  id: "random",
  description: "guesses any candidate, by chance",
  onlyCandidates: true,
  usesChance: true,
  choose: (position, { lexicon }, seed) => randomCandidate(lexicon, position, seed),
};

export const HOPEFUL: BuiltInStrategy<"hopeful"> = {
  id: "hopeful",
  description: "guesses the candidate with the highest entropy",
  onlyCandidates: true,
  choose: (position, chooser) => chooser.bestCandidate(position),
};

export const SPLITTER = greedy(
  "splitter",
  "guesses the legal word with the highest entropy, candidate or not",
  ENTROPY,
);

export function threshold(most: number): BuiltInStrategy<`threshold-${number}`> {
  return {
    id: `threshold-${most}`,
    description: `splits while more than ${spelt(most)} candidates remain, and then hopes`,
    choose: (position, chooser, seed) =>
      (position.candidates.length > most ? SPLITTER : HOPEFUL).choose(position, chooser, seed),
  };
}

/** The strategies that the report compares with perfect play. */
export const HEURISTICS = [
  RANDOM,
  HOPEFUL,
  SPLITTER,
  threshold(4),
  greedy("minimax", "makes the largest bucket as small as it can", ({ largest }) =>
    largest.map((count) => -count),
  ),
  greedy("most-buckets", "makes as many buckets as it can", ({ buckets }) => buckets),
] as const;

/** The id of a built-in strategy. */
export type Heuristic = (typeof HEURISTICS)[number]["id"];

export const MERITS: readonly Merit[] = HEURISTICS.flatMap(({ merit }) => merit ?? []);

function avoiding(id: string, description: string, faults: typeof greysReused): BuiltInStrategy {
  const choose: Choice = (position, chooser) =>
    chooser.bestAllowed(position, (word) => !faults(chooser.lexicon, word, position.clues).length);
  return { id, description, choose };
}

export const NO_GREYS = avoiding("no-greys", "splits, but never reuses a grey", greysReused);

export const MOVED_YELLOWS = avoiding(
  "moved-yellows",
  "splits, but never leaves a yellow in place",
  yellowsUnmoved,
);

export const DOUBLES_LAST: BuiltInStrategy = {
  id: "doubles-last",
  description: "hopes, but tries candidates with a repeated letter last",
  choose(position, chooser) {
    const plain = position.candidates.filter((word) => !hasDouble(chooser.lexicon, word));
    return chooser.bestCandidate(position, plain.length > 0 ? plain : undefined);
  },
};

/** Strategies that only put advice to the test. */
export const VARIANTS: readonly BuiltInStrategy[] = [NO_GREYS, MOVED_YELLOWS, DOUBLES_LAST];

/** The K of an id `threshold-K`, or null for any other id. */
export function thresholdIn(id: string): number | null {
  const most = /^threshold-(\d+)$/.exec(id)?.[1];
  return most === undefined ? null : Number(most);
}

export function heuristicNamed(id: string): BuiltInStrategy {
  const most = thresholdIn(id);
  if (most !== null) return threshold(most);
  const found = [...HEURISTICS, ...VARIANTS].find((each) => each.id === id);
  if (found) return found;
  const ids = [...HEURISTICS, OPTIMAL].map((each) => each.id);
  throw new InputError(`${quote(id)} is not a strategy. Choose from ${listOf(ids)}.`);
}
