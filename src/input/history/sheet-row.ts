// Reads one row of a table as a game, from its guesses, its score or both.
import type { Pattern } from "../../game/pattern.ts";
import { type Labels, labelsOf } from "../../game/played-game.ts";
import { quote } from "../../text/quote.ts";
import { readPattern } from "../colours.ts";
import { unwrap } from "../entry.ts";
import type { Row } from "../table/table.ts";
import { isScore, LOSS, type Outcome, readOutcome, type Score } from "./outcome.ts";
import type { GameRecord } from "./record.ts";
import { cellAt, type Role, type Sheet } from "./sheet.ts";
import { asGuess, asWord, isOddPattern, oddPattern, tokensOf, type WrittenGuess } from "./words.ts";

const ODD_SCORE =
  "Ignored a score or result that is neither a win, a loss nor the number of guesses, on LINES.";

/** What one cell says of how the game went. */
interface Result {
  readonly outcome: Outcome | null;
  readonly kind: Role;
  readonly column: number;
  readonly cell: string;
}

/** The patterns of a cell that has them all, or null if it holds something else. */
function patternsIn(cell: string, length: number): Pattern[] | null {
  const colours = readPattern(cell.replace(/[,;|/]/g, ""));
  if (!colours || colours.length % length !== 0) return null;
  return colours.match(new RegExp(`.{${length}}`, "g"));
}

/** The cell may hold a printed array, as in ['crane', 'watch']. */
const wordsIn = (cell = ""): string[] =>
  tokensOf(cell.replace(/[[\]]|'(?!\p{L})|(?<!\p{L})'/gu, " "));

/** The row's guesses, or why they can't be read. */
function turnsOf(row: Row, sheet: Sheet): WrittenGuess[] | string {
  const { lexicon } = sheet;
  const cell = (i: number): string => (/^x$/i.test(cellAt(row, i)) ? "" : cellAt(row, i));
  const isWords = (text: string): boolean =>
    text !== "" &&
    (tokensOf(text).some((token) => asGuess(token, lexicon)) ||
      (readOutcome(text, "score") === null && /\p{L}{3}/u.test(text) && !text.includes("\n")));
  const apart = sheet.eachGuess.map(cell);
  const typed = apart.some(Boolean) ? apart : wordsIn(sheet.guesses.map(cell).find(isWords));
  while (typed.at(-1) === "") typed.pop();

  const together = sheet.patterns.map((i) => patternsIn(cell(i), lexicon.length)).find(Boolean);
  if (together && typed.length > 0 && together.length !== typed.length) {
    return `It has ${typed.length} guesses, but ${together.length} patterns.`;
  }
  const turns: WrittenGuess[] = [];
  for (const [i, text] of typed.entries()) {
    if (text === "") return `Guess ${i + 1} is empty, but a later one is not.`;
    if (isOddPattern(text.replace(/\s+/, "="), lexicon)) return oddPattern(text);
    const turn = asGuess(text.replace(/\s+/, "="), lexicon);
    if (turn === null) return `${quote(text, 30)} is not a word of ${lexicon.length} letters.`;
    const colours = cell(sheet.eachPattern[i]);
    // A spreadsheet drops the leading zeros of 00220.
    const padded = /^\d+$/.test(colours) ? colours.padStart(lexicon.length, "0") : colours;
    const pattern = readPattern(padded);
    if (colours !== "" && pattern === null) return oddPattern(colours);
    turns.push({ guess: turn.guess, pattern: pattern ?? together?.[i] ?? turn.pattern });
  }
  return turns;
}

/** The score to check a game's guesses against. */
function scoreBeside(game: GameRecord, outcomes: readonly Result[], sheet: Sheet): Score | null {
  const [turns, pastLimit] = [game.guesses!.length, sheet.maxGuesses + 1];
  const scores: Score[] = [];
  for (const { outcome } of outcomes) {
    if (outcome === "won") scores.push({ guesses: turns, limit: null });
    else if (outcome === "unfinished") scores.push({ guesses: null, limit: turns });
    else if (outcome !== null && typeof outcome !== "number") scores.push(outcome);
    // A bare number may be points, so it never overrules a named answer.
    else if (game.answer === null && (outcome === pastLimit || outcome === 0)) scores.push(LOSS);
    else if (outcome !== turns && outcome !== pastLimit) sheet.notes.at(game.line, ODD_SCORE);
  }
  return scores.find(({ guesses }) => guesses !== turns) ?? scores[0] ?? null;
}

/** The score of a row with no guesses, or why it has none. Null if it tells of no game. */
function scoreAlone(outcomes: readonly Result[], sheet: Sheet): Score | string | null {
  const scored = outcomes.filter(({ kind }) => kind === "score");
  const { outcome, column, cell } =
    scored.find((one) => isScore(one.cell) || typeof one.outcome === "number") ?? scored[0] ?? {};
  const isLost = outcomes.some((one) => one.outcome === LOSS);
  // Rows that wait to be filled in often have a formula's 0, or a box that is not ticked.
  if (cell === undefined || (outcome === 0 && sheet.eachGuess.length > 0)) return null;
  if (outcomes.some((one) => one.outcome === "unfinished"))
    return "It is unfinished, and has no guesses.";
  if (outcome === "won") return "It was won, but doesn't say in how many guesses.";
  if (typeof outcome !== "number")
    return (outcome as Score | null) ?? `${quote(cell, 30)} is not a score, such as 4, 4/6 or X.`;
  if (sheet.points.includes(column!)) {
    return `The column ${quote(sheet.headings[column!], 30)} seems to hold points. Give the number of guesses, or X.`;
  }
  if (isLost)
    return { guesses: null, limit: outcome > 0 && outcome < sheet.maxGuesses ? outcome : null };
  if (outcome === 0) return "A score of 0 may be a loss or a day off. Write X for a loss.";
  return { guesses: outcome, limit: null };
}

/** A row's game, or why it has none. Null for a row that tells of no game. */
export function readSheetRow(row: Row & Labels, sheet: Sheet): GameRecord | string | null {
  const { lexicon, notes } = sheet;
  const { line } = row;
  const cell = (i: number): string => cellAt(row, i);
  const turns = turnsOf(row, sheet);
  if (typeof turns === "string") return turns;

  // Under "Correct", FALSE is an outcome and not the answer.
  const isAnswer = (i: number): boolean =>
    asWord(cell(i), lexicon) !== null &&
    (!sheet.won.includes(i) || readOutcome(cell(i), "won") === null);
  const answerAt =
    sheet.maybeAnswer.find(isAnswer) ?? sheet.answer.find((i) => /[^x]/i.test(cell(i))) ?? -1;
  const answer = asWord(cell(answerAt), lexicon);
  const isMistyped = answer === null && answerAt >= 0;
  if (isMistyped && turns.length > 0)
    return `${quote(cell(answerAt), 30)} is not a word of ${lexicon.length} letters.`;
  if (isMistyped)
    notes.at(line, `Ignored an answer that is not a word of ${lexicon.length} letters, on LINES.`);

  const counts = sheet.guesses.filter((i) => turns.length === 0 || isScore(cell(i)));
  const isGrid = (i: number): boolean => turns.length > 0 && !!patternsIn(cell(i), lexicon.length);
  const scores = sheet.score.filter((i) => !sheet.guesses.includes(i) && !isGrid(i));
  const columns = { score: [...counts, ...scores], won: sheet.won, lost: sheet.lost };
  const outcomes = (["score", "won", "lost"] as const).flatMap((kind) =>
    columns[kind]
      .filter((i) => i !== answerAt && cell(i) !== "")
      .map((i) => ({ outcome: readOutcome(cell(i), kind), kind, column: i, cell: cell(i) })),
  );
  const hard =
    outcomes.some((one) => one.cell.endsWith("*")) ||
    sheet.mode.some((i) => /^(?:hard(?: mode)?|true|yes|on|[yx1*✓✔])$/i.test(unwrap(cell(i))));
  const known = { ...labelsOf(row), line, answer, hard, guesses: null, patterns: null };
  if (turns.length === 0) {
    const score = scoreAlone(outcomes, sheet);
    if (score === null && answer !== null) return "It has an answer, but no guesses and no score.";
    return score === null || typeof score === "string" ? score : { ...known, score };
  }

  const guesses = turns.map(({ guess }) => guess);
  const game = { ...known, guesses, patterns: turns.map(({ pattern }) => pattern), score: null };
  const score = scoreBeside(game, outcomes, sheet);
  const last = turns.at(-1)!;
  if (answer === null && last.pattern === null && score?.guesses !== null) {
    notes.at(line, "Took the last guess as the answer on LINES.");
    for (const i of sheet.ignored) {
      if ((asWord(cell(i), lexicon) ?? last.guess) === last.guess) continue;
      notes.add(
        `Found words of the game's length in column ${quote(sheet.headings[i] || String(i + 1), 30)}. If they are the answers, head their column "Answer".`,
      );
    }
  }
  const hinted = guesses.filter((guess) =>
    wordsIn(cell(sheet.hinted[0])).some((word) => asWord(word, lexicon) === guess),
  );
  return { ...game, score, ...(hinted.length > 0 && { hinted }) };
}
