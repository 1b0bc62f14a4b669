// Makes each grid a game, with any words that stand beside its rows or on the lines around it.
// Those lines are then never taken for a game of their own.
import { range } from "d3-array";
import { colour, isWin } from "../../game/pattern.ts";
import { LABELS } from "../../game/played-game.ts";
import { isReadable, recordOf } from "./game-line.ts";
import type { Grid } from "./grid.ts";
import type { Piece } from "./pieces.ts";
import { type GameRecord, type Reading, settle } from "./record.ts";
import { isOddPattern } from "./words.ts";

/** Remarks may stand between a grid and its words, on up to this many lines. */
const MAX_REMARKS = 3;
/** As in "The word was watch", and not "that word was tough". */
const TELLS_ANSWER = /^\W*(?:the |today\W?s )?(?:answer|solution|word)\b/i;

const PART_WORDS = "Used only the colours where not every row has a word, on LINES.";
const ODD_ROWS = "Used only the score on LINES, as its rows are in a notation that we don't read.";
const JOINED = "Took the words on LINES as those of the grid beside them.";
const MISFIT =
  "The words on LINES don't fit the colours of the grid beside them, so only the colours were used. Check the words, or put a number before a game of its own.";
const APART =
  "Took the words on LINES as a game of their own, as they don't fit the colours of the grid beside them.";

/** The line under a grid, if it names the answer. */
function answerLine({ rows, text: { below } }: Grid): Piece | undefined {
  const { answer, turns, strays, message, text } = below[0] ?? {};
  const isTold =
    answer && turns.length <= strays.length && (message === null || TELLS_ANSWER.test(text));
  return rows.length > 0 && isTold ? below[0] : undefined;
}

/** A grid's game, with any words that stand beside its rows. */
function gameOf(grid: Grid, { lexicon, notes }: Reading): GameRecord {
  const { header, rows, lines, text } = grid;
  const { line, date, spoken, message } = lines[0];
  const { name = null, score = null, hard = false, puzzle = null } = header ?? {};
  const answer = (rows.length > 0 ? answerLine(grid) : lines[0])?.answer ?? null;
  // A name before every row is the speaker's. People often hide the winning word.
  const sides = [rows.map(({ after }) => after), rows.map(({ before }) => before)]
    .map((words) => words.map((word, i) => word ?? (isWin(rows[i].pattern) ? answer : null)))
    .filter((words) => new Set(words).size > 1 || (!rows[1] && lexicon.find(words[0] ?? "")));
  const guesses = sides.find((words): words is string[] => !words.includes(null)) ?? null;
  // Without a header, the word before the first row's colon is a guess or a name.
  const mayBeName = spoken && !header && message === null;
  const hasSome = sides.some((words) => words.slice(Number(mayBeName), -1).some(Boolean));
  if (hasSome && !guesses) notes.at(line, PART_WORDS);
  const isOdd = ({ text }: Piece): boolean => isOddPattern(text.replaceAll(" ", ""), lexicon);
  if (!rows[0] && text.below.slice(0, MAX_REMARKS).some(isOdd)) notes.at(line, ODD_ROWS);
  const player = mayBeName && guesses?.[0] === rows[0].before ? null : lines[0].player;
  const patterns = rows.length > 0 ? rows.map(({ pattern }) => pattern) : null;
  const share = { name, isForeign: rows[0]?.isForeign };
  const labels = { player, date, puzzle: puzzle ?? lines[0].puzzle };
  return { ...labels, line, guesses, patterns, answer, score, hard, share };
}

/** The first of some lines if it has several words, or else those of one word that touch. */
function runOf(lines: readonly Piece[]): Piece[] {
  const isLone = ({ at, turns }: Piece, i: number): boolean =>
    turns.length === 1 && Math.abs(at - lines[0].at) === i;
  const end = lines.findIndex((line, i) => !isLone(line, i));
  return lines.slice(0, end < 0 ? undefined : end || 1);
}

/** The sets of lines that could hold a grid's words: among its rows, below, in its header or above. */
function offersFor({ header, rows, lines: [top], text }: Grid, record: GameRecord): Piece[][] {
  const hasWords = (line?: Piece): boolean => {
    if (!line || !isReadable(line) || line.turns[0].pattern) return false;
    // A game's name is no guess.
    if (line === top) return !header?.name || line.puzzle !== null;
    if (LABELS.some((name) => line[name] && record[name] && line[name] !== record[name]))
      return false;
    // What is said apart is talk if it comes first, or is short enough to fit by chance.
    const isApart = line.message !== top.message || (line.spoken && line.player !== null);
    return !isApart || (line.player === record.player && line.at > top.at && rows.length > 2);
  };
  const { above, among, below } = text;
  const remarks = rows.length > 2 || top.message === null ? MAX_REMARKS : 0;
  const start = Math.max(0, below.slice(0, remarks + 1).findIndex(hasWords));
  const under = runOf(below.slice(start, start + 2 * rows.length + 1));
  const over = runOf(above.slice(-rows.length).reverse()).reverse();
  const between = [among, [above.at(-1)!, ...among], [...among, below[0]]];
  const offers = [...between, under, under.slice(0, Math.max(3, rows.length)), [top], over];
  return offers.filter((lines) => rows.length > 0 && lines.length > 0 && lines.every(hasWords));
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

/** What some lines are to a grid, as the notice that says so, and the game that it then is. */
type Verdict = [notice: string | null, game: GameRecord];

function judge(lines: Piece[], grid: Grid, record: GameRecord, reading: Reading): Verdict {
  const [first] = lines;
  const words = recordOf({ ...first, turns: lines.flatMap(({ turns }) => turns) }, reading);
  const joined = { ...record, guesses: words.guesses, answer: record.answer ?? words.answer };
  if (record.guesses)
    return [String(record.guesses) === String(words.guesses) ? JOINED : null, joined];
  const { length } = words.guesses!;
  const isAsLong = length > 1 && length === grid.rows.length;
  if (isAsLong && !("reason" in settle(joined, reading))) return [JOINED, joined];
  if ((first.marked && !lines[1]) || first.message !== grid.lines[0].message) return [null, record];
  // Words that were meant for the grid are as many as its rows, stand close, or nearly fit.
  const isClose = length > 1 && (lines.length > 1 || first.at === grid.lines.at(-1)!.at + 1);
  const signs = [isAsLong, isClose, resembles(joined, reading)].filter(Boolean).length;
  return [signs > 1 ? MISFIT : signs > 0 && first.message === null ? APART : null, record];
}

/** Each grid's game, and the lines that are part of none. */
export function readGrids(grids: Grid[], all: Piece[], reading: Reading): [GameRecord[], Piece[]] {
  const taken = new Set(grids.flatMap((grid) => [...grid.lines, answerLine(grid)]));
  const records = grids.map((grid) => gameOf(grid, reading));
  const offers = grids.map((grid, i) => offersFor(grid, records[i]));
  // Every grid gets the words that fit it before any gets words that don't.
  for (const note of [JOINED, MISFIT, APART]) {
    for (const [i, grid] of grids.entries()) {
      const isFree = (line: Piece): boolean => line === grid.lines[0] || !taken.has(line);
      const verdict = (lines: Piece[]): Verdict => judge(lines, grid, records[i], reading);
      const lines = offers[i].find((one) => one.every(isFree) && verdict(one)[0] === note);
      if (!lines) continue;
      [records[i], offers[i]] = [verdict(lines)[1], []];
      reading.notes.at(lines[0].line, note);
      if (note !== APART) for (const line of lines) taken.add(line);
    }
  }
  return [records, all.filter((piece) => !taken.has(piece))];
}
