import { stringify } from "csv-stringify/sync";
import { snakeCase } from "../text/prose.ts";
import { withoutControls } from "../text/quote.ts";
import { AS_WRITTEN, type Reword } from "../text/terms.ts";
import type { Cell, Row, Table } from "./table.ts";

function numberText(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const text = value.toFixed(9);
  return Number.isInteger(Number(text)) ? String(Number(text) || 0) : text;
}

/** Most cells are numbers and words, which need no escaping, and the library is slow over them. */
function cellText(cell: Cell, reword: Reword): string {
  if (typeof cell === "number") return numberText(cell);
  const text = Array.isArray(cell) ? cell.join(" ") : String(cell ?? "");
  // Only what starts with a sign is a formula, so an equation is safe as it is.
  if (/^\d[\d+\-*/= ]*$/.test(text)) return text;
  const prose = text.includes(" ") ? reword(text) : text;
  if (/^[\p{L}\p{M}\w ]*$/u.test(prose)) return prose;
  return stringify([[prose]], { record_delimiter: "windows", escape_formulas: true, eof: false });
}

export function csvOf({ columns, rows }: Table, reword: Reword = AS_WRITTEN): string {
  const records = (rows as Row[]).map((row) => columns.map((key) => row[key]));
  const lines = [columns.map(snakeCase), ...records].map((cells) =>
    cells.map((cell) => cellText(cell, reword)).join(),
  );
  const text = withoutControls(`${lines.join("\r\n")}\r\n`);
  // Excel needs the mark to read UTF-8, but it trips up simple scripts, so ASCII goes without.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
