// Turns text with commas, semicolons, tabs or bars between its cells into rows.
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../game/input-error.ts";
import type { Row } from "./table.ts";

/** In the order that wins a tie: a comma is the likeliest to be part of a cell. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];

/** The start of the first line with which Excel names the separator, as in `sep=;`. */
export const SEP_DECLARATION = /^"?sep=(.)/i;

/** A table is parsed in parts of about this size, so that its rows are never all held. */
const PART_SIZE = 1 << 16;

/** A quoted cell that runs on for longer was never closed. */
const MAX_PART_SIZE = 1 << 21;

const OPTIONS = {
  record_delimiter: "\n",
  // What lies beyond is left as one cell, which bounds the memory that a row can take.
  ignore_last_delimiters: 1000,
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** A part's rows, up to any quoted cell that it leaves open. */
export function parsePart(part: string, delimiter: string): { rows: string[][]; open: boolean } {
  const read = (to?: number): string[][] => parse(`${part}\n`, { ...OPTIONS, delimiter, to });
  try {
    return { rows: read(), open: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows: error.records ? read(Number(error.records)) : [], open: true };
  }
}

export function unclosedQuote(line: number): InputError {
  return new InputError(`a quotation mark on line ${line} is not closed. Close or remove it.`);
}

/** Spreadsheets write `="text"` and `'text` to keep text from being converted. */
export function unescapeCell(cell: string): string {
  return cell.replace(/^="(.*)"$|^'(?=[-+=@\d])/, "$1");
}

/** The rows of CSV text. Cells are not trimmed. */
export function* rowsOf(text: string, separator: string): Generator<Row> {
  for (let start = 0, size = PART_SIZE, line = 1; start < text.length;) {
    const found = text.indexOf("\n", start + size);
    const end = found < 0 ? text.length : found;
    const { rows, open } = parsePart(text.slice(start, end), separator);
    if (open && end < text.length && size < MAX_PART_SIZE) {
      size *= 2;
      continue;
    }
    for (const cells of rows) {
      yield { cells, line: line++ };
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
    if (open) throw unclosedQuote(line);
    [start, size] = [end + 1, PART_SIZE];
  }
}
