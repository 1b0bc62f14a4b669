// The games of a table, whether its rows hold guesses, scores or a chat's messages.
import { quote } from "../../text/quote.ts";
import { listed } from "../notes.ts";
import type { Row, Table } from "../table/table.ts";
import { type ChatMessage, readChat } from "./chat.ts";
import { isDate, withDates } from "./dates.ts";
import { asPlayer, readPuzzle } from "./labels.ts";
import { piecesOf, readLines } from "./lines.ts";
import { hasShareText } from "./pieces.ts";
import type { Found, Reading } from "./record.ts";
import { readSheetRow } from "./sheet-row.ts";
import {
  cellsAt,
  hasRole,
  isGameHeading,
  type Sheet,
  sheetOf,
  type SheetRow,
  SUMMARY,
} from "./sheet.ts";

const EMPTY = /^(?:[-–—.]|#?n\/?a|nan|null|none)$/i;
/** What is meant as a date, whether or not we can read it: no time alone, and no bare number. */
const LIKE_DATE = /^(?![\d:.,]+$).*?(?:\d.*\d|\d.*\p{L}{3}|\p{L}{3}.*\d)/u;

/** A sender who is named in one row, and only numbered in another, is one player. */
function withLabels(rows: readonly Row[], sheet: Sheet): SheetRow[] {
  const senders = rows.map((row) => cellsAt(row, sheet.player));
  const names = new Map(senders.filter((own) => own.length > 1).map((own) => [own.at(-1), own[0]]));
  return rows.map((row, i) => {
    const [dates, [sender = "", other]] = [cellsAt(row, sheet.date), senders[i]];
    const player = asPlayer(other ? sender : (names.get(sender) ?? sender));
    const date =
      dates.find(isDate) ??
      dates.find((cell) => LIKE_DATE.test(cell.slice(0, 60)) && !readPuzzle(cell));
    const numbers = cellsAt(row, sheet.puzzle).flatMap((cell) =>
      isDate(cell) ? [] : (readPuzzle(cell) ?? []),
    );
    return { player, date: date ?? null, puzzle: numbers[0] ?? null, ...row };
  });
}

/** Whether a row has a label such as "Average" first, and neither a date nor a puzzle. */
function isSummary({ cells, date, puzzle }: SheetRow, sheet: Sheet): boolean {
  const first = cells.findIndex(Boolean);
  const label = cells[first] ?? "";
  const at = (date ?? puzzle) === null && !/\d/.test(label) ? label.search(SUMMARY) : -1;
  // George Best is a player.
  if (sheet.player.includes(first)) return at === 0;
  return at >= 0 && [sheet.date, sheet.puzzle, sheet.ignored].flat().includes(first);
}

/** The games of a row, from its own cells or from share text in one of them. */
function readRow(row: SheetRow, sheet: Sheet, isChat: boolean): Found[] {
  const { line, player, date, puzzle } = row;
  const isShared = (text: string): boolean => hasShareText(text) && !text.includes("=");
  const game = cellsAt(row, sheet.guesses).some(isShared) ? null : readSheetRow(row, sheet);
  const shared = cellsAt(row, [...sheet.guesses, ...sheet.message]).find(isShared);
  if (shared && (typeof game === "string" || !game?.guesses)) {
    const pieces = isChat
      ? []
      : piecesOf(shared.split("\n"), sheet.lexicon, { player, date, puzzle });
    return readLines(
      pieces.map((piece) => ({ ...piece, line })),
      sheet,
    );
  }
  return typeof game === "string" ? [{ line, player, reason: game }] : game ? [game] : [];
}

export function readTable({ headings, rows: written }: Table, reading: Reading): Found[] {
  const { notes } = reading;
  const rows = Array.from(written, ({ cells, line }) => ({
    cells: cells.map((cell) => cell.replace(EMPTY, "")),
    line,
  }));
  const sheet = sheetOf(headings, rows, reading);
  const { eachGuess, eachPlayer, message, ignored } = sheet;
  const named = (columns: readonly number[]): string =>
    `${columns.length === 1 ? "column" : "columns"} ${listed(columns.map((i) => (headings[i] ? quote(headings[i], 30) : String(i + 1))))}`;
  if (eachPlayer.length > 0 && !sheet.problem) notes.add(`Took ${named(eachPlayer)} as players.`);
  if (ignored.length > 0 && !sheet.problem && message.length === 0)
    notes.add(`Ignored ${named(ignored)}.`);

  const labelled = withLabels(rows, sheet);
  const isHeaded = headings.some(isGameHeading);
  const isChat = headings.some((heading) => hasRole(heading, "message"));
  const messages: ChatMessage[] = [];
  const found = labelled.flatMap((row, i): Found[] => {
    const { line, date, player, cells } = row;
    const item = [i - 1, i + 1].some((other) => rows[other]?.line === line) ? i + 1 : undefined;
    if (sheet.problem) return [{ line, item, reason: sheet.problem }];
    if (message.length + eachGuess.length === 0 && isSummary(row, sheet)) {
      notes.at(line, "Skipped rows that sum up the games, on LINES.");
      return [];
    }
    // A column for each player is read as a table for each.
    const ofPlayer = (at: number): Found[] =>
      readRow(
        { ...row, player: asPlayer(headings[at]) },
        { ...sheet, guesses: [at], message: [], won: [], lost: [] },
        false,
      );
    const games =
      eachPlayer.length > 0
        ? eachPlayer.filter((at) => cells[at]).flatMap(ofPlayer)
        : readRow(row, sheet, isChat);
    const texts = cellsAt(row, [...message, ...sheet.guesses]);
    const text = texts.find(hasShareText) ?? texts[0] ?? "";
    if (games.length === 0 && isChat) messages.push({ sender: player, date, text, line });
    else if (games.length === 0)
      notes.at(line, "Skipped rows with no guesses and no score, on LINES.");
    return games.map((game) => ({ item, isHeaded, ...game }));
  });
  const said =
    messages.length > 0 ? readChat({ format: "a table of messages", messages }, reading) : [];
  return [...withDates(found, labelled, notes), ...said];
}
