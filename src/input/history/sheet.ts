import { InputError, quote } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { LeftOut } from "../../game/played-game.ts";
import { readPattern } from "../colours.ts";
import { unwrap } from "../entry.ts";
import { forEachRow, SEPARATORS } from "../rows.ts";
import { type GameRecord, readScore } from "./record.ts";
import { asTurn, asWord, tokensOf, type Turn } from "./words.ts";

/** What each column of a spreadsheet holds, by index. A column that is absent is -1. */
export interface Sheet {
  readonly separator: string;
  readonly width: number;
  /** A column for each guess, in order, or one column with them all. */
  readonly guesses: readonly number[];
  readonly patterns: readonly number[];
  readonly answer: number;
  readonly mode: number;
  readonly score: number;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const GUESS = /^(?:guess|try|attempt|word|turn|row|g|)$/;
const PATTERN = /^(?:pattern|colou?rs?|result|clue|feedback|tiles|p)$/;
const ANSWER = [
  /^(?:the)?(?:answer|solution|target|secret|lösung|respuesta|réponse)(?:word)?$/,
  /^word(?:oftheday)?$/,
];
const ALL_GUESSES = /^(?:guesses|words|path)$/;
const EMPTY = /^(?:|[-–—x.]|#?n\/a|null)$/i;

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
    if (columns.length < 2 || columns.includes(undefined as never)) stems.delete(stem);
  }
  return stems;
}

/** The sheet that a line is the header of, if it is one. */
export function readSheetHeader(content: string, lexicon: Lexicon): Sheet | null {
  if (!/2|second|guess|words|path/i.test(content)) return null;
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
    if (guesses.length === 0 || (numbered?.[0] === "" && guesses.length < 3 && words > 0)) continue;
    return {
      separator,
      width: cells.length,
      guesses,
      patterns: stems.find(([stem]) => PATTERN.test(stem))?.[1] ?? [],
      answer,
      mode: find(/^(?:is)?(?:hard|hardmode|mode|difficulty)$/),
      score: find(/^(?:score|result)$/),
    };
  }
  return null;
}

/** Whether a row fits the sheet. A game line after it has a word where the sheet has none. */
export function fitsSheet(cells: readonly string[], sheet: Sheet, lexicon: Lexicon): boolean {
  if (cells.length < 2) return false;
  if (cells.length === sheet.width || sheet.guesses[0] === 0 || sheet.answer === 0) return true;
  return !tokensOf(cells[0]).some((token) => asTurn(token, lexicon));
}

/** A row's game, or why it has none. Null for a row with no guess and no answer. */
export function readSheetRow(
  cells: readonly string[],
  line: number,
  sheet: Sheet,
  lexicon: Lexicon,
): GameRecord | LeftOut | null {
  const cell = (i: number): string => (EMPTY.test(cells[i] ?? "") ? "" : cells[i]);
  const notWord = (text: string): LeftOut => ({
    line,
    reason: `${quote(text, 30)} is not a word of ${lexicon.length} letters.`,
  });
  const typed =
    sheet.guesses.length > 1 ? sheet.guesses.map(cell) : tokensOf(cell(sheet.guesses[0]));
  while (typed.at(-1) === "") typed.pop();
  if (typed.length === 0 && cell(sheet.answer) === "") return null;

  const turns: Turn[] = [];
  for (const [i, text] of typed.entries()) {
    if (text === "") return { line, reason: `Guess ${i + 1} is empty, but a later one is not.` };
    const turn = asTurn(text.replace(/\s+/, "="), lexicon);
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
  const answer = asWord(cell(sheet.answer), lexicon);
  if (answer === null && cell(sheet.answer) !== "") return notWord(cell(sheet.answer));

  const score = cells[sheet.score] ?? "";
  const isLost = /^(?:lost|loss|fail(?:ed)?)$/i.test(score);
  return {
    line,
    guesses: turns.map(({ guess }) => guess),
    patterns: turns.map(({ pattern }) => pattern),
    answer,
    // A bare number may be points.
    score: isLost ? readScore("x") : /^x|\//i.test(score) ? readScore(score) : null,
    hard:
      score.endsWith("*") ||
      /^(?:hard(?: mode)?|true|yes|on|[yx1*✓✔])$/i.test(unwrap(cells[sheet.mode] ?? "")),
  };
}
