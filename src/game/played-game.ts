import type { Message } from "../text/message.ts";
import type { Pattern } from "./pattern.ts";

export const MAX_GAMES = 20_000;

/** Who played a game, when, and on which puzzle. Each is null where the record doesn't say. */
export interface Labels {
  readonly player: string | null;
  /** As 2026-03-14, once the history is read. */
  readonly date: string | null;
  readonly puzzle: number | null;
}

export const LABELS = ["player", "date", "puzzle"] as const;

export const NO_LABELS: Labels = { player: null, date: null, puzzle: null };

/** Each label from the first source that has it. */
export function labelsOf(...sources: readonly Labels[]): Labels {
  const first = <Name extends keyof Labels>(name: Name): Labels[Name] =>
    sources.find((source) => source[name] !== null)?.[name] ?? NO_LABELS[name];
  return { player: first("player"), date: first("date"), puzzle: first("puzzle") };
}

/** A game as someone recorded it: by words, patterns or both, which then agree, or by its score. */
export interface PlayedGame extends Labels {
  /** Where it starts in its file, from 1; 0 if it is from no file. */
  readonly line: number;
  /** Normalised, of the list's length, but not always in its dictionary. Null if unknown. */
  readonly guesses: readonly string[] | null;
  /** Null where the record gives no colours. */
  readonly patterns: readonly Pattern[] | null;
  /** Null unless the record names it, or has the words of a win. */
  readonly answer: string | null;
  /** The guesses that were played. */
  readonly length: number;
  readonly won: boolean;
  /** Whether the record itself says hard mode. */
  readonly hard: boolean;
  /** The guesses that were our own hints, if the record lists any. */
  readonly hinted?: readonly string[];
}

/** A game that can't be reviewed, and why. */
export interface LeftOut {
  readonly line: number;
  readonly reason: Message;
  readonly player?: string | null;
}
