import type { Notes } from "../notes.ts";
import type { Row } from "../rows.ts";

/** One list on its way in: what the user asked for, and what the reader has to tell. */
export interface Reading {
  readonly name: string;
  readonly length: number | undefined;
  readonly column: string | undefined;
  /** `auto`, or the column or field that holds the weights. Undefined if none are wanted. */
  readonly weights: string | undefined;
  readonly maxWords: number;
  readonly notes: Notes;
  usedColumn: boolean;
  /** Of CSV text. */
  separator?: string;
}

/** What every form of list comes down to. A source file or JSON may hold several. */
export interface Table {
  /** `words` has each word in the first column, and any numbers after it in the second. */
  readonly form: "words" | "separated" | "spaced" | "array" | "records" | "map";
  /** From the top, as often as it is called. */
  readonly rows: () => Iterable<Row & { readonly isAside?: boolean }>;
  /** What the user may call each column, where the form says so and has no header. */
  readonly names?: readonly (readonly string[])[];
}

export interface Entry {
  readonly text: string;
  readonly line: number;
  /** As it is written. */
  readonly weight?: string;
}

/** A layout is judged from this many lines or entries. */
export const SAMPLED = 400;

/** A map with an array under each word has tables without end. The first ones are enough. */
export const MAX_TABLES = 2000;

export const NUMBERS_UNUSED =
  "Counts, frequencies and other numbers are not used: every word is equally likely.";
