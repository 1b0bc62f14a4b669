import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../game/input-error.ts";
import { forEachLine } from "./text.ts";

/** In the order that wins a tie: a comma is the likeliest to be part of a cell. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];

/** What lies beyond is left as one cell, which bounds the memory that a row can take. */
const MAX_COLUMNS = 1000;

export type RowVisitor = (cells: string[], line: number) => boolean | void;

/** Thrown to leave csv-parse, which has no other way to stop on request. */
const STOP = Symbol("stop");

function parseQuoted(text: string, separator: string, visit: RowVisitor): void {
  let next = 1;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: "\n",
      ignore_last_delimiters: MAX_COLUMNS,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells: string[], { lines }) => {
        if (visit(cells, next) === false) throw STOP;
        next = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error === STOP) return;
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`a quotation mark on line ${next} is not closed. Close or remove it.`);
  }
}

/** Visits a table's rows, each with its first line, until told `false`. Cells are not trimmed. */
export function forEachRow(text: string, separator: string, visit: RowVisitor): void {
  // Splitting is many times faster, and is right unless a quoted cell holds more than plain text.
  if (text.includes('"') && hasEscapes(text, separator)) return parseQuoted(text, separator, visit);
  forEachLine(text, (content, line) => {
    const cells = content.split(separator, MAX_COLUMNS);
    return visit(content.includes('"') ? cells.map(unquoted) : cells, line);
  });
}

function unquoted(cell: string): string {
  const trimmed = cell.trim();
  return trimmed.startsWith('"') && trimmed.endsWith('"') ? trimmed.slice(1, -1) : cell;
}

/** Whether any quoted cell holds a separator, a line end or a quotation mark, or is left open. */
function hasEscapes(text: string, separator: string): boolean {
  for (let open = text.indexOf('"'); open >= 0;) {
    const close = text.indexOf('"', open + 1);
    if (close < 0 || text[close + 1] === '"') return true;
    const inside = text.slice(open, close);
    if (inside.includes(separator) || inside.includes("\n")) return true;
    open = text.indexOf('"', close + 1);
  }
  return false;
}
