// Sorts each line of a history into what it is, without yet asking which game it belongs to.
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Pattern } from "../../game/pattern.ts";
import type { LeftOut } from "../../game/played-game.ts";
import { count } from "../../text/numbers.ts";
import { plainSquares, readPattern, SQUARE } from "../colours.ts";
import { MAX_HISTORY_LINES } from "../limits.ts";
import { tidy } from "../text.ts";
import { onLines } from "../wording.ts";
import { type GameLine, readGameLine } from "./game-line.ts";
import { findOtherGames } from "./other-games.ts";
import { type GameRecord, readScore, type Rules, type Score } from "./record.ts";
import { SheetNotes } from "./sheet-notes.ts";
import { readSheetRow } from "./sheet-row.ts";
import { cellsOf, fitsSheet, readSheetHeader, type Sheet } from "./sheet.ts";
import { asWord, tokensOf } from "./words.ts";

export interface ShareHeader {
  readonly type: "header";
  readonly line: number;
  readonly score: Score;
  readonly hard: boolean;
  /** Whether it has a puzzle's name and number. A score alone may be talk. */
  readonly sure: boolean;
}

export interface GridRow {
  readonly type: "row";
  readonly line: number;
  readonly pattern: Pattern;
  /** The words on either side of it, if they have the game's length. */
  readonly before: string | null;
  readonly after: string | null;
  /** Whether other text shares its line. */
  readonly inText: boolean;
  /** False for a clue that was typed, not pasted as squares. */
  readonly shared: boolean;
}

export type Piece =
  | ShareHeader
  | GridRow
  | { readonly type: "other game"; readonly line: number }
  | { readonly type: "text"; readonly line: number; readonly game: GameLine }
  | { readonly type: "sheet"; readonly line: number; readonly game: GameRecord | LeftOut };

const MAX_LINE_UNITS = 4000;
const MAX_CELL_LINES = 50;

/** Squares, perhaps with spaces between. Fewer than three are decoration. */
const RUN = new RegExp(`${SQUARE}(?: ?${SQUARE}){2,}`, "gu");
const SCORE = /(?<![\p{L}\d/])((?:[xX]|[1-9]\d?)\/\d{1,2})(?![\d/])(\\?\*)?/u;
const PUZZLE = /\p{L}\)?\s#?\d[\d,.\s]{0,8}[^\p{L}\d]{1,6}$/u;

/** Whether a piece was surely pasted from a game's Share button. */
export function isShareText(piece: Piece): boolean {
  if (piece.type === "other game") return true;
  return piece.type === "header" ? piece.sure : piece.type === "row" && piece.shared;
}

function readHeader(text: string, line: number): ShareHeader | null {
  const match = SCORE.exec(text);
  if (!match) return null;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const sure = PUZZLE.test(before.slice(-40));
  if (!sure && /[\p{L}\d]/u.test(after)) return null;
  // In chat markup, *Wordle 1,005 5/6* is bold.
  const isBold = /(?:^|\s)\*\p{L}[^*]*$/u.test(before) && !after.startsWith("*");
  return { type: "header", line, score: readScore(match[1])!, hard: !!match[2] && !isBold, sure };
}

/** The headers and rows of a line. Some chats put a whole grid on one. */
function shareOf(content: string, line: number, lexicon: Lexicon): Piece[] {
  const runs = content.match(RUN) ?? [];
  const texts = content.split(RUN);
  const pieces: Piece[] = [];
  const wordIn = (tokens: string[]): string | null =>
    tokens.length > 0 ? asWord(tokens[0].replace(/^[:=]|[:=]$/g, ""), lexicon) : null;
  for (const [i, text] of texts.entries()) {
    const header = readHeader(text, line);
    if (header) pieces.push(header);
    if (i === runs.length) break;
    const colours = readPattern(runs[i])!;
    const width = colours.length % lexicon.length === 0 ? lexicon.length : colours.length;
    const [before, after] = [text, texts[i + 1]].map((side) =>
      tokensOf(side).filter((token) => !/^[:=]$|^\d{1,2}[.):]?$/.test(token)),
    );
    for (let at = 0; at < colours.length; at += width) {
      pieces.push({
        type: "row",
        line,
        pattern: colours.slice(at, at + width),
        before: wordIn(before.slice(-1)),
        after: wordIn(after),
        inText: before.length + after.length > 0,
        shared: true,
      });
    }
  }
  return pieces;
}

function piecesOfLine(content: string, line: number, lexicon: Lexicon): Piece[] {
  const game = readGameLine(content, line, lexicon);
  const { turns, strays } = game;
  const share = shareOf(content, line, lexicon);
  const hasRows = share.some(({ type }) => type === "row");
  if (turns.length > 1 && (hasRows ? strays.length === 0 : strays.length < 2)) {
    return [{ type: "text", line, game }];
  }
  if (hasRows) return share;
  // A score alone may turn out to head no grid, and then its line is just text.
  if (share.length > 0 && (strays.length > 0 || turns.length === 0)) {
    return share.some(isShareText) ? share : [{ type: "text", line, game }, ...share];
  }
  // A clue alone on its line is a row of a longer game.
  if (turns.length === 1 && turns[0].pattern && strays.length === 0 && game.answer === null) {
    const [{ guess, pattern }] = turns;
    return [
      { type: "row", line, pattern, before: guess, after: null, inText: false, shared: false },
    ];
  }
  return [{ type: "text", line, game }];
}

/** The last line of the record that starts here: a quoted cell may span several. */
function recordEnd(lines: readonly string[], start: number): number {
  let quotes = 0;
  for (let i = start; i < Math.min(lines.length, start + MAX_CELL_LINES); i++) {
    quotes += lines[i].split('"', MAX_LINE_UNITS).length - 1;
    if (quotes % 2 === 0) return i;
    if (i === start && !/(?:^|[,;\t|] ?)"/.test(lines[i])) break;
  }
  return start;
}

export function piecesOf(text: string, rules: Rules, notes: string[]): Piece[] {
  const { lexicon } = rules;
  const lines = plainSquares(tidy(text)).split("\n", MAX_HISTORY_LINES + 1);
  if (lines.length > MAX_HISTORY_LINES) {
    throw new InputError(
      `it has more than the limit of ${count(MAX_HISTORY_LINES, "line")}. Split it into shorter files.`,
    );
  }
  const pieces: Piece[] = [];
  const others = findOtherGames(lines, MAX_LINE_UNITS);
  const skipped = new Set<number>();
  const sheetNotes = new SheetNotes();
  let sheet: Sheet | null = null;
  for (let i = 0; i < lines.length; i++) {
    const [content, line] = [lines[i].replace(/[^\S\t]/g, " "), i + 1];
    if (content.length > MAX_LINE_UNITS) {
      const reason = `It is longer than ${count(MAX_LINE_UNITS, "character")}. Put each game on a line of its own.`;
      pieces.push({ type: "sheet", line, game: { line, reason } });
      continue;
    }
    // In a table, another game's name is only a remark in a cell.
    if (
      others.lines.has(line) &&
      !(sheet && cellsOf(content, sheet.separator)?.length === sheet.width)
    ) {
      skipped.add(line);
      pieces.push({ type: "other game", line });
      continue;
    }
    if (/^[\s,;|"`:=-]*$|^\s*(?:#(?![\d,;\t])|\/\/|"?sep=)/.test(content)) continue;
    const header = readSheetHeader(content, lexicon);
    if (header) {
      if (!sheet) notes.push(`Took line ${line} as the header of a table.`);
      sheet = header;
      continue;
    }

    const end = sheet ? recordEnd(lines, i) : i;
    const cells: string[] | null =
      sheet && cellsOf(lines.slice(i, end + 1).join("\n"), sheet.separator);
    const found =
      cells?.length === sheet?.width && sheet ? [] : piecesOfLine(content, line, lexicon);
    if (found.some(isShareText)) sheet = null;
    if (sheet && cells && fitsSheet(cells, sheet, lexicon)) {
      const game = readSheetRow(cells, line, sheet, rules, sheetNotes);
      if (game) pieces.push({ type: "sheet", line, game });
      i = end;
    } else pieces.push(...found);
  }
  notes.push(...sheetNotes.sentences());
  const starts = others.starts.filter((line) => skipped.has(line));
  if (starts.length > 0)
    notes.push(`Skipped the share text of another game on ${onLines(starts)}.`);
  return pieces;
}
