import type { Message } from "../text/message.ts";
import type { Pattern } from "./pattern.ts";

export const MAX_GAMES = 20_000;

/** A game as someone recorded it. It has words, patterns, or both; where both, they agree. */
export interface PlayedGame {
  /** Where it starts in its file, from 1; 0 if it is from no file. */
  readonly line: number;
  /** Normalised, of the list's length, but not always in its dictionary. Null for a bare grid. */
  readonly guesses: readonly string[] | null;
  /** Null where the record has only words. */
  readonly patterns: readonly Pattern[] | null;
  /** Null for a bare grid, and for a lost game whose rows have words but which names no answer. */
  readonly answer: string | null;
  /** Whether the record itself says hard mode. */
  readonly hard: boolean;
}

/** A game that can't be reviewed, and why. */
export interface LeftOut {
  readonly line: number;
  readonly reason: Message;
}
