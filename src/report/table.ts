import type { BucketRow } from "../study/buckets.ts";

export type Cell = string | number | boolean | null | undefined | readonly (string | number)[];

/** Some of the rows' fields, in order. A field `largestBucket` is a CSV column `largest_bucket`. */
export interface Table {
  /** What it holds, for its caption and the list of downloads. */
  readonly about?: string;
  readonly columns: readonly string[];
  readonly rows: readonly object[];
}

/** Without `columns`, the rows get a column for each of their fields. */
export type GivenTable = readonly object[] | (Partial<Table> & Pick<Table, "rows">);

export type Row = Readonly<Record<string, Cell>>;

/** A table whose columns the compiler checks. They are a contract: add to them, but drop none. */
export function table<Fields extends object>(
  about: string,
  rows: readonly Fields[],
  columns: readonly (keyof Fields & string)[],
): Table {
  return { about, rows, columns };
}

export function tableOf(given: GivenTable): Table {
  const own = "rows" in given ? given : { rows: given };
  return {
    ...own,
    columns: own.columns ?? [...new Set(own.rows.flatMap((row) => Object.keys(row)))],
  };
}

/** Fresh rows, with just the table's columns. */
export function rowsOf({ rows, columns }: Table): Row[] {
  return (rows as Row[]).map((row) =>
    Object.fromEntries(
      columns.map((key) => [key, Array.isArray(row[key]) ? [...row[key]] : (row[key] ?? null)]),
    ),
  );
}

export function bucketsTable(about: string, rows: readonly BucketRow[]): Table {
  return table(about, rows, ["guess", "pattern", "count", "probability", "bits", "words"]);
}
