// Sorts each line of a history into what it is, without yet asking which game it belongs to.
import { range } from "d3-array";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Pattern } from "../../game/pattern.ts";
import { type Labels, labelsOf, NO_LABELS } from "../../game/played-game.ts";
import { readPattern, SQUARE } from "../colours.ts";
import type { Notes } from "../notes.ts";
import type { Line } from "./chat.ts";
import { type GameLine, isWordless, readGameLine } from "./game-line.ts";
import { readPuzzle } from "./labels.ts";
import { readScore, type Score } from "./outcome.ts";
import type { Reading } from "./record.ts";
import { asWord, tokensOf } from "./words.ts";

interface Placed {
  /** The place of its line among all, blank ones too. */
  readonly at: number;
  /** The whole of its line. */
  readonly game: GameLine;
}

export interface ShareHeader extends Placed {
  readonly type: "header";
  readonly score: Score;
  readonly hard: boolean;
  /** Null for a score alone, which may be talk. */
  readonly puzzle: number | null;
}

export interface GridRow extends Placed {
  readonly type: "row";
  readonly pattern: Pattern;
  /** The words on either side of it, if they have the game's length. */
  readonly before: string | null;
  readonly after: string | null;
  /** Whether other text shares its line. */
  readonly inText: boolean;
  /** False for a clue that was typed, not pasted as squares. */
  readonly shared: boolean;
}

export type Piece = ShareHeader | GridRow | (Placed & { readonly type: "text" | "other game" });

/** Squares, perhaps with spaces between. Fewer than three are decoration. */
const RUN = new RegExp(`(${SQUARE}(?: ?${SQUARE}){2,})`, "u");
const SCORE = /(?<![\p{L}\d/])((?:[xX]|[1-9]\d?)\/\d{1,2})(?![\d/])(\\?\*)?/u;
const PUZZLE = /\p{L}\)?\s#?(\d{1,2}[,.\s]\d{3}|\d{1,5})[^\p{L}\d]{1,6}$/u;

/** Blank lines, rules and comments. */
export const BLANK = /^[\s,;|"`:=-]*$|^\s*(?:#(?![\d,;\t])|\/\/|"?sep=)/;

/** Games whose grids look like Wordle's, but mean something else. */
const NAMES =
  "worldle|quordle|octordle|dordle|sedecordle|duotrigordle|tridle|dueto|quarteto|connections|strands|globle|flagle|tradle|travle|statele|heardle|framed|waffle";

/** The name with a number or a score, or alone. "Did you do Connections?" is talk. */
const OTHER_HEADER = new RegExp(
  `(?<!\\p{L})(?:${NAMES})[^\\p{L}\\d]{0,4}(?:\\d|x/|(?:puzzle|no\\.?) ?#?\\d)|(?:^|: )[^\\p{L}\\d]{0,4}(?:daily )?(?:${NAMES})[^\\p{L}\\d?]{0,4}$`,
  "iu",
);
export const OWN_NAME = /wordle|guesswork/i;
const OWN_HEADER = /(?:wordle|guesswork)[^\p{L}]{1,20}(?:x|\d)\/\d/iu;
const BOARDS = new RegExp(`^(?:[^:]{1,40}: )?${SQUARE}{3,12}\\s+${SQUARE}{3,12}$`, "u");
const ARROW = new RegExp(`${SQUARE} ?(?:[⬅⬆⬇➡↖↗↘↙]\\ufe0f?|:arrow_\\w+:)$`, "u");
const PARTY = new RegExp(`${SQUARE} ?(?:🎉|:tada:)$`, "u");

/** Scores and links may stand between a header and its grid, on up to this many lines. */
const MAX_GAP = 8;

function readHeader(text: string): Pick<ShareHeader, "score" | "hard" | "puzzle"> | null {
  const match = SCORE.exec(text);
  if (!match) return null;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const puzzle = readPuzzle(PUZZLE.exec(before.slice(-40))?.[1] ?? "");
  if (puzzle === null && /[\p{L}\d]/u.test(after)) return null;
  // In chat markup, *Wordle 1,005 5/6* is bold.
  const isBold = /(?:^|\s)\*\p{L}[^*]*$/u.test(before) && !after.startsWith("*");
  return { score: readScore(match[1])!, hard: !!match[2] && !isBold, puzzle };
}

/** A header with a puzzle's number is no remark. */
export function isNumberedHeader(piece: Piece): piece is ShareHeader & { puzzle: number } {
  return piece.type === "header" && piece.puzzle !== null;
}

/** Whether text was surely pasted from a game's Share button. */
export function hasShareText(text: string): boolean {
  return RUN.test(text) || (readHeader(text)?.puzzle ?? null) !== null;
}

/** The headers and rows of a line. Some chats put a whole grid on one. */
function shareOf(placed: Placed, lexicon: Lexicon): Piece[] {
  // Text and runs of squares take turns, with text first and last.
  const parts = placed.game.text.split(RUN);
  const pieces: Piece[] = [];
  const wordIn = (token = ""): string | null => asWord(token.replace(/^[:=]|[:=]$/g, ""), lexicon);
  for (let i = 0; i < parts.length; i += 2) {
    const header = readHeader(parts[i]);
    if (header) pieces.push({ type: "header", ...placed, ...header });
    if (i === parts.length - 1) break;
    const colours = readPattern(parts[i + 1])!;
    const width = colours.length % lexicon.length === 0 ? lexicon.length : colours.length;
    const [before, after] = [parts[i], parts[i + 2]].map((side) =>
      tokensOf(side).filter((token) => !/^[:=]$|^\d{1,2}[.):]?$/.test(token)),
    );
    const inText = before.length + after.length > 0;
    const beside = { before: wordIn(before.at(-1)), after: wordIn(after[0]), inText, shared: true };
    for (let at = 0; at < colours.length; at += width)
      pieces.push({ type: "row", pattern: colours.slice(at, at + width), ...placed, ...beside });
  }
  return pieces;
}

function piecesOfLine(placed: Placed, lexicon: Lexicon): Piece[] {
  const { turns, strays, answer } = placed.game;
  const share = shareOf(placed, lexicon);
  const text: Piece[] = [{ type: "text", ...placed }];
  const isClues = turns.length > 1 && strays.length === 0 && turns.some(({ pattern }) => pattern);
  if (share.some(({ type }) => type === "row")) return isClues ? text : share;
  // A score after a game's words is the game's own.
  if (share.length > 0) return turns.length > 1 && !hasShareText(placed.game.text) ? text : share;
  // A clue alone on its line is a row of a longer game.
  if (turns.length !== 1 || !turns[0].pattern || strays.length > 0 || answer !== null) return text;
  const beside = { before: turns[0].guess, after: null, inText: false, shared: false };
  return [{ type: "row", pattern: turns[0].pattern, ...placed, ...beside }];
}

function looksForeign(rows: readonly string[], header: string): boolean {
  const boards = rows.filter((row) => BOARDS.test(row));
  // A win in two may be pasted on one line.
  const areWins = boards.every((row) => /\s[🟩🟧]+$/u.test(row) && !/^[🟩🟧]+\s/u.test(row));
  if (boards.length > 1 && !areWins) return true;
  if (rows.some((row) => ARROW.test(row))) return true;
  // People cheer their own wins too.
  return !OWN_NAME.test(header) && rows.some((row) => PARTY.test(row));
}

/** The places of the headers and rows of other games. */
function findOtherGames(all: readonly Line[], notes: Notes): Set<number> {
  const found = new Set<number>();
  const note = (i: number): void =>
    notes.at(all[i].line, "Skipped the share text of another game on LINES.");
  const textAt = (i: number): string => all[i]?.text.trim() ?? "";
  const isOther = (text: string): boolean => OTHER_HEADER.test(text) && !OWN_HEADER.test(text);
  const isHeader = (text: string): boolean => SCORE.test(text) || isOther(text);
  let header: { at: number; text: string; other: boolean } | null = null;
  for (let i = 0; i < all.length; i++) {
    const text = textAt(i);
    if (header && i - header.at > MAX_GAP + 1) header = null;
    if (isHeader(text)) {
      // Some games put their score on a line below their name.
      const isOwnScore: boolean = header?.other === true && !/\p{L}{2}/u.test(text);
      if (!isOwnScore) header = { at: i, text, other: isOther(text) };
      if (header?.other) found.add(i);
      if (header?.other && !isOwnScore) note(i);
    }
    if (!RUN.test(text)) continue;

    const start = i;
    const rows = [text];
    while (RUN.test(textAt(i + 1)) && !isHeader(textAt(i + 1))) rows.push(textAt(++i));
    if (header?.other || looksForeign(rows, header?.text ?? "")) {
      if (!header?.other) note(header?.at ?? start);
      for (const at of [header?.at ?? start, ...range(start, i + 1)]) found.add(at);
    }
    header = null;
  }
  return found;
}

/** Whether a line has a name, a date or a puzzle's number and no more, and so heads what follows. */
function isHeading(game: GameLine): boolean {
  const { numbers, answer, score, early, message } = game;
  return isWordless(game) && numbers.length === 0 && (answer ?? score ?? early ?? message) === null;
}

export function piecesOf(lines: readonly Line[], { lexicon, notes }: Reading): Piece[] {
  const pieces: Piece[] = [];
  const others = findOtherGames(lines, notes);
  let heading: Labels = NO_LABELS;
  for (const [at, line] of lines.entries()) {
    const last = pieces.at(-1);
    const follows = last?.at === at - 1;
    if (line.message !== null) heading = NO_LABELS;
    if (BLANK.test(line.text)) {
      // A name holds until the next one, and a date to the end of its paragraph.
      if (follows && last.type !== "header") heading = { ...NO_LABELS, player: heading.player };
      continue;
    }
    const game = readGameLine({ ...line, ...labelsOf(line, heading) }, lexicon);
    const found: Piece[] = others.has(at)
      ? [{ type: "other game", at, game }]
      : piecesOfLine({ at, game }, lexicon);
    if (found[0].type !== "text" || !isHeading(game)) pieces.push(...found);
    // A date right under a game may be that game's own.
    else if (!follows || game.spoken || heading.date !== null || heading.puzzle !== null)
      heading = labelsOf(game);
  }
  return pieces;
}
