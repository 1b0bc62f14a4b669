// Accounts for each line outside a table: as part of a grid, a game, a score, a title or talk.
import { InputError } from "../../game/input-error.ts";
import { LABELS, labelsOf } from "../../game/played-game.ts";
import { quote } from "../../text/quote.ts";
import { tileCount } from "../entry.ts";
import type { Line } from "./chat.ts";
import { type GameLine, isLone, isReadable, isWordless, recordOf } from "./game-line.ts";
import { readGrids } from "./grid.ts";
import { isName } from "./labels.ts";
import type { Score } from "./outcome.ts";
import { isNumberedHeader, OWN_NAME, type Piece, piecesOf, type ShareHeader } from "./pieces.ts";
import type { Found, GameRecord, Reading } from "./record.ts";
import { HEADINGS_ADVICE } from "./sheet.ts";
import { isDoubtful, isSlip, playedAmongTalk, showsTalk, tellsOfScore } from "./talk.ts";

const AS_ANSWER = "is the answer, write it as answer=WORD.";
const AS_NAME = "To name a player, put a colon after the name.";
const AS_TALK =
  'Took LINES as talk. To have such a line read as a game, put a number such as "1." before its words.';
const PAST_LIMIT =
  "Took the word after the last allowed guess as the answer of a lost game, on LINES.";
const SCORE_AS_TALK =
  'Took the score on LINES as talk. To have it read as a game, write it as "Wordle 1,729 4/6".';

/** In "Sarah - 4", the number is likelier a score than the words left after an opener. */
const endsInScore = ({ numbers }: GameLine, maxGuesses: number): boolean =>
  numbers.some(({ value, after }) => after > 0 && value > 1 && value <= maxGuesses + 1);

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
function scoreRecord(piece: Piece, hasGrids: boolean, maxGuesses: number): GameRecord | null {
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
function refuseScores(pieces: readonly Piece[], maxGuesses: number): void {
  const lines = pieces.map(({ game }) => game);
  // A first number that rises from line to line counts the games, or the guesses.
  const isCount = ({ numbers: [first], date, puzzle }: GameLine, i: number): boolean =>
    (date ?? puzzle) === null &&
    first?.after === 0 &&
    (first.value === 1 || first.value > (lines[i - 1]?.numbers[0]?.value ?? Infinity));
  const rows = lines.flatMap((line, i) => {
    const scores = line.numbers.slice(Number(isCount(line, i))).map(({ value }) => value);
    const isScoreLine = isWordless(line) && (line.date ?? line.puzzle) !== null;
    if (isScoreLine || line.turns.length > 2 || scores.every((n) => n > maxGuesses + 1)) return [];
    return { line: line.line, fits: scores.includes(line.turns.length) };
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

/** Joins each run of lines that have one word each, as a game with a guess a line. */
function joinGuesses(pieces: readonly Piece[], reading: Reading): Piece[] {
  const { length } = reading.lexicon;
  const isNear = (stray: string): boolean =>
    Math.abs(tileCount(stray) - length) < 3 && !OWN_NAME.test(stray);
  const isGuess = ({ type, game }: Piece): boolean => {
    const isTyped = type === "text" && game.message === null;
    return isTyped && isLone(game) && game.numbers.length < 2 && game.strays.every(isNear);
  };
  const goesOn = (last: Piece, { at, game }: Piece): boolean =>
    last.at === at - 1 && LABELS.every((name) => [null, last.game[name]].includes(game[name]));

  const runs: Piece[][] = [];
  for (const [i, piece] of pieces.entries()) {
    const last = pieces[i - 1];
    const isOpen = i > 0 && !endsInScore(runs.at(-1)![0].game, reading.maxGuesses);
    if (isOpen && goesOn(last, piece) && isGuess(last) && isGuess(piece)) runs.at(-1)!.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => {
    const turns = run.flatMap(({ game }) => game.turns);
    if (run.length === 1 || turns.length === 0) return run;
    reading.notes.add("Read a guess a line, with a blank line between games.");
    const strays = run.flatMap(({ game }) => game.strays);
    return { ...run[0], game: { ...run[0].game, turns, strays, spoken: false, numbers: [] } };
  });
}

const isBareName = ({ text }: GameLine): boolean =>
  /^(?: ?\p{Lu}\p{Ll}*){1,3}$/u.test(text.trim()) && isName(text);

const isOneWord = (game: GameLine): boolean =>
  isReadable(game) && isLone(game) && game.turns[0].pattern === null;

/** Why a line that is meant as a game is none. In a log of typed games, one word may be a win. */
function whyNoGame({ type, game }: Piece, isLog: boolean, reading: Reading): string | null {
  const { turns, strays, numbers } = game;
  if (strays.length > 0 && (type !== "header" || turns.length > 0)) {
    return `${quote(strays[0], 30)} is not a word of ${reading.lexicon.length} letters, a clue or a date.`;
  }
  if (turns.length === 0)
    return `It has no guesses, and no score that is surely this game's. ${AS_NAME}`;
  if (isOneWord(game) && endsInScore(game, reading.maxGuesses))
    return `One word and a number are no game. If the word ${AS_ANSWER} ${AS_NAME}`;
  const isStray = isOneWord(game) && (!isLog || numbers.length > 1);
  return isStray ? "One word is no game. If it won at the first guess, add 1/6." : null;
}

function readGame(game: GameLine, reading: Reading): Found {
  const { line, turns } = game;
  const { notes } = reading;
  const record = recordOf(game, reading);
  if (record.answer !== game.answer && record.answer !== turns.at(-2)?.guess)
    notes.at(line, PAST_LIMIT);
  if (game.wordyName)
    notes.at(line, `Took the word before the colon as a name on LINES. If it ${AS_ANSWER}`);
  if (game.wordyComment)
    notes.at(line, `Took what follows the dash as a comment on LINES. If it ${AS_ANSWER}`);
  return record;
}

/** The games in lines of text: shared grids, and typed games. `firstRow` is that of any table. */
export function readLines(source: readonly Line[], reading: Reading, firstRow?: number): Found[] {
  const { lexicon, maxGuesses, notes } = reading;
  const all = piecesOf(source, reading);
  const taken = new Set<number>();
  const records = readGrids(all, taken, reading);
  const loose = all.filter(({ type }, at) => !taken.has(at) && ["text", "header"].includes(type));
  const pieces = joinGuesses(loose, reading);
  const lines = pieces.map(({ game }) => game);
  const isPlayed = all.some(showsTalk) ? playedAmongTalk(lines, all, lexicon) : null;
  if (!isPlayed) refuseScores(loose, maxGuesses);
  const hasGrids = all.some((piece) => piece.type === "row" && piece.shared);
  const typed = lines.filter(({ turns }) => turns.length > 1);
  const isLog = lines.length === 1 || typed.length * 2 >= lines.length;

  const shares = all.filter((piece) => piece.type === "row" || isNumberedHeader(piece));
  const unnamed = new Set(shares.flatMap(({ at, game }) => (game.player === null ? at : [])));

  const found: Found[] = [];
  const isTitle = (game: GameLine): boolean => {
    if (firstRow !== undefined) return game.line < firstRow && game.turns.length < 3;
    if (found.length > 0) return false;
    if (!isOneWord(game)) return !isReadable(game) && !isSlip(game, lexicon);
    return !game.marked && lines.length > 1 && !lexicon.isAnswer(game.turns[0].guess);
  };
  for (const piece of pieces) {
    const { game } = piece;
    const { line, player } = game;
    const scored = scoreRecord(piece, hasGrids, maxGuesses);
    if (scored) {
      found.push(scored);
      if (isReadable(game))
        notes.at(line, `Used only the score on LINES. If the word there ${AS_ANSWER} ${AS_NAME}`);
    } else if (isPlayed && !isNumberedHeader(piece) && !isPlayed(game)) {
      if (isDoubtful(game)) notes.at(line, AS_TALK);
      else if (tellsOfScore(game, maxGuesses)) notes.at(line, SCORE_AS_TALK);
      else if (unnamed.has(piece.at + 1) && isBareName(game))
        notes.at(line, `Took LINES as talk. ${AS_NAME}`);
    } else if (!isPlayed && isTitle(game)) notes.at(line, "Skipped the title on LINES.");
    else {
      const reason = whyNoGame(piece, isLog, reading);
      found.push(reason ? { line, player, reason } : readGame(game, reading));
    }
  }
  return [...records, ...found];
}
