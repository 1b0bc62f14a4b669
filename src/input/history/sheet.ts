// Decides what each column of a table holds: by its heading, or else by its cells.
//
//   Date,Guess 1,Guess 2,Score     date, eachGuess, eachGuess, score
//   Date,Nadia,Oscar               date, eachPlayer, eachPlayer, if scores stand under the names
import type { Lexicon } from "../../game/lexicon.ts";
import { readPattern } from "../colours.ts";
import { columnIndexes, mostly, type Row } from "../table/table.ts";
import { isDate } from "./dates.ts";
import {
  GUESS_STEM,
  keyOf,
  numberedColumns,
  PATTERN_STEM,
  type Role,
  ROLES,
  rolesOf,
  SUMMARY,
} from "./headings.ts";
import { isName } from "./labels.ts";
import { isScore, readOutcome } from "./outcome.ts";
import { hasShareText } from "./pieces.ts";
import type { Reading } from "./record.ts";
import { asGuess, tokensOf } from "./words.ts";

/** The columns of each role, the likeliest first. */
type ByRole = Record<Role, number[]>;

/** A table on its way in, with what each of its columns holds. */
export interface Sheet extends Reading, Readonly<ByRole> {
  readonly headings: readonly string[];
  /** A column for each guess, in order, and one for each pattern. */
  readonly eachGuess: readonly number[];
  readonly eachPattern: readonly number[];
  /** Columns that are headed by a player's name, and hold that player's games. */
  readonly eachPlayer: readonly number[];
  /** Columns of scores with too many numbers above the guess limit. */
  readonly points: readonly number[];
  readonly ignored: readonly number[];
  /** Whether it has a row for each guess, and not for each game. */
  readonly isByGuess: boolean;
}

type CellTest = (cell: string) => boolean;

/** A column is judged from this many cells. */
const MAX_SAMPLE = 1000;

const EMPTY = /^(?:|[-–—.]|#?n\/?a|nan|null|none)$/i;

export function cellAt({ cells }: Row, column: number): string {
  return EMPTY.test(cells[column] ?? "") ? "" : cells[column];
}

export function cellsAt(row: Row, columns: readonly number[]): string[] {
  return columns.map((i) => cellAt(row, i)).filter(Boolean);
}

function areWords(cell: string, minWords: number, lexicon: Lexicon): boolean {
  const tokens = tokensOf(cell);
  return tokens.length >= minWords && tokens.every((token) => asGuess(token, lexicon));
}

export function sheetOf(headings: readonly string[], rows: Row[], reading: Reading): Sheet {
  const { lexicon, maxGuesses } = reading;
  const all = columnIndexes(headings, rows);
  const roles = all.map((i) => rolesOf(headings[i] ?? ""));
  const cellsOf = (columns: readonly number[]): string[] =>
    rows.flatMap((row) => cellsAt(row, columns));
  const mostlyHold = (columns: readonly number[], test: CellTest, share?: number): boolean =>
    mostly(cellsOf(columns).slice(0, MAX_SAMPLE), test, share);

  const stems = [...numberedColumns(headings)];
  const isPattern = (cell: string): boolean => readPattern(cell)?.length === lexicon.length;
  const arePatterns = ([stem, columns]: [string, number[]]): boolean =>
    PATTERN_STEM.test(stem) || (!GUESS_STEM.test(stem) && mostlyHold(columns, isPattern));
  const [, eachPattern = []] = stems.find(arePatterns) ?? [];
  const rest = stems
    .filter(([stem, columns]) => !PATTERN_STEM.test(stem) && columns !== eachPattern)
    .filter(([, columns]) => !mostlyHold(columns, isScore));
  let [, eachGuess = []] = rest.find(([stem]) => GUESS_STEM.test(stem)) ?? rest[0] ?? [];

  const free = all.filter((i) => !eachGuess.includes(i) && !eachPattern.includes(i));
  const columnsOf = (role: Role): number[] =>
    free
      .filter((i) => roles[i].has(role))
      .sort((a, b) => roles[a].get(role)! - roles[b].get(role)!);
  const headed = Object.fromEntries(ROLES.map((role) => [role, columnsOf(role)])) as ByRole;
  const { answer, score } = headed;
  const unknown = free.filter((i) => roles[i].size === 0);
  const holding = (test: CellTest, share?: number): number[] =>
    unknown.filter((i) => mostlyHold([i], test, share));
  // A number that counts the rows is not a puzzle's number, and nor is the daily game's own id.
  const isId = (i: number): boolean =>
    roles[i].get("puzzle") === 1 &&
    (/^[01]$/.test(cellsOf([i])[0]) || headings.some((one) => keyOf(one) === "printdate"));
  const isWrittenDate = (cell: string): boolean =>
    cell.length < 40 && !/^\d+(?:\.\d+)?$/.test(cell) && isDate(cell);
  headed.date.push(...holding(isWrittenDate));
  headed.puzzle = headed.puzzle.filter((i) => !isId(i));
  if (answer.length > 0) headed.maybeAnswer = [];

  const isWord = (cell: string): boolean => areWords(cell, 1, lexicon);
  const isByGuess =
    eachGuess.length + headed.guesses.length === 0 &&
    (headed.oneGuess.some((i) => mostlyHold([i], isWord)) ||
      (headed.turn.some((i) => keyOf(headings[i]) !== "guess") &&
        answer.some((i) => keyOf(headings[i]) === "word")));

  let eachPlayer: number[] = [];
  if ([eachGuess, headed.guesses, score, headed.message].flat().length === 0) {
    const isGame = (cell: string): boolean => {
      const said = readOutcome(cell, "score");
      if (typeof said === "number") return said <= maxGuesses + 1;
      return (said !== null && said !== "won") || hasShareText(cell) || areWords(cell, 2, lexicon);
    };
    const games = holding(isGame, 2 / 3).filter(
      (i) => isName(headings[i] ?? "") && !SUMMARY.test(headings[i]),
    );
    const words = holding(isWord, 2 / 3);
    if (games.length > 1 && headed.player.length === 0) eachPlayer = games;
    else if (words.length > 1 && words.at(-1)! - words[0] < words.length) eachGuess = words;
    else headed.guesses = holding((cell) => areWords(cell, 2, lexicon));
  }

  const shares = free.filter((i) => !eachPlayer.includes(i) && mostlyHold([i], hasShareText));
  headed.message.push(...shares);
  const used = [eachGuess, eachPlayer, headed.date, headed.guesses, headed.message].flat();
  const ignored = unknown.filter((i) => !used.includes(i) && cellsOf([i]).length > 0);
  const isPoints = (cell: string): boolean => Number(cell) > maxGuesses + 1;
  const points = [...score, ...headed.guesses].filter((i) => mostlyHold([i], isPoints, 1 / 3));
  const columns = { eachGuess, eachPattern, eachPlayer, isByGuess, points, ignored };
  return { ...reading, headings, ...headed, ...columns };
}
