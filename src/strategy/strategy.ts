import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import type { Clue } from "../game/pattern.ts";

/** What the report says of any strategy. */
export interface Described {
  /** Its name in the page and in the CSV files. */
  readonly id: string;
  /** What it does, to follow its name: "guesses the last candidate". */
  readonly description: string;
}

/** What a strategy knows when it chooses a guess. */
export interface Situation {
  readonly lexicon: Lexicon;
  readonly mode: Mode;
  readonly clues: readonly Clue[];
  /** The answers that fit every clue, alphabetically. */
  readonly candidates: readonly string[];
  /** The guesses that the mode allows, alphabetically. */
  readonly legal: readonly string[];
  /** With this guess. It is 0 in a game that has gone past the guess limit. */
  readonly turnsLeft: number;
}

export type Choose = (situation: Situation) => string | Promise<string>;

/** A way to choose each guess after the opener. */
export interface Strategy extends Described {
  readonly choose: Choose;
}

export const OPTIMAL = {
  id: "optimal",
  description: "takes the fewest guesses of all strategies that never lose",
} as const satisfies Described;
