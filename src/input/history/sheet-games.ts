// The games of a table, whether its rows hold guesses, scores or a chat's messages.
import { type Labels } from "../../game/played-game.ts";
import { quote } from "../../text/quote.ts";
import { MAX_HISTORY_LINE_UNITS } from "../limits.ts";
import { listed } from "../notes.ts";
import type { Row, Table } from "../table/table.ts";
import type { Line } from "./chat.ts";
import { isDate, withDates } from "./dates.ts";
import { HEADINGS_ADVICE, isGameHeading, SUMMARY } from "./headings.ts";
import { asPlayer, readPuzzle } from "./labels.ts";
import { readLines } from "./lines.ts";
import { hasShareText } from "./pieces.ts";
import type { Found, GameRecord, Reading } from "./record.ts";
import { readSheetRow } from "./sheet-row.ts";
import { cellAt, cellsAt, type Sheet, sheetOf } from "./sheet.ts";

const BY_GUESS =
  "The table has a row for each guess. Give each game one row, with columns Guess 1, Guess 2 and so on, or one column Guesses.";

function columnsNamed({ headings }: Sheet, columns: readonly number[]): string {
  const names = columns.map((i) => (headings[i] ? quote(headings[i], 30) : String(i + 1)));
  return `${columns.length === 1 ? "column" : "columns"} ${listed(names)}`;
}

/** Each row's labels. A sender who is named in one row, and only numbered in another, is one player. */
function labelsOfRows(rows: readonly Row[], sheet: Sheet): Labels[] {
  const senders = rows.map((row) => cellsAt(row, sheet.player));
  const names = new Map(senders.filter((own) => own.length > 1).map((own) => [own.at(-1), own[0]]));
  const isWritten = (cell: string): boolean =>
    /\d.*\d|\d.*\p{L}{3}|\p{L}{3}.*\d/u.test(cell) &&
    !/^[\d:.,]+$/.test(cell) &&
    readPuzzle(cell) === null;
  return rows.map((row, i) => {
    const dates = cellsAt(row, sheet.date);
    const [sender = "", ...others] = senders[i];
    return {
      player: asPlayer(others.length > 0 ? sender : (names.get(sender) ?? sender)),
      date: dates.find(isDate) ?? dates.find(isWritten) ?? null,
      puzzle:
        cellsAt(row, sheet.puzzle)
          .filter((cell) => !isDate(cell))
          .map(readPuzzle)
          .find((number) => number !== null) ?? null,
    };
  });
}

/** Whether a row has a label such as "Average" first, and neither a date nor a puzzle. */
function isSummary(row: Row, { date, puzzle }: Labels, sheet: Sheet): boolean {
  const first = row.cells.findIndex(Boolean);
  const label = row.cells[first] ?? "";
  const at = (date ?? puzzle) === null && !/\d/.test(label) ? label.search(SUMMARY) : -1;
  // George Best is a player.
  if (sheet.player.includes(first)) return at === 0;
  return at >= 0 && [sheet.date, sheet.puzzle, sheet.ignored].flat().includes(first);
}

/** A row's game, or why it has none, or else the message that it holds. Null if it holds nothing. */
function readRow(
  row: Row,
  labels: Labels,
  sheet: Sheet,
  reading: Reading,
): GameRecord | string | { message: string } | null {
  const isShared = (text: string): boolean => hasShareText(text) && !text.includes("=");
  const own = cellsAt(row, sheet.guesses).find(isShared);
  if (own) return { message: own };
  const game = readSheetRow(row, labels, sheet, reading);
  const messages = cellsAt(row, sheet.message);
  const shared = messages.find(isShared);
  if (shared && (typeof game === "string" || !game?.guesses)) return { message: shared };
  return game ?? (messages.length > 0 ? { message: messages[0] } : null);
}

export function readTable(table: Table, reading: Reading): Found[] {
  const { notes } = reading;
  const rows = [...table.rows];
  const sheet = sheetOf(table.headings, rows, reading);
  const placeOf = ({ line }: Row, i: number): Pick<Found, "line" | "item"> => {
    const sharesLine = rows[i - 1]?.line === line || rows[i + 1]?.line === line;
    return { line, item: sharesLine ? i + 1 : undefined };
  };
  const { eachGuess, eachPlayer, guesses, score, message, ignored } = sheet;
  const isUnread = [eachGuess, eachPlayer, guesses, score, message].flat().length === 0;
  if (sheet.isByGuess || isUnread) {
    const reason = sheet.isByGuess
      ? BY_GUESS
      : `The table has no column of guesses or scores. ${HEADINGS_ADVICE}`;
    return rows.map((row, i) => ({ ...placeOf(row, i), reason }));
  }
  if (eachPlayer.length > 0) notes.add(`Took ${columnsNamed(sheet, eachPlayer)} as players.`);
  if (ignored.length > 0 && message.length === 0)
    notes.add(`Ignored ${columnsNamed(sheet, ignored)}.`);

  // A column for each player is read as a table for each.
  const views = eachPlayer.map((i) => ({
    view: { ...sheet, guesses: [i], message: [], won: [], lost: [] },
    player: asPlayer(sheet.headings[i]),
  }));
  const labels = labelsOfRows(rows, sheet);
  const isHeaded = table.headings.some(isGameHeading);
  const found: Found[] = [];
  const lines: Line[] = [];
  for (const [i, row] of rows.entries()) {
    const { line, item } = placeOf(row, i);
    if (message.length + eachGuess.length === 0 && isSummary(row, labels[i], sheet)) {
      notes.at(line, "Skipped rows that sum up the games, on LINES.");
      continue;
    }
    const before = found.length + lines.length;
    const played = views.filter(({ view }) => cellAt(row, view.guesses[0]) !== "");
    for (const { view, player } of views.length > 0 ? played : [{ ...labels[i], view: sheet }]) {
      const own = { ...labels[i], player };
      const read = readRow(row, own, view, reading);
      if (typeof read === "string") found.push({ line, item, player, reason: read });
      else if (read && "message" in read) {
        const first = lines.length;
        for (const whole of read.message.split("\n")) {
          const text = whole.slice(0, MAX_HISTORY_LINE_UNITS);
          lines.push({ ...own, text, line, message: first, isOpening: lines.length === first });
        }
      } else if (read) found.push({ ...read, item, isHeaded });
    }
    const isSkipped = found.length + lines.length === before && message.length === 0;
    if (isSkipped) notes.at(line, "Skipped rows with no guesses and no score, on LINES.");
  }
  const dates = labels.map(({ date }) => date);
  return withDates([...found, ...readLines(lines, reading)], dates, notes);
}
