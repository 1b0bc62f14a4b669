import type { Message } from "../text/message.ts";
import { quote } from "../text/quote.ts";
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

/** Where a game is recorded. */
export interface Place {
  /** Where it starts in its text, from 1; 0 if it is from no text. */
  readonly line: number;
  /** The name of its screenshot, if it is from one. */
  readonly file?: string;
}

export function placeOf({ line, file }: Place): Place {
  return file === undefined ? { line } : { line, file };
}

export function placeText({ line, file }: Place, word: "line" | "Line" = "line"): string {
  return file === undefined ? `${word} ${line}` : quote(file, 200);
}

/** A game as someone recorded it: by words, patterns or both, which then agree, or by its score. */
export interface PlayedGame extends Labels, Place {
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
export interface LeftOut extends Place {
  readonly reason: Message;
  readonly player?: string | null;
}
