import { stringify } from "csv-stringify/sync";
import { snakeCase } from "../text/names.ts";
import { withoutControls } from "../text/quote.ts";
import type { Table } from "./section.ts";
import type { Row } from "./table.ts";

function numberText(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const text = value.toFixed(9);
  return Number.isInteger(Number(text)) ? String(Number(text) || 0) : text;
}

export function csvOf({ columns, rows }: Table): string {
  const header = columns.map(snakeCase);
  const records = (rows as Row[]).map((row) =>
    columns.map((key) => (Array.isArray(row[key]) ? row[key].join(" ") : row[key])),
  );
  const csv = stringify([header, ...records], {
    record_delimiter: "windows",
    escape_formulas: true,
    // A negative number is no formula, and must stay a number. Options for one cell are slow.
    cast: {
      boolean: String,
      number: (value) =>
        value < 0 ? { value: numberText(value), escape_formulas: false } : numberText(value),
    },
  });
  const text = withoutControls(csv);
  // Excel needs the mark to read UTF-8, but it trips up simple scripts, so ASCII goes without.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
