import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../game/input-error.ts";

/** In the order that wins a tie: a comma is the likeliest to be part of a cell. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];

/** What lies beyond is left as one cell, which bounds the memory that a row can take. */
const MAX_COLUMNS = 1000;

export type RowVisitor = (cells: string[], line: number) => boolean | void;

/** A table is parsed in parts of about this size, so that its rows are never all held. */
const PART = 1 << 16;

/** A quoted cell that runs on for longer was never closed. */
const MAX_PART = 1 << 21;

/** A line in which quotation marks, if any, only wrap whole cells that hold none themselves. */
function splitSimple(line: string, separator: string): string[] | null {
  if (!line.includes('"')) return line.split(separator, MAX_COLUMNS);
  const cells: string[] = [];
  for (let at = 0; at <= line.length && cells.length < MAX_COLUMNS;) {
    const isQuoted = line[at] === '"';
    const found = isQuoted ? line.indexOf('"', at + 1) : line.indexOf(separator, at);
    const cell = line.slice(isQuoted ? at + 1 : at, found < 0 ? line.length : found);
    const isClosed = found >= 0 && (line[found + 1] ?? separator) === separator;
    if (isQuoted ? !isClosed : cell.includes('"')) return null;
    cells.push(cell);
    at += cell.length + (isQuoted ? 3 : 1);
  }
  return cells;
}

/** A part's rows, up to any quoted cell that it leaves open. */
function parsePart(part: string, separator: string): { rows: string[][]; open: boolean } {
  // Splitting is several times faster than csv-parse, which matters at tens of megabytes.
  const simple = part.split("\n").map((line) => splitSimple(line, separator));
  if (simple.every((cells) => cells !== null)) return { rows: simple, open: false };
  const options = {
    delimiter: separator,
    record_delimiter: "\n",
    ignore_last_delimiters: MAX_COLUMNS,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  };
  try {
    return { rows: parse(`${part}\n`, options), open: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const whole = Number(error.records);
    return { rows: whole > 0 ? parse(part, { ...options, to: whole }) : [], open: true };
  }
}

/** Visits a table's rows, each with its first line, until told `false`. Cells are not trimmed. */
export function forEachRow(text: string, separator: string, visit: RowVisitor): void {
  for (let start = 0, size = PART, line = 1; start < text.length;) {
    const found = text.indexOf("\n", start + size);
    const end = found < 0 ? text.length : found;
    const { rows, open } = parsePart(text.slice(start, end), separator);
    if (open && end < text.length && size < MAX_PART) {
      size *= 2;
      continue;
    }
    for (const cells of rows) {
      if (visit(cells, line++) === false) return;
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
    if (open) {
      throw new InputError(`a quotation mark on line ${line} is not closed. Close or remove it.`);
    }
    [start, size] = [end + 1, PART];
  }
}
