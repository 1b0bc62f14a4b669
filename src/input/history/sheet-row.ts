// Reads one row of a table as a game, from its guesses, its score or both.
import { quote } from "../../text/quote.ts";
import { readPattern } from "../colours.ts";
import { unwrap } from "../entry.ts";
import { isScore, LOSS, type Outcome, readOutcome, type Score } from "./outcome.ts";
import { type GameRecord, NO_GAME } from "./record.ts";
import { cellsAt, type Sheet, type SheetRow } from "./sheet.ts";
import { asGuess, asWord, oddPattern, tokensOf, whyNoWord, type WrittenGuess } from "./words.ts";

/** What each of a row's cells says of how its game went. */
type Outcomes = readonly (Outcome | null)[];

const ODD_SCORE =
  "Ignored a score or result that is neither a win, a loss nor the number of guesses, on LINES.";
const HARD = /^(?:hard(?: mode)?|true|yes|on|[yx1*✓✔])$/i;

/** The patterns of a cell that has them all, or null if it holds something else. */
function patternsIn(cell: string, length: number): string[] | null {
  const colours = readPattern(cell.replace(/[,;|/]/g, "")) ?? "";
  return colours.length % length === 0 ? colours.match(new RegExp(`.{${length}}`, "g")) : null;
}

/** The cell may hold a printed array, as in ['crane', 'watch']. */
const wordsIn = (cell = ""): string[] =>
  tokensOf(cell.replace(/[[\]]|'(?!\p{L})|(?<!\p{L})'/gu, " "));

/** The row's guesses, or why they can't be read. */
function turnsOf(row: SheetRow, sheet: Sheet): WrittenGuess[] | string {
  const { lexicon } = sheet;
  const cell = (i: number): string => row.cells[i]?.replace(/^x$/i, "") ?? "";
  const isWords = (text: string): boolean =>
    tokensOf(text).some((token) => asGuess(token, lexicon)) ||
    (readOutcome(text, "score") === null && /\p{L}{3}/u.test(text) && !text.includes("\n"));
  const apart = sheet.eachGuess.map(cell);
  const typed = apart.some(Boolean) ? apart : wordsIn(sheet.guesses.map(cell).find(isWords));
  while (typed.at(-1) === "") typed.pop();

  const together = sheet.patterns.map((i) => patternsIn(cell(i), lexicon.length)).find(Boolean);
  if (together && typed.length > 0 && together.length !== typed.length)
    return `It has ${typed.length} guesses, but ${together.length} patterns.`;
  const turns: WrittenGuess[] = [];
  for (const [i, text] of typed.entries()) {
    if (text === "") return `Guess ${i + 1} is empty, but a later one is not.`;
    const turn = asGuess(text.replace(/\s+/, "="), lexicon);
    if (turn === null) return whyNoWord(text.replace(/\s+/, "="), lexicon);
    const colours = cell(sheet.eachPattern[i]);
    // A spreadsheet drops the leading zeros of 00220.
    const padded = colours.replace(/^\d+$/, (digits) => digits.padStart(lexicon.length, "0"));
    const pattern = readPattern(padded);
    if (colours !== "" && pattern === null) return oddPattern(colours);
    turns.push({ guess: turn.guess, pattern: pattern ?? together?.[i] ?? turn.pattern });
  }
  return turns;
}

/** The score to check a game's guesses against. */
function scoreBeside(game: GameRecord, outcomes: Outcomes, sheet: Sheet): Score | null {
  const [turns, pastLimit] = [game.guesses!.length, sheet.maxGuesses + 1];
  const scores = outcomes.flatMap((outcome): Score | [] => {
    if (outcome === "won") return { guesses: turns, limit: null };
    if (outcome === "unfinished") return { guesses: null, limit: turns };
    if (outcome !== null && typeof outcome !== "number") return outcome;
    // A bare number may be points, so it never overrules a named answer.
    if (game.answer === null && (outcome === pastLimit || outcome === 0)) return LOSS;
    if (outcome !== turns && outcome !== pastLimit) sheet.notes.at(game.line, ODD_SCORE);
    return [];
  });
  return scores.find(({ guesses }) => guesses !== turns) ?? scores[0] ?? null;
}

/** The score in a cell of a row with no guesses, or why it is none. Null if it tells of no game. */
function scoreAlone(cell: string, outcomes: Outcomes, sheet: Sheet): Score | string | null {
  const outcome = readOutcome(cell, "score");
  // Rows that wait to be filled in often have a formula's 0, or a box that is not ticked.
  if (cell === "" || (outcome === 0 && sheet.eachGuess.length > 0)) return null;
  if (outcome === "unfinished" || outcomes.includes("unfinished"))
    return "It is unfinished, and has no guesses.";
  if (outcome === "won") return "It was won, but doesn't say in how many guesses.";
  if (typeof outcome !== "number")
    return outcome ?? `${quote(cell, 30)} is not a score, such as 4, 4/6 or X.`;
  if (outcomes.includes(LOSS))
    return { guesses: null, limit: (outcome < sheet.maxGuesses && outcome) || null };
  if (outcome === 0) return "A score of 0 may be a loss or a day off. Write X for a loss.";
  return { guesses: outcome, limit: null };
}

/** A row's game, or why it has none. Null for a row that tells of no game. */
export function readSheetRow(row: SheetRow, sheet: Sheet): GameRecord | string | null {
  const { lexicon, notes, headings } = sheet;
  const { cells, line, ...labels } = row;
  const turns = turnsOf(row, sheet);
  if (typeof turns === "string") return turns;
  const guesses = turns.map(({ guess }) => guess);
  const wordAt = (i: number): string | null => asWord(cells[i] ?? "", lexicon);

  // Under "Correct", FALSE is an outcome and not the answer.
  const isAnswer = (i: number): boolean =>
    !!wordAt(i) && !(sheet.won.includes(i) && readOutcome(cells[i], "won"));
  const written = sheet.answer.find((i) => /[^x]/i.test(cells[i] ?? ""));
  const answerAt = sheet.maybeAnswer.find(isAnswer) ?? written ?? -1;
  const answer = wordAt(answerAt);
  if (answer === null && answerAt >= 0) {
    if (turns.length > 0) return whyNoWord(cells[answerAt], lexicon);
    notes.at(line, `Ignored an answer that is not a word of ${lexicon.length} letters, on LINES.`);
  }

  // Beside a game's words, a column of guesses or results may hold those words, or their colours.
  const isPlay = (i: number): boolean =>
    turns.length > 0 &&
    (sheet.guesses.includes(i) ? !isScore(cells[i]) : !!patternsIn(cells[i], lexicon.length));
  const scores = [...sheet.guesses, ...sheet.score].filter((i) => cells[i] && !isPlay(i));
  const columns = { score: scores, won: sheet.won, lost: sheet.lost };
  const outcomes = (["score", "won", "lost"] as const).flatMap((kind) =>
    columns[kind].filter((i) => i !== answerAt && cells[i]).map((i) => readOutcome(cells[i], kind)),
  );
  const isMarked = cellsAt(row, sheet.mode).some((cell) => HARD.test(unwrap(cell)));
  const hard = isMarked || scores.some((i) => cells[i].endsWith("*"));
  const known = { ...NO_GAME, ...labels, line, answer, hard };
  if (turns.length === 0) {
    const at = scores.find((i) => isScore(cells[i]) || /^\d+$/.test(cells[i])) ?? scores[0];
    if (sheet.points.includes(at))
      return `The column ${quote(headings[at], 30)} seems to hold points. Give the number of guesses, or X.`;
    const score = scoreAlone(cells[at] ?? "", outcomes, sheet);
    if (score === null && answer !== null) return "It has an answer, but no guesses and no score.";
    const grid = sheet.patterns
      .map((i) => patternsIn(cells[i] ?? "", lexicon.length))
      .find(Boolean);
    if (score === null || typeof score === "string") return score;
    return { ...known, score, patterns: grid ?? null };
  }

  const game = { ...known, guesses, patterns: turns.map(({ pattern }) => pattern), score: null };
  const score = scoreBeside(game, outcomes, sheet);
  if (answer === null && game.patterns.at(-1) === null && score?.guesses !== null) {
    notes.at(line, "Took the last guess as the answer on LINES.");
    for (const i of sheet.ignored.filter((one) => ![null, guesses.at(-1)].includes(wordAt(one)))) {
      const column = quote(headings[i] || String(i + 1), 30);
      notes.add(
        `Found words of the game's length in column ${column}. If they are the answers, head their column "Answer".`,
      );
    }
  }
  const hinted = wordsIn(cells[sheet.hinted[0]]).flatMap((word) => asWord(word, lexicon) ?? []);
  return { ...game, score, ...(hinted.length > 0 && { hinted }) };
}
