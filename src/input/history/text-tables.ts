// Finds the tables in a history, which may start on any line and be followed by other forms:
//
//   Date,Score         a header, known by its headings
//   2026-03-14,4       a row, as it fits the header
//   Wordle 1,730 3/6   share text, which ends the table
import type { Lexicon } from "../../game/lexicon.ts";
import { isNumeric } from "../entry.ts";
import { parsePart, SEP_DECLARATION, SEPARATORS, unescapeCell } from "../table/delimited.ts";
import type { Row, Table } from "../table/table.ts";
import { isDate } from "../dates.ts";
import { isScore } from "./outcome.ts";
import { BLANK, hasShareText } from "./pieces.ts";
import type { Reading } from "./record.ts";
import { hasRole, isKnownHeading, numberedColumns } from "./sheet.ts";
import { asGuess, asWord, isTitled, tokensOf } from "./words.ts";

interface TextTable extends Table {
  readonly separator: string;
  readonly rows: Row[];
}

const MAX_CELL_LINES = 200;

/** Null where a quotation mark is left open. */
function cellsOf(text: string, separator: string): string[] | null {
  if (separator === " ") return text.trim().split(/\s+/);
  return parsePart(text, separator).rows[0]?.map((cell) => unescapeCell(cell.trim())) ?? null;
}

/** Whether cells are the headings of a table of games. `next` is the line below them. */
function areHeadings(cells: string[], next: () => string[] | null, lexicon: Lexicon): boolean {
  const words = cells.filter((cell) => asWord(cell, lexicon) !== null);
  const [numbered] = numberedColumns(cells);
  // "1,2,crane,moist" is a game with two numbers before it.
  if (numbered) return numbered[0] !== "" || numbered[1].length > 2 || words.length === 0;
  if (cells.some((cell) => isNumeric(cell) || hasShareText(cell))) return false;
  const known = cells.filter(isKnownHeading);
  const unknownWords = words.filter((cell) => !known.includes(cell));
  if (known.length > Math.max(1, unknownWords.length * 2) && words.length < cells.length)
    return true;
  // Less sure headings need a row under them with a date, or with a number under a known heading.
  const isGame = unknownWords.filter((cell) => !isTitled(cell)).length * 2 >= cells.length;
  const row = isGame || cells.some((cell) => tokensOf(cell).length > 4) ? null : next();
  const isExpected = (cell: string, i: number): boolean =>
    known.includes(cells[i]) ? isNumeric(cell) || isDate(cell) : /\D/.test(cell) && isDate(cell);
  return row?.length === cells.length && row.some(isExpected);
}

function tableHeadedAt(lines: readonly string[], at: number, lexicon: Lexicon): TextTable | null {
  const declared = SEP_DECLARATION.exec(lines[0])?.slice(1) ?? [];
  const text = lines[at];
  // No header has a date, a time or a long number standing alone.
  if (/(?:^|[\s,;|["])(?:\d{3}|\d+[/:.-]\d)/.test(text.replace(/\(.*?\)/g, ""))) return null;
  const below = lines.slice(at + 1, at + 5).find((line) => !BLANK.test(line));
  if (hasRole(text, "score") && isScore(below?.trim() ?? "")) {
    return { separator: "\t", headings: [text.trim()], rows: [] };
  }
  const words = text.trim().split(/\s+/, 20);
  const isSpaced = words.length > 1 && words.every(isKnownHeading);
  for (const separator of [...declared, ...SEPARATORS, ...(isSpaced ? [" "] : [])]) {
    const headings = text.includes(separator) ? cellsOf(text, separator) : null;
    const next = (): string[] | null => (below === undefined ? null : cellsOf(below, separator));
    if (headings && headings.filter(Boolean).length > 1 && areHeadings(headings, next, lexicon)) {
      return { separator, headings, rows: [] };
    }
  }
  return null;
}

/** The last line of the record that starts here: a quoted cell may span several. */
function recordEnd(lines: readonly string[], start: number): number {
  let quotes = 0;
  for (let i = start; i < Math.min(lines.length, start + MAX_CELL_LINES); i++) {
    quotes += lines[i].split('"').length - 1;
    if (quotes % 2 === 0) return i;
    if (i === start && !/(?:^|[,;\t|] ?)"/.test(lines[i])) break;
  }
  return start;
}

/** Whether a row fits the table. A game's line after it has a word where the table has a label. */
function fits(cells: readonly string[], { headings }: Table, lexicon: Lexicon): boolean {
  if (cells.length === headings.length) return true;
  if (cells.length < 2) return false;
  if (hasRole(headings[0], "answer", "player")) return true;
  const isGuessFirst = [...numberedColumns(headings).values()].some(([first]) => first === 0);
  return isGuessFirst || !tokensOf(cells[0]).some((token) => asGuess(token, lexicon));
}

/** Whether headings are clear enough to start a new table, and not be a row of names in the last. */
function isClearHeader({ headings }: Table): boolean {
  return headings.filter(isKnownHeading).length > 1 || numberedColumns(headings).size > 0;
}

/** Whether share text follows the table. The comma in "Wordle 1,005 3/6" parts no cells. */
function endsTable(line: string, isRow: boolean): boolean {
  const isInCell = isRow && !/^[^"]*\d,\d{3} [\dx]\//i.test(line);
  return hasShareText(line) && !isInCell;
}

/** Takes the tables out of the lines, and leaves blank lines in their place. */
export function cutTables(lines: string[], { lexicon, notes }: Reading): TextTable[] {
  const tables: TextTable[] = [];
  let table: TextTable | undefined;
  for (let i = 0; i < lines.length; i++) {
    if (BLANK.test(lines[i])) continue;
    const end = table ? recordEnd(lines, i) : i;
    const cells = (table && cellsOf(lines.slice(i, end + 1).join("\n"), table.separator)) ?? [];
    const isRow = cells.length === table?.headings.length;
    const headed = isRow && cells.some(isNumeric) ? null : tableHeadedAt(lines, i, lexicon);
    if (headed && (!isRow || isClearHeader(headed))) {
      if (String(headed.headings) !== String(table?.headings)) tables.push(headed);
      notes.at(i + 1, "Took LINES as the header of a table.");
      lines[i] = "";
      table = tables.at(-1);
    } else if (table && endsTable(lines[i], isRow)) table = undefined;
    else if (table && fits(cells, table, lexicon)) {
      table.rows.push({ cells, line: i + 1 });
      lines.fill("", i, end + 1);
    }
  }
  return tables;
}
