// What delimited text, JSON and source code all become. Lists and histories interpret it.
import { range } from "d3-array";

export interface Row {
  /** A row may have fewer or more cells than its table has headings. */
  readonly cells: readonly string[];
  /** Where it starts, from 1. */
  readonly line: number;
  /** Whether it is surely no entry, like a title among the words or a null in an array. */
  readonly isAside?: boolean;
}

export interface Table {
  /** Empty if they aren't known, in which case a header may be among the rows. */
  readonly headings: readonly string[];
  /** Each loop starts from the top. They may be made on demand, as there can be millions. */
  readonly rows: Iterable<Row>;
}

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);

export function columnIndexes(headings: readonly string[], rows: readonly Row[]): number[] {
  return range(rows.reduce((width, { cells }) => Math.max(width, cells.length), headings.length));
}
