import type { Message } from "../../text/message.ts";
import type { Tally } from "./tally.ts";

/** One list on its way in: what the user asked for, and where a reader puts what it finds. */
export interface Reading {
  readonly name: string;
  readonly length: number | undefined;
  readonly column: string | undefined;
  readonly tally: Tally;
  readonly notes: Message[];
  usedColumn: boolean;
}

export interface Entry {
  readonly text: string;
  readonly line: number;
}

/** A layout is judged from this many lines or entries, so that a big file is read only once. */
export const SAMPLED = 400;

export const NUMBERS_UNUSED =
  "Counts, frequencies and other numbers are not used: every word is equally likely.";

export function noteOnce({ notes }: Reading, note: string): void {
  if (!notes.includes(note)) notes.push(note);
}
