// Accounts for each line outside a table and a chat: as part of a share, a game, a title or talk.
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { type Labels, LABELS, labelsOf, NO_LABELS } from "../../game/played-game.ts";
import { mostly } from "../table/table.ts";
import {
  isLone,
  isReadable,
  isSlip,
  isSurelyPlayed,
  isWordless,
  recordOf,
  showsPlay,
} from "./game-line.ts";
import { readGrids } from "./grid-games.ts";
import { gridsOf } from "./grid.ts";
import { OWN_NAME } from "./labels.ts";
import type { Score } from "./outcome.ts";
import { BLANK, type Piece, pieceOf } from "./pieces.ts";
import { type Found, NO_GAME, type Reading } from "./record.ts";
import { HEADINGS_ADVICE } from "./sheet.ts";
import { isOddPattern, oddPattern, whyNoWord } from "./words.ts";

const AS_ANSWER = "is the answer, write it as answer=WORD.";
const AS_NAME = "To name a player, put a colon after the name.";
const AS_TALK = `Took LINES as talk. To have such a line read as a game, put a number such as "1." before its words. ${AS_NAME}`;
const PAST_LIMIT =
  "Took the word after the last allowed guess as the answer of a lost game, on LINES.";

/** A score such as 3/6, as the third cell of a row or a later one. */
const SCORE_CELL = /^[^,;\t|]*[,;\t|].*[,;\t|] ?[\dx]\/\d/i;
/** Talk that is all in words of one length keeps to about this many, the commonest. */
const MAX_TALK_WORDS = 300;

/** In "Sarah - 4", the number is likelier a score than the words left after an opener. */
const endsInScore = ({ numbers }: Piece, maxGuesses: number): boolean =>
  numbers.some(({ value, after }) => after > 0 && value > 1 && value <= maxGuesses + 1);

const isOneWord = (game: Piece): boolean =>
  isReadable(game) && isLone(game) && game.turns[0].pattern === null;

/** Whether a line among shared grids is meant as a game. `isChatty` says that those have names. */
function isPlayed(game: Piece, isChatty: boolean, lexicon: Lexicon): boolean {
  const { turns, spoken, puzzle, header } = game;
  if ((header && !header.score) || (isChatty && spoken)) return false;
  if (game.rows[0] || (!isReadable(game) && !isSlip(game, lexicon)))
    return !spoken && puzzle !== null;
  if (showsPlay(game, lexicon) || turns.length === 0) return true;
  if (turns.length === 1 && isReadable(game)) return game.marked && !(game.score ?? game.early);
  const words = turns.map(({ guess }) => guess);
  if (mostly(words, (word) => !lexicon.find(word))) return false;
  const common = lexicon.familiar?.slice(0, MAX_TALK_WORDS) ?? words;
  return !spoken || (isReadable(game) && words.some((word) => !common.includes(word)));
}

/** The score of a line that gives nothing else, as "Nadia: 4/6" and "2026-03-14 4" do. */
function scoreOf(game: Piece, hasGrids: boolean, maxGuesses: number): Score | null {
  const { turns, strays, numbers, date, puzzle, early, spoken } = game;
  if (strays.length > 0 || turns.length > 1) return null;
  const isDated = (date ?? puzzle) !== null;
  const isBare = isDated && turns.length === 0 && numbers.length === 1 && numbers[0].value > 0;
  const bare = isBare ? { guesses: numbers[0].value, limit: null } : null;
  const score = game.score ?? (early?.limit === maxGuesses ? early : bare);
  const isWin = turns.length === 1 && (score?.guesses === 1 || turns[0].pattern !== null);
  const isReply = hasGrids && (spoken || turns.length > 0) && !isDated && numbers.length === 0;
  return isWin || isReply ? null : score;
}

/** Refuses the rows of a table with no header, in which a name and an answer would pass for two guesses. */
function refuseScores(lines: readonly Piece[], maxGuesses: number): void {
  // A first number that rises from line to line counts the games, or the guesses.
  const isCount = ({ numbers: [first], date, puzzle }: Piece, i: number): boolean =>
    (date ?? puzzle) === null &&
    first?.after === 0 &&
    (first.value === 1 || first.value > (lines[i - 1]?.numbers[0]?.value ?? Infinity));
  const rows = lines.flatMap((line, i) => {
    const scores = line.numbers.slice(Number(isCount(line, i))).map(({ value }) => value);
    if (SCORE_CELL.test(line.text)) scores.push((line.score ?? line.early)?.guesses ?? 0);
    const isScoreLine = isWordless(line) && (line.date ?? line.puzzle) !== null;
    if (isScoreLine || line.turns.length > 2 || scores.every((n) => n > maxGuesses + 1)) return [];
    return { line: line.line, fits: scores.includes(line.turns.length) };
  });
  const odd = rows.filter(({ fits }) => !fits);
  const isTable = odd.length > 1 && odd.length * 2 > rows.length && rows.length * 2 > lines.length;
  const isColumn = lines.length > 1 && lines.every(({ text }) => /^[\dx]$/i.test(text.trim()));
  if (isTable || isColumn) {
    throw new InputError(
      `line ${(odd[0] ?? lines[0]).line} and others look like a table of scores, but no header says what the columns are. ${HEADINGS_ADVICE}`,
    );
  }
}

/** Refuses clues that we can't read, as the few that we can would pass for whole games. */
function refuseOddPatterns(pieces: readonly Piece[], lexicon: Lexicon): void {
  const odd = pieces.flatMap(
    ({ strays }) => strays.find((one) => isOddPattern(one, lexicon)) ?? [],
  );
  if (odd.length > 0 && odd.length * 2 >= pieces.length) throw new InputError(oddPattern(odd[0]));
}

/** Joins each run of lines that have one word each, as a game with a guess a line. */
function joinGuesses(pieces: readonly Piece[], { lexicon, maxGuesses, notes }: Reading): Piece[] {
  const isNear = (stray: string): boolean =>
    Math.abs(lexicon.lengthOf(stray) - lexicon.length) < 3 && !OWN_NAME.test(stray);
  const isGuess = (game: Piece): boolean =>
    !game.rows[0] && isLone(game) && game.numbers.length < 2 && game.strays.every(isNear);
  const goesOn = (last: Piece, game: Piece): boolean =>
    last.at === game.at - 1 && LABELS.every((name) => [null, last[name]].includes(game[name]));

  const runs: Piece[][] = [];
  for (const [i, piece] of pieces.entries()) {
    const last = pieces[i - 1];
    const isOpen = i > 0 && !endsInScore(runs.at(-1)![0], maxGuesses);
    if (isOpen && goesOn(last, piece) && isGuess(last) && isGuess(piece)) runs.at(-1)!.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => {
    const turns = run.flatMap(({ turns }) => turns);
    if (run.length === 1 || turns.length === 0) return run;
    notes.add("Read a guess a line, with a blank line between games.");
    const strays = run.flatMap(({ strays }) => strays);
    return { ...run[0], turns, strays, spoken: false, numbers: [] };
  });
}

/** Why a line that is meant as a game is none. In a log of typed games, one word may be a win. */
function whyNoGame(game: Piece, isLog: boolean, { lexicon, maxGuesses }: Reading): string | null {
  const { turns, strays, numbers } = game;
  if (strays.length > 0 && (!game.header?.score || turns.length > 0))
    return whyNoWord(strays[0], lexicon, ", a clue or a date");
  if (turns.length === 0)
    return `It has no guesses, and no score that is surely this game's. ${AS_NAME}`;
  if (isOneWord(game) && endsInScore(game, maxGuesses))
    return `One word and a number are no game. If the word ${AS_ANSWER} ${AS_NAME}`;
  const isStray = isOneWord(game) && (!isLog || numbers.length > 1);
  return isStray ? "One word is no game. If it won at the first guess, add 1/6." : null;
}

/** The game of a line that is meant as one, or why it has none. */
export function readTyped(game: Piece, isLog: boolean, reading: Reading): Found {
  const { line, turns, player } = game;
  const { notes } = reading;
  const reason = whyNoGame(game, isLog, reading);
  if (reason) return { line, player, reason };
  const record = recordOf(game, reading);
  if (record.answer !== game.answer && record.answer !== turns.at(-2)?.guess)
    notes.at(line, PAST_LIMIT);
  for (const doubt of game.doubts) notes.at(line, `Took ${doubt} on LINES. If it ${AS_ANSWER}`);
  return record;
}

/** A line with only a name, a date or a puzzle's number is no piece, but labels those below it. */
export function piecesOf(lines: readonly string[], lexicon: Lexicon, labels = NO_LABELS): Piece[] {
  const pieces: Piece[] = [];
  let heading: Labels = labels;
  for (const [at, text] of lines.entries()) {
    const last = pieces.at(-1)?.at === at - 1 ? pieces.at(-1) : undefined;
    if (BLANK.test(text)) {
      // A name holds until the next one, and a date to the end of its paragraph.
      if (last && (!last.header || last.rows.length > 0))
        heading = { ...labels, player: heading.player };
      continue;
    }
    const piece = pieceOf({ text, line: at + 1, at, message: null, ...heading }, lexicon);
    const { numbers, answer, score, early, spoken } = piece;
    if (!isWordless(piece) || numbers.length > 0 || (answer ?? score ?? early) !== null)
      pieces.push(piece);
    // A date right under a game may be that game's own.
    else if (!last || spoken || (heading.date ?? heading.puzzle) !== null)
      heading = labelsOf(piece);
  }
  return pieces;
}

/** The games in lines of text: shared grids, and typed games. `firstRow` is that of any table. */
export function readLines(pieces: Piece[], reading: Reading, firstRow?: number): Found[] {
  const { lexicon, maxGuesses, notes } = reading;
  const [records, loose] = readGrids(gridsOf(pieces, reading), pieces, reading);
  const hasGrids = pieces.some(({ rows, isClue }) => rows[0] && !isClue);
  const hasTalk = hasGrids || records.some(({ patterns }) => patterns === null);
  if (!hasTalk) refuseOddPatterns(pieces, lexicon);
  if (!hasTalk) refuseScores(loose, maxGuesses);
  const lines = joinGuesses(loose, reading);
  const isLog = lines.length === 1 || !mostly(lines, ({ turns }) => turns.length < 2);
  const isChatty =
    records.some(({ player, score }) => player && score) &&
    !lines.some((game) => game.spoken && isSurelyPlayed(game, lexicon));

  const found: Found[] = [];
  const isTitle = (game: Piece): boolean => {
    if (firstRow !== undefined) return game.line < firstRow && game.turns.length < 3;
    if (found.length > 0) return false;
    if (!isOneWord(game)) return !isReadable(game) && !isSlip(game, lexicon);
    return !game.marked && lines.length > 1 && !lexicon.isAnswer(game.turns[0].guess);
  };
  for (const game of lines) {
    const { line, answer, hard } = game;
    const score = scoreOf(game, hasGrids, maxGuesses);
    if (score) {
      found.push({ ...NO_GAME, ...labelsOf(game), line, answer, score, hard });
      if (isReadable(game))
        notes.at(line, `Used only the score on LINES. If the word there ${AS_ANSWER} ${AS_NAME}`);
    } else if (hasTalk && !isPlayed(game, isChatty, lexicon)) notes.at(line, AS_TALK);
    else if (!hasTalk && isTitle(game)) notes.at(line, "Skipped the title on LINES.");
    else found.push(readTyped(game, isLog, reading));
  }
  return [...records, ...found];
}
