import type { Measure } from "../../game/alphabet.ts";
import type { Notes } from "../notes.ts";
import type { Group } from "../table/flatten.ts";
import type { Table } from "../table/table.ts";
import type { WordListOptions } from "../word-list.ts";

/** One list on its way in: what the user asked for, and what the reader has to tell. */
export interface Reading extends WordListOptions {
  readonly most: number;
  readonly notes: Notes;
  readonly lengthOf: Measure;
  /** Whether `column` has had an effect. If not, that needs a notice. */
  usedColumn?: boolean;
  /** The separator, once the file is known to be CSV. */
  separator?: string;
}

/** Only a table from JSON or source code has a path. */
export interface ListTable extends Table, Partial<Pick<Group, "path">> {
  /** `words` has each word in the first column, and any numbers after it in the second. */
  readonly form: "words" | "separated" | "spaced" | Group["form"];
}

export interface Entry {
  readonly text: string;
  readonly line: number;
  /** As it is written. */
  readonly weight?: string;
}

/** A layout is judged from this many lines or entries. */
export const MAX_SAMPLE = 400;

export const NUMBERS_UNUSED =
  "Counts, frequencies and other numbers are not used: every word is equally likely.";
