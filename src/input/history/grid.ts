// Gathers the rows of share text into games.
import { isWin } from "../../game/pattern.ts";
import { type GameLine, isReadable, isWordless } from "./game-line.ts";
import type { GridRow, Piece, ShareHeader } from "./pieces.ts";
import type { GameRecord, Reading } from "./record.ts";

export interface Grid {
  readonly header: ShareHeader | null;
  readonly rows: GridRow[];
  /** Its first and last places among the pieces. */
  readonly start: number;
  end: number;
}

/** Remarks and counts may stand between a header and its grid, on up to this many lines. */
const MAX_GAP = 4;

/** The line at a place, if it has words and nothing else. */
export function wordsAt(pieces: readonly Piece[], at: number): GameLine | null {
  const piece = pieces[at] as Piece | undefined;
  const isWords = piece?.type === "text" && isReadable(piece.game);
  return isWords && piece.game.turns.every(({ pattern }) => !pattern) ? piece.game : null;
}

/** Whether two lines may be one person's. */
export function isSameSender(a: GameLine, b: GameLine): boolean {
  return a.message === null || b.message === null || a.player === b.player;
}

/** Whether a row belongs to the grid above it. */
function continues(grid: Grid, at: number, pieces: readonly Piece[], reading: Reading): boolean {
  const { header, rows } = grid;
  const [row, last] = [pieces[at] as GridRow, rows.at(-1)];
  const between = at - grid.end - 1;
  if (!isSameSender(pieces[grid.start].game, row.game)) return false;
  if (!last) {
    const most = MAX_GAP + (header!.score.guesses ?? reading.maxGuesses);
    if (between > most) return false;
    return (
      header!.puzzle !== null ||
      pieces.slice(grid.end + 1, at).every(({ game }) => isWordless(game))
    );
  }
  const touches = row.at - last.at <= 1;
  // A grid that breaks its score or the limit is kept whole, to be left out whole.
  if (isWin(last.pattern)) return touches && rows.length < (header?.score.guesses ?? 0);
  if (rows.length >= (header?.score.limit ?? reading.maxGuesses))
    return touches && isWin(row.pattern) && header !== null;
  if (touches || header) return between <= MAX_GAP;
  // Rows may all be a blank line or a word apart, but a new gap starts a new game.
  const spacing = rows.length > 1 ? last.at - rows.at(-2)!.at : Infinity;
  return (
    row.at - last.at <= spacing &&
    (between === 0 || (between === 1 && wordsAt(pieces, at - 1)?.turns.length === 1))
  );
}

function isSoleGuess({ before, after }: GridRow, { lexicon }: Reading): boolean {
  const word = before ?? after;
  return word !== null && lexicon.find(word) !== undefined;
}

/** A header with no rows is left to be read as a line. */
export function gridsOf(pieces: readonly Piece[], reading: Reading): Grid[] {
  const grids: Grid[] = [];
  for (const [at, piece] of pieces.entries()) {
    const grid = grids.at(-1);
    if (piece.type === "header") {
      const awaitsRows = grid?.header && grid.header.puzzle !== null && grid.rows.length === 0;
      const interrupts =
        piece.puzzle === null && awaitsRows && isSameSender(grid.header.game, piece.game);
      if (!interrupts) grids.push({ header: piece, rows: [], start: at, end: at });
    } else if (piece.type === "row") {
      if (grid && continues(grid, at, pieces, reading)) {
        grid.rows.push(piece);
        grid.end = at;
      } else grids.push({ header: null, rows: [piece], start: at, end: at });
    }
  }
  return grids.filter(({ header, rows }) => {
    if (header || rows.length > 1) return rows.length > 0;
    // One row in a sentence, or alone in a message, is a cheer.
    const [{ inText, game }] = rows;
    const isCheer = (inText || game.message !== null) && !isSoleGuess(rows[0], reading);
    if (isCheer)
      reading.notes.at(game.line, "Took a row of squares with no score as talk, on LINES.");
    return !isCheer;
  });
}

/** A grid's game, with any words that stand beside its rows. */
export function readGrid(grid: Grid, answer: string | null, reading: Reading): GameRecord {
  const { header, rows } = grid;
  const { game } = header ?? rows[0];
  // A name before every row is the speaker's. People often hide the winning word.
  const sides = [rows.map(({ after }) => after), rows.map(({ before }) => before)]
    .map((words) => words.map((word, i) => word ?? (isWin(rows[i].pattern) ? answer : null)))
    .filter((words) => words.length === 1 || new Set(words).size > 1);
  const beside = sides.find((words) => !words.includes(null)) as string[] | undefined;
  const isCheer = rows.length === 1 && rows[0].inText && !isSoleGuess(rows[0], reading);
  const guesses = isCheer ? null : (beside ?? null);
  // Without a header, the word before the first row's colon is a guess or a name.
  const mayBeName = game.spoken && !header;
  if (!guesses && sides.some((words) => words.slice(Number(mayBeName), -1).some(Boolean))) {
    reading.notes.at(game.line, "Used only the colours where not every row has a word, on LINES.");
  }
  const isGuess = mayBeName && game.message === null && guesses?.[0] === rows[0].before;
  return {
    player: isGuess ? null : game.player,
    date: game.date,
    puzzle: header?.puzzle ?? game.puzzle,
    line: game.line,
    guesses,
    patterns: rows.map(({ pattern }) => pattern),
    answer,
    score: header?.score ?? null,
    hard: header?.hard ?? false,
  };
}
