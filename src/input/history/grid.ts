// Gathers the rows of share text into games, with the words that stand beside or around them.
import { isWin } from "../../game/pattern.ts";
import type { GridRow, Piece, ShareHeader } from "./pieces.ts";
import { type GameRecord, type Rules, settle } from "./record.ts";

export interface Grid {
  readonly header: ShareHeader | null;
  readonly rows: GridRow[];
  /** Its first and last places among the pieces. */
  readonly start: number;
  end: number;
}

/** Whether a row belongs to the grid above it. */
function continues(
  grid: Grid,
  row: GridRow,
  at: number,
  pieces: readonly Piece[],
  rules: Rules,
): boolean {
  const { header, rows } = grid;
  const last = rows.at(-1);
  const between = at - grid.end - 1;
  if (!last) return between === 0 || header!.sure;
  const touches = row.line - last.line <= 1;
  // A grid that breaks its score or the limit is kept whole, to be left out whole.
  if (isWin(last.pattern)) return touches && rows.length < (header?.score.guesses ?? 0);
  if (rows.length >= (header?.score.limit ?? rules.maxGuesses))
    return touches && isWin(row.pattern);
  if (touches || header) return true;
  // Rows may all be a blank line or a word apart, but a new gap starts a new game.
  const spacing = rows.length > 1 ? last.line - rows.at(-2)!.line : Infinity;
  return (
    row.line - last.line <= spacing &&
    (between === 0 || (between === 1 && wordsAt(pieces, at - 1)?.length === 1))
  );
}

export function gridsOf(pieces: readonly Piece[], rules: Rules): Grid[] {
  const grids: Grid[] = [];
  for (const [at, piece] of pieces.entries()) {
    const grid = grids.at(-1);
    if (piece.type === "header") {
      const interrupts = !piece.sure && grid?.header?.sure && grid.rows.length === 0;
      if (!interrupts) grids.push({ header: piece, rows: [], start: at, end: at });
    } else if (piece.type === "row") {
      if (grid && continues(grid, piece, at, pieces, rules)) {
        grid.rows.push(piece);
        grid.end = at;
      } else grids.push({ header: null, rows: [piece], start: at, end: at });
    }
  }
  // A score with no rows, or one row in a sentence, is talk.
  return grids.filter(({ header, rows }) => {
    if (header) return header.sure || rows.length > 0;
    return rows.length > 1 || !rows[0].inText || isSoleGuess(rows[0], rules);
  });
}

function isSoleGuess({ before, after }: GridRow, { lexicon }: Rules): boolean {
  const word = before ?? after;
  return word !== null && lexicon.find(word) !== undefined;
}

/** The words of a line that has nothing else. */
function wordsAt(pieces: readonly Piece[], at: number): string[] | null {
  const piece = pieces[at] as Piece | undefined;
  if (piece?.type !== "text" || piece.game.strays.length > 0) return null;
  const { turns } = piece.game;
  return turns.length > 0 && turns.every(({ pattern }) => !pattern)
    ? turns.map(({ guess }) => guess)
    : null;
}

/** The places where a grid's words could stand on lines of their own. */
function placesAround({ start, end, rows }: Grid, pieces: readonly Piece[]): number[][] {
  const run = (from: number, count: number): number[] =>
    Array.from({ length: count }, (_, i) => from + i);
  const inside = run(start, end - start).filter((at) => pieces[at].type === "text");
  return [
    inside,
    [start - 1, ...inside],
    [...inside, end + 1],
    run(end + 1, rows.length),
    run(start - rows.length, rows.length),
  ];
}

export interface GridReading {
  readonly record: GameRecord;
  /** Whether only some rows have words, which are then not used. */
  readonly partial: boolean;
}

/** A grid's game. The lines that give its words or its answer are added to `taken`. */
export function readGrid(
  grid: Grid,
  pieces: readonly Piece[],
  taken: Set<number>,
  rules: Rules,
): GridReading {
  const { header, rows, end } = grid;
  const next = pieces[end + 1] as Piece | undefined;
  const answer =
    next?.type === "text" && next.game.turns.length <= next.game.strays.length
      ? next.game.answer
      : null;
  if (answer !== null) taken.add(end + 1);
  const bare: GameRecord = {
    line: (header ?? rows[0]).line,
    guesses: null,
    patterns: rows.map(({ pattern }) => pattern),
    answer,
    score: header?.score ?? null,
    hard: header?.hard ?? false,
  };
  if (rows.length === 0) return { record: bare, partial: false };

  // A name before every row is the speaker's. People often hide the winning word.
  const sides = [rows.map(({ after }) => after), rows.map(({ before }) => before)]
    .map((words) => words.map((word, i) => word ?? (isWin(rows[i].pattern) ? answer : null)))
    .filter((words) => words.length === 1 || new Set(words).size > 1);
  const beside = sides.find((words) => !words.includes(null)) as string[] | undefined;
  if (beside && (rows.length > 1 || isSoleGuess(rows[0], rules) || !rows[0].inText)) {
    return { record: { ...bare, guesses: beside }, partial: false };
  }

  for (const places of placesAround(grid, pieces)) {
    const lines = places.map((at) => (taken.has(at) ? null : wordsAt(pieces, at)));
    const guesses = lines.flatMap((words) => words ?? []);
    if (lines.includes(null) || guesses.length !== rows.length || rows.length < 2) continue;
    // Words between the rows are surely theirs. Others are only if they fit.
    const record = { ...bare, guesses };
    const areBetween = places.filter((at) => at > grid.start && at < end).length > 1;
    if (!areBetween && "reason" in settle(record, rules)) continue;
    for (const at of places) taken.add(at);
    return { record, partial: false };
  }
  return { record: bare, partial: sides.some((words) => words.slice(0, -1).some(Boolean)) };
}
