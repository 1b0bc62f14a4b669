import type { Message } from "../../text/message.ts";
import type { Tally } from "./tally.ts";

/** One list on its way in: what the user asked for, and where a reader puts what it finds. */
export interface Reading {
  readonly name: string;
  readonly length: number | undefined;
  readonly column: string | undefined;
  /** `auto`, or the column or field that holds the weights. Undefined if none are wanted. */
  readonly weights: string | undefined;
  readonly tally: Tally;
  readonly notes: Message[];
  usedColumn: boolean;
  /** Of a table, once it is known. */
  separator?: string | null;
}

export interface Entry {
  readonly text: string;
  readonly line: number;
  /** As it is written. */
  readonly weight?: string;
}

/** A layout is judged from this many lines or entries, so that a big file is read only once. */
export const SAMPLED = 400;

export const NUMBERS_UNUSED =
  "Counts, frequencies and other numbers are not used: every word is equally likely.";

export function noteUnusedNumbers(reading: Reading): void {
  if (reading.weights === undefined) noteOnce(reading, NUMBERS_UNUSED);
}

export function noteOnce({ notes }: Reading, note: string): void {
  if (!notes.includes(note)) notes.push(note);
}
