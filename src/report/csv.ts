import { stringify } from "csv-stringify/sync";

type Cell = string | number | boolean | null | readonly string[];

export interface Table {
  /** The file is csv/<name>.csv. */
  readonly name: string;
  readonly about: string;
  readonly columns: readonly string[];
  readonly rows: readonly object[];
}

/** A table of some of the rows' fields. A field `largestBucket` is a column `largest_bucket`. */
export function table<Row extends object>(
  name: string,
  about: string,
  rows: readonly Row[],
  columns: readonly (keyof Row & string)[],
): Table {
  return { name, about, rows, columns };
}

export function pathOf({ name }: Pick<Table, "name">): string {
  return `csv/${name}.csv`;
}

function numberText(value: number): string {
  const text = value.toFixed(9);
  return Number.isInteger(Number(text)) ? String(Number(text) || 0) : text;
}

export function csvOf({ columns, rows }: Table): string {
  const header = columns.map((key) => key.replace(/[A-Z]/g, (first) => `_${first.toLowerCase()}`));
  const records = (rows as Record<string, Cell>[]).map((row) =>
    columns.map((key) => (Array.isArray(row[key]) ? row[key].join(" ") : row[key])),
  );
  const text = stringify([header, ...records], {
    record_delimiter: "windows",
    escape_formulas: true,
    // A negative number is no formula, and must stay a number.
    cast: {
      boolean: String,
      number: (value) => ({ value: numberText(value), escape_formulas: false }),
    },
  });
  // Excel needs the mark to read UTF-8, but it trips up simple scripts, so ASCII goes without.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
