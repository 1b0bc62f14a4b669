// What delimited text, JSON and source code all become, and the simple statistics by which the
// readers of lists and histories judge a table's layout.
import { range } from "d3-array";
import type { Measure } from "../../game/alphabet.ts";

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

export function take<T>(items: Iterable<T>, size: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) === size) break;
  return taken;
}

/** The commonest value, and how often it occurs. Ties go to the one that got there first. */
export function commonest<T>(values: Iterable<T>): [T | undefined, number] {
  const counts = new Map<T, number>();
  let best: [T | undefined, number] = [undefined, 0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best[1]) best = [value, count];
  }
  return best;
}

/** Whether more than a share of the items pass a test. */
export function mostly<T>(items: readonly T[], test: (item: T) => unknown, share = 1 / 2): boolean {
  return items.filter(test).length > items.length * share;
}

/** The length that four fifths of the words share, if there is one. */
export function sharedLength(words: readonly string[], lengthOf: Measure): number | null {
  const [length = null, sharing] = commonest(words.map(lengthOf));
  return sharing * 5 >= words.length * 4 ? length : null;
}
