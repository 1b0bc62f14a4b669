// The games of a table, whether its rows hold guesses, scores or a chat's messages.
import type { Labels } from "../../game/played-game.ts";
import { quote } from "../../text/quote.ts";
import { listed } from "../notes.ts";
import type { Row, Table } from "../table/table.ts";
import { type ChatMessage, readChat } from "./chat.ts";
import { isDate, withDates } from "./dates.ts";
import { asPlayer, readPuzzle } from "./labels.ts";
import { piecesOf, readLines } from "./lines.ts";
import { hasShareText } from "./pieces.ts";
import type { Found, GameRecord, Reading } from "./record.ts";
import { readSheetRow } from "./sheet-row.ts";
import { cellAt, cellsAt, isGameHeading, rolesOf, type Sheet, sheetOf, SUMMARY } from "./sheet.ts";

function columnsNamed({ headings }: Sheet, columns: readonly number[]): string {
  const names = columns.map((i) => (headings[i] ? quote(headings[i], 30) : String(i + 1)));
  return `${columns.length === 1 ? "column" : "columns"} ${listed(names)}`;
}

/** A sender who is named in one row, and only numbered in another, is one player. */
function withLabels(rows: readonly Row[], sheet: Sheet): (Row & Labels)[] {
  const senders = rows.map((row) => cellsAt(row, sheet.player));
  const names = new Map(senders.filter((own) => own.length > 1).map((own) => [own.at(-1), own[0]]));
  const isWritten = (cell: string): boolean =>
    /\d.*\d|\d.*\p{L}{3}|\p{L}{3}.*\d/u.test(cell) &&
    !/^[\d:.,]+$/.test(cell) &&
    readPuzzle(cell) === null;
  return rows.map((row, i) => {
    const dates = cellsAt(row, sheet.date);
    const [sender = "", ...others] = senders[i];
    const player = asPlayer(others.length > 0 ? sender : (names.get(sender) ?? sender));
    const date = dates.find(isDate) ?? dates.find(isWritten) ?? null;
    const numbers = cellsAt(row, sheet.puzzle).filter((cell) => !isDate(cell));
    const puzzle = numbers.map(readPuzzle).find((number) => number !== null) ?? null;
    return { player, date, puzzle, ...row };
  });
}

/** Whether a row has a label such as "Average" first, and neither a date nor a puzzle. */
function isSummary({ cells, date, puzzle }: Row & Labels, sheet: Sheet): boolean {
  const first = cells.findIndex(Boolean);
  const label = cells[first] ?? "";
  const at = (date ?? puzzle) === null && !/\d/.test(label) ? label.search(SUMMARY) : -1;
  // George Best is a player.
  if (sheet.player.includes(first)) return at === 0;
  return at >= 0 && [sheet.date, sheet.puzzle, sheet.ignored].flat().includes(first);
}

/** A row's game, or why it has none, or else the message that it holds. Null if it holds nothing. */
function readRow(row: Row & Labels, sheet: Sheet): GameRecord | string | { said: string } | null {
  const isShared = (text: string): boolean => hasShareText(text) && !text.includes("=");
  const own = cellsAt(row, sheet.guesses).find(isShared);
  if (own) return { said: own };
  const game = readSheetRow(row, sheet);
  const messages = cellsAt(row, sheet.message);
  const shared = messages.find(isShared);
  if (shared && (typeof game === "string" || !game?.guesses)) return { said: shared };
  return game ?? (messages.length > 0 ? { said: messages[0] } : null);
}

export function readTable(table: Table, reading: Reading): Found[] {
  const { lexicon, notes } = reading;
  const rows = [...table.rows];
  const sheet = sheetOf(table.headings, rows, reading);
  const itemOf = (i: number): number | undefined =>
    [i - 1, i + 1].some((other) => rows[other]?.line === rows[i].line) ? i + 1 : undefined;
  const { eachGuess, eachPlayer, message, ignored, problem: reason } = sheet;
  if (reason) return rows.map(({ line }, i) => ({ line, item: itemOf(i), reason }));
  if (eachPlayer.length > 0) notes.add(`Took ${columnsNamed(sheet, eachPlayer)} as players.`);
  if (ignored.length > 0 && message.length === 0)
    notes.add(`Ignored ${columnsNamed(sheet, ignored)}.`);

  // A column for each player is read as a table for each.
  const views = eachPlayer.map((i) => ({ ...sheet, guesses: [i], message: [], won: [], lost: [] }));
  const labelled = withLabels(rows, sheet);
  const isHeaded = table.headings.some(isGameHeading);
  const isChat = table.headings.some((heading) => rolesOf(heading).has("message"));
  const found: Found[] = [];
  const messages: ChatMessage[] = [];
  for (const [i, row] of labelled.entries()) {
    const { line, date, puzzle } = row;
    if (message.length + eachGuess.length === 0 && isSummary(row, sheet)) {
      notes.at(line, "Skipped rows that sum up the games, on LINES.");
      continue;
    }
    const before = found.length;
    const played = views.filter((view) => cellAt(row, view.guesses[0]) !== "");
    for (const view of views.length > 0 ? played : [sheet]) {
      const player = view === sheet ? row.player : asPlayer(sheet.headings[view.guesses[0]]);
      const read = readRow({ ...row, player }, view);
      if (typeof read === "string") found.push({ line, item: itemOf(i), player, reason: read });
      else if (read && !("said" in read)) found.push({ item: itemOf(i), isHeaded, ...read });
      else if (read && isChat) messages.push({ sender: player, date, text: read.said, line });
      else if (read) {
        const pieces = piecesOf(read.said.split("\n"), lexicon, { player, date, puzzle });
        found.push(
          ...readLines(
            pieces.map((piece) => ({ ...piece, line })),
            reading,
          ),
        );
      }
    }
    const isSkipped = found.length === before && message.length === 0;
    if (isSkipped) notes.at(line, "Skipped rows with no guesses and no score, on LINES.");
  }
  const said =
    messages.length > 0 ? readChat({ format: "a table of messages", messages }, reading) : [];
  return [...withDates(found, labelled, notes), ...said];
}
