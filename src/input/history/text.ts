// A history as text, in which tables, chats, share text and typed games may be mixed.
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { count } from "../../text/numbers.ts";
import { isNumeric } from "../entry.ts";
import { MAX_HISTORY_LINE_UNITS, MAX_HISTORY_LINES } from "../limits.ts";
import { rowsOf, SEP_DECLARATION, SEPARATORS, unescapeCell } from "../table/delimited.ts";
import type { Row, Table } from "../table/table.ts";
import { chatLines, readStamp } from "./chat.ts";
import { isDate, withDates } from "./dates.ts";
import { numberedColumns, rolesOf } from "./headings.ts";
import { readLines } from "./lines.ts";
import { isScore } from "./outcome.ts";
import { hasShareText, isBlank } from "./pieces.ts";
import type { Found, Reading } from "./record.ts";
import { readTable } from "./sheet-games.ts";
import { asGuess, asWord, tokensOf } from "./words.ts";

interface TextTable extends Table {
  readonly separator: string;
  readonly rows: Row[];
}

const MAX_CELL_LINES = 200;

/** Null where a quotation mark is left open. */
function cellsOf(text: string, separator: string): string[] | null {
  if (separator === " ") return text.trim().split(/\s+/);
  try {
    const [{ cells }] = rowsOf(text, separator);
    return cells.map((cell) => unescapeCell(cell.trim()));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Whether cells are the headings of a table of games. `next` is the line below them. */
function areHeadings(
  cells: readonly string[],
  next: () => string[] | null,
  lexicon: Lexicon,
): boolean {
  const words = cells.filter((cell) => asWord(cell, lexicon) !== null);
  const [numbered] = numberedColumns(cells);
  // "1,2,crane,moist" is a game with two numbers before it.
  if (numbered) return numbered[0] !== "" || numbered[1].length > 2 || words.length === 0;
  if (cells.some((cell) => isNumeric(cell) || hasShareText(cell))) return false;
  const known = cells.filter((cell) => rolesOf(cell).size > 0);
  const strangers = words.filter((cell) => !known.includes(cell));
  if (known.length > Math.max(1, strangers.length * 2) && words.length < cells.length) return true;
  // Less sure headings need a row under them with a date, or with a number where one is due.
  const isGame =
    strangers.filter((cell) => !/^\p{Lu}\p{Ll}/u.test(cell)).length * 2 >= cells.length;
  const row = isGame || cells.some((cell) => tokensOf(cell).length > 4) ? null : next();
  const isDue = (cell: string, i: number): boolean =>
    known.includes(cells[i]) ? isNumeric(cell) || isDate(cell) : /\D/.test(cell) && isDate(cell);
  return row?.length === cells.length && row.some(isDue);
}

function tableHeadedAt(
  lines: readonly string[],
  at: number,
  declared: string[],
  lexicon: Lexicon,
): TextTable | null {
  const text = lines[at];
  // No header has a date, a time or a long number standing alone.
  if (/(?:^|[\s,;|["])(?:\d{3}|\d+[/:.-]\d)/.test(text.replace(/\(.*?\)/g, ""))) return null;
  const below = lines.slice(at + 1, at + 5).find((line) => !isBlank(line));
  if (rolesOf(text).has("score") && isScore(below?.trim() ?? "")) {
    return { separator: "\t", headings: [text.trim()], rows: [] };
  }
  const isSpaced =
    /\S\s+\S/.test(text) &&
    text
      .trim()
      .split(/\s+/, 20)
      .every((word) => rolesOf(word).size > 0);
  for (const separator of [...declared, ...SEPARATORS, ...(isSpaced ? [" "] : [])]) {
    const headings = text.includes(separator) ? cellsOf(text, separator) : null;
    const next = (): string[] | null =>
      below === undefined || readStamp(below, lexicon) ? null : cellsOf(below, separator);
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
  const roles = rolesOf(headings[0]);
  const isWordFirst =
    roles.has("answer") ||
    roles.has("player") ||
    [...numberedColumns(headings).values()].some(([first]) => first === 0);
  return isWordFirst || !tokensOf(cells[0]).some((token) => asGuess(token, lexicon));
}

/** Whether headings start a new table, where they could as well be a row of names in the last. */
function areSure({ headings }: Table): boolean {
  const known = headings.filter((one) => rolesOf(one).size > 0);
  return known.length > 1 || numberedColumns(headings).size > 0;
}

/** Whether share text or a chat follows the table. The comma in "Wordle 1,005 3/6" parts no cells. */
function endsTable(line: string, isRow: boolean, lexicon: Lexicon): boolean {
  const isInCell = isRow && !/^[^"]*\d,\d{3} [\dx]\//i.test(line);
  return (hasShareText(line) && !isInCell) || Boolean(readStamp(line, lexicon)?.player);
}

/** Takes the tables out of the lines, and leaves blank lines in their place. */
function cutTables(lines: string[], { lexicon, notes }: Reading): TextTable[] {
  const tables: TextTable[] = [];
  const declared = SEP_DECLARATION.exec(lines[0])?.slice(1) ?? [];
  let isOpen = false;
  for (let i = 0; i < lines.length; i++) {
    if (isBlank(lines[i])) continue;
    const table: TextTable | undefined = isOpen ? tables.at(-1) : undefined;
    const end = table ? recordEnd(lines, i) : i;
    const cells = (table && cellsOf(lines.slice(i, end + 1).join("\n"), table.separator)) ?? [];
    const isRow = cells.length === table?.headings.length;
    const headed =
      isRow && cells.some(isNumeric) ? null : tableHeadedAt(lines, i, declared, lexicon);
    if (headed && (!isRow || areSure(headed))) {
      if (String(headed.headings) !== String(table?.headings)) tables.push(headed);
      notes.at(i + 1, "Took LINES as the header of a table.");
      lines[i] = "";
      isOpen = true;
    } else if (table && endsTable(lines[i], isRow, lexicon)) isOpen = false;
    else if (table && fits(cells, table, lexicon)) {
      table.rows.push({ cells, line: i + 1 });
      lines.fill("", i, end + 1);
    }
  }
  return tables;
}

export function readText(text: string, reading: Reading): Found[] {
  const lines = text.replace(/[^\S\t\n]/g, " ").split("\n", MAX_HISTORY_LINES + 1);
  if (lines.length > MAX_HISTORY_LINES) {
    throw new InputError(
      `it has more than the limit of ${count(MAX_HISTORY_LINES, "line")}. Split it into shorter files.`,
    );
  }
  const long: Found[] = [];
  for (const [i, content] of lines.entries()) {
    if (content.length <= MAX_HISTORY_LINE_UNITS) continue;
    const reason = `It is longer than ${count(MAX_HISTORY_LINE_UNITS, "character")}. Put each game on a line of its own.`;
    // A long message is talk, and only its sender matters.
    const isSaid = readStamp(content.slice(0, 200), reading.lexicon) !== null;
    if (!isSaid) long.push({ line: i + 1, reason });
    lines[i] = isSaid ? content.slice(0, MAX_HISTORY_LINE_UNITS) : "";
  }

  const tables = cutTables(lines, reading);
  const rows = tables.flatMap((table) => readTable(table, reading));
  const chat = chatLines(lines, reading.lexicon);
  const rest = readLines(chat, reading, tables[0]?.rows[0]?.line);
  const dates = chat.map(({ date }) => date);
  return [...long, ...rows, ...withDates(rest, dates, reading.notes)];
}
