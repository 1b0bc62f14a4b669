import type { BucketRow } from "../study/buckets.ts";
import type { Cell, GivenTable, Table } from "./section.ts";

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
