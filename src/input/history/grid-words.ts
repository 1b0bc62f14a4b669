// Finds a grid's words on the lines around it, so that they are never taken for a game of their own.
import { range } from "d3-array";
import { colour } from "../../game/pattern.ts";
import { LABELS } from "../../game/played-game.ts";
import { isReadable, recordOf } from "./game-line.ts";
import type { Grid } from "./grid.ts";
import type { Piece } from "./pieces.ts";
import { type GameRecord, type Reading, settle } from "./record.ts";

/** Remarks may stand between a grid and its words, on up to this many lines. */
const MAX_REMARKS = 3;

const JOINED = "Took the words on LINES as those of the grid beside them.";
const MISFIT =
  "The words on LINES don't fit the colours of the grid beside them, so only the colours were used. Check the words, or put a number before a game of its own.";
const APART =
  "Took the words on LINES as a game of their own, as they don't fit the colours of the grid beside them.";

/** The sets of lines that could hold a grid's words: among its rows, below, in its header or above. */
function offersFor(
  { start, end, rows, header }: Grid,
  record: GameRecord,
  pieces: readonly Piece[],
): Piece[][] {
  const hasWords = (at: number): boolean => {
    const line = pieces[at];
    if (line?.form !== "text" || !isReadable(line) || line.turns[0].pattern) return false;
    // A game's name is no guess.
    if (at === start) return !header?.name || line.puzzle !== null;
    const agrees = LABELS.every(
      (name) => [null, record[name]].includes(line[name]) || (name !== "player" && !record[name]),
    );
    // What is said apart is talk if it comes first, or is short enough to fit by chance.
    const isApart = line.message !== pieces[start].message || (line.spoken && line.player !== null);
    return agrees && (!isApart || (at > start && rows.length > 2));
  };
  /** A line of several words, or the lines of one word each that go on from it. */
  const runFrom = (at: number, step: number, most: number): number[] => {
    const isLone = [at, at + step].every((i) => hasWords(i) && pieces[i].turns.length === 1);
    const goesOn = most > 1 && isLone && pieces[at].at + step === pieces[at + step].at;
    return goesOn ? [at, ...runFrom(at + step, step, most - 1)] : [at];
  };
  const inside = range(start + 1, end).filter((at) => pieces[at].form === "text");
  const isRemark = (at: number): boolean =>
    pieces[at]?.form === "text" && !pieces[at].header && !hasWords(at);
  const next = range(end + 1, end + 2 + MAX_REMARKS).find((at) => !isRemark(at)) ?? -1;
  const below = [2 * rows.length + 1, rows.length].map((most) => runFrom(next, 1, most));
  const above = runFrom(start - 1, -1, rows.length).reverse();
  return [inside, [start - 1, ...inside], [...inside, end + 1], ...below, [start], above]
    .filter((places) => places.length > 0 && places.every(hasWords))
    .map((places) => places.map((at) => pieces[at]));
}

/** Whether a record's words give its grid, but for one word that is mistyped or missing. */
function resembles({ guesses, patterns, answer }: GameRecord, { lexicon }: Reading): boolean {
  const letters = lexicon.lettersOf(answer ?? guesses!.at(-1)!);
  const given = guesses!.map((guess) => colour(lexicon.lettersOf(guess), letters));
  const [row, other] = range(patterns!.length).filter((i) => !given.includes(patterns![i]!));
  if (row === undefined || other !== undefined) return false;
  // In a short game, other words give all rows but one by chance.
  const wrong = [...patterns![row]!].filter((tile, i) => tile !== given[row]?.[i]).length;
  return patterns!.length > 3 || (patterns!.length === 3 && (wrong === 1 || given.length < 3));
}

/** Gives each grid's record the words that fit it, and adds their lines to `taken`. */
export function addWords(
  grids: Grid[],
  records: GameRecord[],
  pieces: readonly Piece[],
  taken: Set<Piece>,
  reading: Reading,
): void {
  // Every grid gets the words that fit it before any gets words that don't.
  const open = new Set(grids.filter(({ rows }) => rows.length > 0));
  for (const note of [JOINED, MISFIT, APART]) {
    for (const [i, grid] of grids.entries()) {
      const [record, top] = [records[i], pieces[grid.start]];
      for (const lines of open.has(grid) ? offersFor(grid, record, pieces) : []) {
        if (lines.some((line) => line !== top && taken.has(line))) continue;
        const [first] = lines;
        const { guesses, answer } = recordOf(
          { ...first, turns: lines.flatMap(({ turns }) => turns) },
          reading,
        );
        const joined = { ...record, guesses, answer: record.answer ?? answer };
        const isAsLong = guesses!.length > 1 && guesses!.length === grid.rows.length;
        const fits = record.guesses
          ? String(record.guesses) === String(guesses)
          : isAsLong && !("reason" in settle(joined, reading));
        // Words that were meant for the grid are as many as its rows, stand close, or nearly fit.
        const isClose =
          guesses!.length > 1 && (lines.length > 1 || first.at === pieces[grid.end].at + 1);
        const isApart =
          record.guesses || (first.marked && lines.length === 1) || first.message !== top.message;
        const signs = isApart
          ? 0
          : [isAsLong, isClose, resembles(joined, reading)].filter(Boolean).length;
        if (
          note === JOINED ? !fits : note === MISFIT ? signs < 2 : signs < 1 || top.message !== null
        )
          continue;
        reading.notes.at(first.line, note);
        if (note === JOINED) records[i] = joined;
        if (note !== APART) for (const line of lines) taken.add(line);
        open.delete(grid);
        break;
      }
    }
  }
}
