// Sorts each line of a history into what it is, without yet asking which game it belongs to.
import type { Lexicon } from "../../game/lexicon.ts";
import type { Pattern } from "../../game/pattern.ts";
import { type Labels, labelsOf, NO_LABELS } from "../../game/played-game.ts";
import { readPattern, SQUARE } from "../colours.ts";
import type { Line } from "./chat.ts";
import { type GameLine, isWordless, readGameLine } from "./game-line.ts";
import { readPuzzle } from "./labels.ts";
import { findOtherGames } from "./other-games.ts";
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
const RUN = new RegExp(`${SQUARE}(?: ?${SQUARE}){2,}`, "gu");
const SCORE = /(?<![\p{L}\d/])((?:[xX]|[1-9]\d?)\/\d{1,2})(?![\d/])(\\?\*)?/u;
const PUZZLE = /\p{L}\)?\s#?(\d{1,2}[,.\s]\d{3}|\d{1,5})[^\p{L}\d]{1,6}$/u;

/** Blank lines, rules and comments. */
export const BLANK = /^[\s,;|"`:=-]*$|^\s*(?:#(?![\d,;\t])|\/\/|"?sep=)/;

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
  return text.search(RUN) >= 0 || (readHeader(text)?.puzzle ?? null) !== null;
}

/** The headers and rows of a line. Some chats put a whole grid on one. */
function shareOf(placed: Placed, lexicon: Lexicon): Piece[] {
  const runs = placed.game.text.match(RUN) ?? [];
  const texts = placed.game.text.split(RUN);
  const pieces: Piece[] = [];
  const wordIn = (token = ""): string | null => asWord(token.replace(/^[:=]|[:=]$/g, ""), lexicon);
  for (const [i, text] of texts.entries()) {
    const header = readHeader(text);
    if (header) pieces.push({ type: "header", ...placed, ...header });
    if (i === runs.length) break;
    const colours = readPattern(runs[i])!;
    const width = colours.length % lexicon.length === 0 ? lexicon.length : colours.length;
    const [before, after] = [text, texts[i + 1]].map((side) =>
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
  const [{ guess, pattern }] = turns;
  return [
    { type: "row", ...placed, pattern, before: guess, after: null, inText: false, shared: false },
  ];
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
