import { stringify } from "csv-stringify/sync";
import { snakeCase } from "../text/prose.ts";
import { withoutControls } from "../text/quote.ts";
import type { Cell, Row, Table } from "./table.ts";

function numberText(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const text = value.toFixed(9);
  return Number.isInteger(Number(text)) ? String(Number(text) || 0) : text;
}

/** Most cells are numbers and words, which need no escaping, and the library is slow over them. */
function cellText(cell: Cell): string {
  if (typeof cell === "number") return numberText(cell);
  const text = Array.isArray(cell) ? cell.join(" ") : String(cell ?? "");
  if (/^[\p{L}\p{M}\w ]*$/u.test(text)) return text;
  return stringify([[text]], { record_delimiter: "windows", escape_formulas: true, eof: false });
}

export function csvOf({ columns, rows }: Table): string {
  const records = (rows as Row[]).map((row) => columns.map((key) => row[key]));
  const lines = [columns.map(snakeCase), ...records].map((cells) => cells.map(cellText).join());
  const text = withoutControls(`${lines.join("\r\n")}\r\n`);
  // Excel needs the mark to read UTF-8, but it trips up simple scripts, so ASCII goes without.
  return /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
