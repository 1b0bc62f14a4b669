// The games of a table, whether its rows hold guesses, scores or a chat's messages.
import { labelsOf } from "../../game/played-game.ts";
import { agree } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { listed } from "../notes.ts";
import type { Row, Table } from "../table/table.ts";
import type { ChatMessage } from "../chat/chat.ts";
import { readChat } from "./chat.ts";
import { isDate, withDates } from "../dates.ts";
import { asPlayer, readPuzzle } from "./labels.ts";
import { piecesOf, readLines } from "./lines.ts";
import { hasShareText } from "./pieces.ts";
import type { Found, Reading } from "./record.ts";
import { readSheetRow } from "./sheet-row.ts";
import { cellsAt, isGameHeading, type Sheet, sheetOf, type SheetRow, SUMMARY } from "./sheet.ts";

const SUMS_UP = "Skipped rows that sum up the games, on LINES.";
const NO_GAMES = "Skipped rows with no guesses and no score, on LINES.";
const EMPTY = /^(?:[-–—.]|#?n\/?a|nan|null|none)$/i;

/** It has two numbers, or a number and a word, and is no time and no puzzle's number. */
const isMeantAsDate = (cell: string): boolean =>
  /^(?![\d:.,]+$).*?(?:\d.*\d|\d.*\p{L}{3}|\p{L}{3}.*\d)/u.test(cell) && !readPuzzle(cell);

/** A sender who is named in one row, and only numbered in another, is one player. */
function withLabels(rows: readonly Row[], sheet: Sheet): SheetRow[] {
  const senders = rows.map((row) => cellsAt(row, sheet.player));
  const names = new Map(senders.filter((own) => own.length > 1).map((own) => [own.at(-1), own[0]]));
  return rows.map((row, i) => {
    const [dates, [sender = "", other]] = [cellsAt(row, sheet.date), senders[i]];
    const player = asPlayer(other ? sender : (names.get(sender) ?? sender));
    const date = dates.find(isDate) ?? dates.find((cell) => isMeantAsDate(cell.slice(0, 60)));
    const numbers = cellsAt(row, sheet.puzzle).filter(
      (cell) => !isDate(cell) && readPuzzle(cell) !== null,
    );
    return { player, date: date ?? null, puzzle: readPuzzle(numbers[0] ?? ""), ...row };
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
function readRow(row: SheetRow, sheet: Sheet): Found[] {
  const { line, player } = row;
  const isShared = (text: string): boolean => hasShareText(text) && !text.includes("=");
  const game = cellsAt(row, sheet.guesses).some(isShared) ? null : readSheetRow(row, sheet);
  const shared = cellsAt(row, [...sheet.guesses, ...sheet.message]).find(isShared);
  if (!shared || (typeof game !== "string" && game?.guesses))
    return typeof game === "string" ? [{ line, player, reason: game }] : game ? [game] : [];
  const lines = sheet.isChat ? [] : shared.split("\n");
  const pieces = piecesOf(lines, sheet.lexicon, labelsOf(row)).map((one) => ({ ...one, line }));
  return readLines(pieces, sheet);
}

/** A column for each player is read as a table for each. */
function readPlayers(row: SheetRow, sheet: Sheet): Found[] {
  const played = sheet.eachPlayer.filter((i) => row.cells[i]);
  return played.flatMap((i) => {
    const own = { ...sheet, guesses: [i], message: [], won: [], lost: [] };
    return readRow({ ...row, player: asPlayer(sheet.headings[i]) }, own);
  });
}

export function readTable(table: Table, reading: Reading): Found[] {
  const [{ headings }, { notes }] = [table, reading];
  const cleaned = (cell: string): string => cell.replace(EMPTY, "");
  const rows = Array.from(table.rows, ({ cells, line }) => ({ cells: cells.map(cleaned), line }));
  const itemOf = (i: number): number | undefined =>
    [i - 1, i + 1].some((other) => rows[other]?.line === rows[i].line) ? i + 1 : undefined;
  const sheet = sheetOf(headings, rows, reading);
  const { eachGuess, eachPlayer, message, ignored, isChat, problem: reason } = sheet;
  if (reason) return rows.map(({ line }, i) => ({ line, item: itemOf(i), reason }));
  const nameOf = (i: number): string => (headings[i] ? quote(headings[i], 30) : String(i + 1));
  const named = (some: readonly number[]): string =>
    `${agree(some, "column", "columns")} ${listed(some.map(nameOf))}`;
  if (eachPlayer.length > 0) notes.add(`Took ${named(eachPlayer)} as players.`);
  if (ignored.length > 0 && message.length === 0) notes.add(`Ignored ${named(ignored)}.`);

  const [labelled, isHeaded] = [withLabels(rows, sheet), headings.some(isGameHeading)];
  const messages: ChatMessage[] = [];
  const found = labelled.flatMap((row, i) => {
    const { line, date, player: sender } = row;
    const hasWords = cellsAt(row, eachGuess).some((cell) => /\p{L}/u.test(cell));
    const isSum = message.length === 0 && !hasWords && isSummary(row, sheet);
    const games = isSum ? [] : (eachPlayer.length > 0 ? readPlayers : readRow)(row, sheet);
    const texts = cellsAt(row, [...message, ...sheet.guesses]);
    const text = texts.find(hasShareText) ?? texts[0] ?? "";
    if (games.length === 0 && isChat) messages.push({ sender, date, text, line });
    else if (games.length === 0) notes.at(line, isSum ? SUMS_UP : NO_GAMES);
    return games.map((game) => ({ item: itemOf(i), isHeaded, ...game }));
  });
  const said = messages[0] ? readChat({ format: "a table of messages", messages }, reading) : [];
  return [...withDates(found, labelled, notes), ...said];
}
