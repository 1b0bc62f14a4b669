// Gathers share text into games: each header with the rows under it, and rows that have no header.
import { isWin } from "../../game/pattern.ts";
import { isLone, isReadable, isWordless } from "./game-line.ts";
import { addWords } from "./grid-words.ts";
import { OWN_NAME } from "./labels.ts";
import type { GridRow, Header, Piece } from "./pieces.ts";
import { type GameRecord, NO_GAME, type Reading } from "./record.ts";
import { isOddPattern, isTitled } from "./words.ts";

export interface Grid {
  readonly header: Header | null;
  readonly rows: GridRow[];
  /** The lines of its rows. */
  readonly lines: Piece[];
  /** Its first and last places among the pieces. */
  readonly start: number;
  end: number;
}

/** Remarks and counts may stand between a header and its rows, on up to this many lines. */
const MAX_GAP = 4;
/** As in "The word was watch", and not "that word was tough". */
const TELLS_ANSWER = /^\W*(?:the |today\W?s )?(?:answer|solution|word)\b/i;

const PART_WORDS = "Used only the colours where not every row has a word, on LINES.";
const ODD_ROWS = "Used only the score on LINES, as its rows are in a notation that we don't read.";

/** Whether the rows at a place belong to the grid above them. */
function continues(grid: Grid, at: number, pieces: readonly Piece[], limit: number): boolean {
  const { header, rows, lines, end } = grid;
  const [piece, last, between] = [pieces[at], lines.at(-1), at - end - 1];
  // A cheer such as "wow 🟩🟩🟩🟩🟩 well done" is no row, unless the grid is waiting for one.
  const isCheer = piece.strays.length > 2;
  if (piece.message !== pieces[end].message && (isCheer || between > 0)) return false;
  if (!last && between > MAX_GAP + (header!.score ? limit : 0)) return false;
  if (!last)
    return !!(header!.puzzle ?? header!.name) || pieces.slice(end + 1, at).every(isWordless);
  const touches = piece.at - last.at === 1;
  if (lines[0].form === "foreign" && between === 0) return touches || piece.form === "foreign";
  // A grid that breaks its score or the limit is kept whole, to be left out whole.
  if (isWin(rows.at(-1)!.pattern)) return touches && rows.length < (header?.score?.guesses ?? 0);
  if (rows.length >= (header?.score?.limit ?? limit))
    return touches && !isCheer && isWin(piece.rows[0].pattern) && !!header?.score;
  if (touches || header?.score) return between <= MAX_GAP;
  // Rows may all be a blank line or a word apart, but a new gap starts a new game.
  if (lines.length > 1 && piece.at - last.at > last.at - lines.at(-2)!.at) return false;
  return between === 0 || (between === 1 && isReadable(pieces[at - 1]) && isLone(pieces[at - 1]));
}

/** Whether what looks like a header is a remark under one, as "Streak 12" or a bare score may be. */
function isAside(
  { header, message, at }: Piece,
  grid: Grid | undefined,
  pieces: readonly Piece[],
): boolean {
  if (!grid?.header?.puzzle || grid.rows.length > 0 || pieces[grid.end].message !== message)
    return false;
  return header!.score
    ? !(header!.name ?? header!.puzzle)
    : !!grid.header.score && at === pieces[grid.end].at + 1;
}

/** Whether a header with no grid is a game, and is no typed game such as "#12 2/6 crane watch". */
function isScore(piece: Piece, limit: number): boolean {
  const { name, puzzle, score, isAlone } = piece.header!;
  if (puzzle === null || score === null) return false;
  const hasGuesses = piece.puzzle
    ? piece.turns.length >= (score.guesses ?? limit)
    : !isTitled(name ?? "");
  const isOwn = OWN_NAME.test(name ?? "") || (piece.puzzle !== null && piece.strays.length === 0);
  return !(isReadable(piece) && hasGuesses) && (isOwn || (isAlone && score.limit === limit));
}

/** Whether a lone row is a guess, and no cheer in a sentence or a message. */
function isGuess({ rows: [row], lines: [line] }: Grid, { lexicon }: Reading): boolean {
  const isBare = line.message === null && !/\p{L}/u.test(line.text);
  return isBare || lexicon.find(row.before ?? row.after ?? "") !== undefined;
}

export function gridsOf(pieces: readonly Piece[], reading: Reading): Grid[] {
  const grids: Grid[] = [];
  for (const [at, piece] of pieces.entries()) {
    const header = piece.header && !isAside(piece, grids.at(-1), pieces) ? piece.header : null;
    if (!header && piece.rows.length === 0) continue;
    if (header || grids.length === 0 || !continues(grids.at(-1)!, at, pieces, reading.maxGuesses))
      grids.push({ header, rows: [], lines: [], start: at, end: at });
    const grid = grids.at(-1)!;
    grid.rows.push(...piece.rows);
    if (piece.rows.length > 0) grid.lines.push(piece);
    grid.end = at;
  }
  return grids.filter((grid) => {
    if (grid.rows.length === 0) return isScore(pieces[grid.start], reading.maxGuesses);
    return grid.header || grid.rows.length > 1 || isGuess(grid, reading);
  });
}

/** A grid's game, with any words that stand beside its rows. */
function recordOf(grid: Grid, first: Piece, answer: string | null, reading: Reading): GameRecord {
  const { header, rows, lines } = grid;
  const { line, date, spoken, message } = first;
  const { name = null, score = null, hard = false } = header ?? {};
  const share = { name, isForeign: lines[0]?.form === "foreign" };
  const known = {
    ...NO_GAME,
    line,
    date,
    puzzle: header?.puzzle ?? first.puzzle,
    score,
    hard,
    share,
  };
  // A name before every row is the speaker's. People often hide the winning word.
  const sides = [rows.map(({ after }) => after), rows.map(({ before }) => before)]
    .map((words) => words.map((word, i) => word ?? (isWin(rows[i].pattern) ? answer : null)))
    .filter((words) => new Set(words).size > 1 || (words.length === 1 && isGuess(grid, reading)));
  const guesses = (sides.find((words) => !words.includes(null)) ?? null) as string[] | null;
  // Without a header, the word before the first row's colon is a guess or a name.
  const mayBeName = spoken && !header && message === null;
  if (!guesses && sides.some((words) => words.slice(Number(mayBeName), -1).some(Boolean)))
    reading.notes.at(line, PART_WORDS);
  const player = mayBeName && guesses?.[0] === rows[0].before ? null : first.player;
  const patterns = rows.length > 0 ? rows.map(({ pattern }) => pattern) : null;
  return { ...known, player, guesses, patterns, answer };
}

/** Each grid's game, and the lines that are part of none. */
export function readGrids(
  grids: Grid[],
  pieces: readonly Piece[],
  reading: Reading,
): { records: GameRecord[]; loose: Piece[] } {
  const taken = new Set(grids.flatMap(({ start, lines }) => [pieces[start], ...lines]));
  const records = grids.map((grid) => {
    const [first, next] = [pieces[grid.start], pieces[grid.end + 1]];
    if (grid.rows.length === 0) {
      const under = pieces
        .slice(grid.end + 1, grid.end + MAX_GAP)
        .map(({ text }) => text.replaceAll(" ", ""));
      if (under.some((text) => isOddPattern(text, reading.lexicon)))
        reading.notes.at(first.line, ODD_ROWS);
      return recordOf(grid, first, first.answer, reading);
    }
    const isTold = next?.form === "text" && next.answer && next.turns.length <= next.strays.length;
    const isTalk = first.message !== null && !TELLS_ANSWER.test(next?.text ?? "");
    return recordOf(
      grid,
      first,
      isTold && !isTalk ? (taken.add(next), next.answer) : null,
      reading,
    );
  });
  addWords(grids, records, pieces, taken, reading);
  return { records, loose: pieces.filter((piece) => !taken.has(piece)) };
}
