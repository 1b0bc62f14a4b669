import type { LeftOut } from "../../game/played-game.ts";
import { quote } from "../../text/quote.ts";
import { readPattern } from "../colours.ts";
import { unwrap } from "../entry.ts";
import { LOSS, readOutcome } from "./outcome.ts";
import type { GameRecord, Rules, Score } from "./record.ts";
import type { SheetNotes } from "./sheet-notes.ts";
import type { Sheet } from "./sheet.ts";
import { asGuess, asWord, tokensOf, type WrittenGuess } from "./words.ts";

const EMPTY = /^(?:|[-–—x.]|#?n\/a|null)$/i;
const BY_GUESS =
  "The table has a row for each guess. Give each game one row, with columns Guess 1, Guess 2 and so on, or one column Guesses.";

/** The score that a row's outcome cells give, and whether any of them could not be used. */
function scoreOf(
  cells: readonly string[],
  outcomes: Sheet["outcomes"],
  game: { readonly turns: number; readonly hasAnswer: boolean },
  maxGuesses: number,
): { score: Score | null; doubtful: boolean } {
  const scores: Score[] = [];
  let doubtful = false;
  for (const { column, kind } of outcomes) {
    if (!cells[column]) continue;
    const said = readOutcome(cells[column], kind);
    if (said === "won") scores.push({ guesses: game.turns, limit: null });
    else if (said === null) doubtful = true;
    else if (typeof said !== "number") scores.push(said);
    // A bare number may be points, so it never overrules a named answer.
    else if (!game.hasAnswer && (said === maxGuesses + 1 || said === 0)) scores.push(LOSS);
    else doubtful ||= said !== game.turns && said !== maxGuesses + 1;
  }
  const odd = scores.find(({ guesses }) => guesses !== game.turns);
  return { score: odd ?? scores[0] ?? null, doubtful };
}

/** A row's game, or why it has none. Null for a row with no guess and no answer. */
export function readSheetRow(
  cells: readonly string[],
  line: number,
  sheet: Sheet,
  { lexicon, maxGuesses }: Rules,
  notes: SheetNotes,
): GameRecord | LeftOut | null {
  if (sheet.isByGuess) return { line, reason: BY_GUESS };
  const cell = (i: number): string => (EMPTY.test(cells[i] ?? "") ? "" : cells[i]);
  const notWord = (text: string): LeftOut => ({
    line,
    reason: `${quote(text, 30)} is not a word of ${lexicon.length} letters.`,
  });
  const typed =
    sheet.guesses.length > 1 ? sheet.guesses.map(cell) : tokensOf(cell(sheet.guesses[0]));
  while (typed.at(-1) === "") typed.pop();
  if (typed.length === 0 && cell(sheet.answer) === "") return null;

  const turns: WrittenGuess[] = [];
  for (const [i, text] of typed.entries()) {
    if (text === "") return { line, reason: `Guess ${i + 1} is empty, but a later one is not.` };
    const turn = asGuess(text.replace(/\s+/, "="), lexicon);
    if (turn === null) return notWord(text);
    const colours = cell(sheet.patterns[i]);
    // A spreadsheet drops the leading zeros of 00220.
    const pattern = readPattern(
      /^\d+$/.test(colours) ? colours.padStart(lexicon.length, "0") : colours,
    );
    if (colours !== "" && pattern === null) {
      return { line, reason: `${quote(colours, 30)} is not a pattern.` };
    }
    turns.push({ guess: turn.guess, pattern: pattern ?? turn.pattern });
  }

  // Under "Correct", FALSE is an outcome and not the answer.
  const isAnswer = (i: number): boolean =>
    asWord(cell(i), lexicon) !== null &&
    (sheet.ignored.includes(i) || readOutcome(cell(i), "won") === null);
  const answerAt = sheet.maybeAnswer.find(isAnswer) ?? sheet.answer;
  const answer = asWord(cell(answerAt), lexicon);
  if (answer === null && cell(answerAt) !== "") return notWord(cell(answerAt));

  const outcomes = sheet.outcomes.filter(({ column }) => column !== answerAt);
  const game = { turns: turns.length, hasAnswer: answer !== null };
  const { score, doubtful } = scoreOf(cells, outcomes, game, maxGuesses);
  if (doubtful) notes.unusedScores.push(line);

  const last = turns.at(-1);
  const isAssumed = answer === null && last?.pattern === null && score?.guesses !== null;
  if (isAssumed) notes.assumedWins.push(line);
  for (const i of sheet.ignored.filter((at) => at !== answerAt && cell(at) !== "")) {
    const heading = sheet.headings[i] ? quote(sheet.headings[i], 30) : String(i + 1);
    notes.ignored.add(heading);
    const word = isAssumed ? asWord(cell(i), lexicon) : null;
    if (word !== null && word !== last?.guess) notes.wordy.add(heading);
  }
  return {
    line,
    guesses: turns.map(({ guess }) => guess),
    patterns: turns.map(({ pattern }) => pattern),
    answer,
    score,
    hard:
      outcomes.some(({ column }) => cells[column]?.endsWith("*")) ||
      /^(?:hard(?: mode)?|true|yes|on|[yx1*✓✔])$/i.test(unwrap(cells[sheet.mode] ?? "")),
  };
}
