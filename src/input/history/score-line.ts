// Lines that give a game's score, and none of its guesses.
import { InputError } from "../../game/input-error.ts";
import { labelsOf } from "../../game/played-game.ts";
import { type GameLine, isReadable } from "./game-line.ts";
import { HEADINGS_ADVICE } from "./headings.ts";
import { OWN_NAME } from "./other-games.ts";
import { isNumberedHeader, type Piece, type ShareHeader } from "./pieces.ts";
import type { GameRecord, Score } from "./record.ts";

/** A header with no grid is a game if it is surely this game's, and its guesses don't follow it. */
function scoreOfHeader({ game, score }: ShareHeader, maxGuesses: number): Score | null {
  const { turns, strays, puzzle, text } = game;
  const hasGuesses =
    score.guesses === null ? turns.length >= maxGuesses : turns.length === score.guesses;
  if (hasGuesses && isReadable(game)) return null;
  return OWN_NAME.test(text) || (puzzle !== null && strays.length === 0) ? score : null;
}

function scoreOfLine(game: GameLine, hasGrids: boolean, maxGuesses: number): Score | null {
  const { turns, strays, numbers, date, puzzle, message, early, spoken } = game;
  if (strays.length > 0 || turns.length > 1 || message !== null) return null;
  const isDated = (date ?? puzzle) !== null;
  const isBare = isDated && turns.length === 0 && numbers.length === 1 && numbers[0].value > 0;
  const bare = isBare ? { guesses: numbers[0].value, limit: null } : null;
  const score = game.score ?? (early?.limit === maxGuesses ? early : bare);
  const isPlayed = turns.length === 1 && (score?.guesses === 1 || turns[0].pattern !== null);
  const isReply = hasGrids && (spoken || turns.length > 0) && !isDated && numbers.length === 0;
  return isPlayed || isReply ? null : score;
}

/** The game of a line that gives only a score, or null if the line is not such. */
export function scoreRecord(
  piece: Piece,
  hasGrids: boolean,
  maxGuesses: number,
): GameRecord | null {
  const { game } = piece;
  const header = isNumberedHeader(piece) ? piece : null;
  const score = header
    ? scoreOfHeader(header, maxGuesses)
    : scoreOfLine(game, hasGrids, maxGuesses);
  if (score === null) return null;
  const { line, answer } = game;
  const { puzzle, hard } = header ?? game;
  return { ...labelsOf(game), puzzle, line, guesses: null, patterns: null, answer, score, hard };
}

/** Refuses the rows of a table with no header, in which a name and an answer would pass for two guesses. */
export function refuseScores(pieces: readonly Piece[], maxGuesses: number): void {
  const lines = pieces.map(({ game }) => game);
  // A first number that rises from line to line counts the games, or the guesses.
  const isCount = ({ numbers: [first], date, puzzle }: GameLine, i: number): boolean =>
    (date ?? puzzle) === null &&
    first?.after === 0 &&
    (first.value === 1 || first.value > (lines[i - 1]?.numbers[0]?.value ?? Infinity));
  const rows = lines.flatMap((line, i) => {
    const scores = line.numbers.slice(Number(isCount(line, i))).map(({ value }) => value);
    const isScoreLine =
      line.turns.length + line.strays.length === 0 && (line.date ?? line.puzzle) !== null;
    const isRow =
      !isScoreLine && line.turns.length < 3 && scores.some((score) => score <= maxGuesses + 1);
    return isRow ? { line: line.line, fits: scores.includes(line.turns.length) } : [];
  });
  const odd = rows.filter(({ fits }) => !fits);
  const isTable = odd.length > 1 && odd.length * 2 > rows.length && rows.length * 2 > lines.length;
  const isColumn = lines.length > 1 && lines.every(({ text }) => /^\s*[\dx]\s*$/i.test(text));
  if (isTable || isColumn) {
    throw new InputError(
      `line ${(odd[0] ?? lines[0]).line} and others look like a table of scores, but no header says what the columns are. ${HEADINGS_ADVICE}`,
    );
  }
}
