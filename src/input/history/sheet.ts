import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { forEachRow, SEPARATORS } from "../rows.ts";
import type { OutcomeKind } from "./outcome.ts";
import { asGuess, asWord, tokensOf } from "./words.ts";

/** What each column of a spreadsheet holds, by index. A column that is absent is -1. */
export interface Sheet {
  readonly separator: string;
  readonly width: number;
  readonly headings: readonly string[];
  /** Whether it has a row for each guess, and not for each game. */
  readonly isByGuess: boolean;
  /** A column for each guess, in order, or one column with them all. */
  readonly guesses: readonly number[];
  readonly patterns: readonly number[];
  readonly answer: number;
  /** Columns such as "Wordle", which hold the answer in some sheets and a number in others. */
  readonly maybeAnswer: readonly number[];
  readonly mode: number;
  readonly outcomes: readonly { readonly column: number; readonly kind: OutcomeKind }[];
  readonly ignored: readonly number[];
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const GUESS = /^(?:guess|try|attempt|word|turn|row|g|)$/;
const PATTERN = /^(?:pattern|colou?rs?|result|clue|feedback|tiles|p)$/;
const ANSWER = [
  /^(?:the)?(?:correct|right|actual|daily|todays|wordle)?(?:answer|solution|target|secret|lösung|lösungswort|respuesta|solución|réponse)(?:word)?$/,
  /^(?:the)?(?:correct|right|actual|daily|todays|wordle|hidden|mystery|winning)?word(?:oftheday)?$|^wotd$/,
];
const ALL_GUESSES = /^(?:guesses|words|path)$/;
const MAYBE_ANSWER = /^(?:the|todays|daily)?(?:wordle|puzzle|correct|actual)(?:oftheday)?$/;
const ONE_GUESS = /^(?:my)?(?:guess|guessed)(?:word)?$|^wordguessed$/;
const TURN = /^(?:guess|try|attempt|turn|row)(?:n|no|nr|num|number|index)?$/;
const LABEL = /^(?:date|day|game|puzzle|wordle)(?:id|no|number)?$/;
const OUTCOME_HEADINGS: readonly (readonly [OutcomeKind, RegExp])[] = [
  ["score", /^(?:score|result|outcome|status|tries|attempts|guesses|ergebnis|wl|w[io]nlos[ste])$/],
  ["won", /^(?:is|did)?(?:solved?|won|win|success|correct|gotit|gelöst|gewonnen)$/],
  ["lost", /^(?:is)?(?:lost|loss|failed|fail|dnf)$/],
];

export function cellsOf(text: string, separator: string): string[] | null {
  let cells: string[] = [];
  try {
    forEachRow(text, separator, (row) => {
      cells = row.map((cell) => cell.trim().replace(/^="(.*)"$/, "$1"));
      return false;
    });
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
  return cells;
}

/** Headings such as "Guess 2", "2nd guess" and "Versuch 2", as columns in order for each stem. */
function numberedColumns(names: readonly string[]): Map<string, number[]> {
  const stems = new Map<string, number[]>();
  for (const [i, name] of names.entries()) {
    const spelt = ORDINALS.reduce((text, word, n) => text.replace(word, String(n + 1)), name);
    const match = /^(\p{L}*)([1-9]\d?)(?:st|nd|rd|th)?(\p{L}*)$/u.exec(spelt);
    if (!match) continue;
    const stem = PATTERN.test(match[3]) ? match[3] : match[1] + match[3];
    if (!stems.has(stem)) stems.set(stem, []);
    stems.get(stem)![Number(match[2]) - 1] ??= i;
  }
  const opener = names.findIndex((name) =>
    /^(?:opener|opening|start(?:er|ing))(?:word)?$/.test(name),
  );
  for (const [stem, columns] of stems) {
    if (opener >= 0 && !PATTERN.test(stem)) columns[0] ??= opener;
    // A missing guess column reads as empty, so that its games are named, not silently shortened.
    if (/^(?:guess|try|attempt)$/.test(stem) && Object.keys(columns).length > 1) {
      stems.set(
        stem,
        Array.from(columns, (column) => column ?? -1),
      );
    } else if (columns.length < 2 || columns.includes(undefined as never)) {
      stems.delete(stem);
    }
  }
  return stems;
}

/** Whether the headings are those of one guess: "guess", or "word" beside a turn's number. */
function headsOneGuess(names: readonly string[]): boolean {
  const has = (test: RegExp): boolean => names.some((name) => test.test(name));
  const hasTurn = names.some((name) => name !== "guess" && TURN.test(name));
  if (hasTurn && has(/^word$/)) return true;
  return has(ONE_GUESS) && (hasTurn || has(LABEL) || ANSWER.some(has) || has(PATTERN));
}

/** The sheet that a line is the header of, if it is one. */
export function readSheetHeader(content: string, lexicon: Lexicon): Sheet | null {
  if (!/2|second|guess|word|path/i.test(content)) return null;
  for (const separator of SEPARATORS.filter((one) => content.includes(one))) {
    const cells = cellsOf(content, separator) ?? [];
    const names = cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
    const find = (test: RegExp): number => names.findIndex((name) => test.test(name));
    const stems = [...numberedColumns(names)];
    const numbered =
      stems.find(([stem]) => GUESS.test(stem)) ?? stems.find(([stem]) => !PATTERN.test(stem));
    const answer = ANSWER.map(find).find((i) => i >= 0) ?? -1;
    const repeated = [...names.keys()].filter((i) => names[i] === "guess");
    const isLabelled = answer >= 0 || find(/^(?:date|day|game)$/) >= 0;
    const together = isLabelled && find(ALL_GUESSES) >= 0 ? [find(ALL_GUESSES)] : [];
    const guesses = numbered?.[1] ?? (repeated.length > 1 ? repeated : together);
    // "1,2,crane,moist" is a game with two numbers before it.
    const words = cells.filter((cell) => asWord(cell, lexicon) !== null).length;
    const isByGuess = guesses.length === 0 && words < cells.length && headsOneGuess(names);
    if (guesses.length === 0 && !isByGuess) continue;
    if (numbered?.[0] === "" && guesses.length < 3 && words > 0) continue;
    const patterns = stems.find(([stem]) => PATTERN.test(stem))?.[1] ?? [];
    const mode = find(/^(?:is)?(?:hard|hardmode|mode|difficulty)$/);
    const rest = [...names.keys()].filter(
      (i) => ![...guesses, ...patterns, answer, mode].includes(i),
    );
    const outcomes = rest.flatMap((column) =>
      OUTCOME_HEADINGS.filter(([, test]) => test.test(names[column])).map(([kind]) => ({
        column,
        kind,
      })),
    );
    return {
      separator,
      width: cells.length,
      headings: cells,
      isByGuess,
      guesses,
      patterns,
      answer,
      maybeAnswer: answer < 0 ? rest.filter((i) => MAYBE_ANSWER.test(names[i])) : [],
      mode,
      outcomes,
      ignored: rest.filter((i) => !outcomes.some(({ column }) => column === i)),
    };
  }
  return null;
}

/** Whether a row fits the sheet. A game line after it has a word where the sheet has none. */
export function fitsSheet(cells: readonly string[], sheet: Sheet, lexicon: Lexicon): boolean {
  if (cells.length < 2) return false;
  if (cells.length === sheet.width || sheet.guesses[0] === 0 || sheet.answer === 0) return true;
  return !tokensOf(cells[0]).some((token) => asGuess(token, lexicon));
}
