// The name, date and puzzle number that may stand before a game, in any order.
import { type Labels, NO_LABELS } from "../../game/played-game.ts";
import { normalise } from "../../game/spelling.ts";
import { DATE, DAY, MONTH, TIME, WEEKDAY } from "../dates.ts";
import { isTitled } from "./words.ts";

interface Labelled extends Labels {
  /** What follows them. */
  readonly rest: string;
  /** Whether there was a date, or a word with a number, as "Game 3" is. */
  readonly isNumbered: boolean;
  /** What stood before a colon, a name or not. */
  readonly prefix: string | null;
}

const MAX_NAME_LENGTH = 60;

export const OWN_NAME = /wordle|guesswork/i;

/** Digits in threes, as any country groups them. */
export const NUMBER = "(?:\\d{1,3}[,. '’ʼ٬，_]\\d{3}|\\d{1,6})(?![\\d/])";
const PUZZLE = new RegExp(
  `^(?:#?(?:wordle|puzzle|day|no\\.?) ?#? ?|#|(?<counted>(?:game|round) ?#?))(?<number>${NUMBER})(?![.-]\\d)`,
  "i",
);
const ON_DAY = `^\\[?(?:${WEEKDAY},? )?`;
const DATED = new RegExp(`${ON_DAY}${DATE}(?:,?[ T]${TIME}(?:\\.\\d+)?Z?)?\\]?`, "i");
const YEARLESS = new RegExp(`${ON_DAY}(?:${MONTH} ${DAY}\\b|${DAY}\\.? ${MONTH}(?=,? \\d|:))`, "i");
const DAY_AND_MONTH = new RegExp(`${ON_DAY}${DAY} (${MONTH})(?=,? (\\S+))`, "i");
const PREFIX = /^(?:<([^<>]{1,30})>|([^:=\d][^:=]{0,40}|\+[\d ()-]{6,20}):)(?: |\t|$)/;

/** Words that head a game or a part of a file, and so are no one's name. */
const NO_NAME = new RegExp(
  `^(?:${WEEKDAY}|today|yesterday|mine|hard|normal|won|lost|current|previous|from|to|sent|received|time)$|^(?:saved|exported|created|printed)\\b|(?:^|[\\s_-]|my)(?:wordles?|games?|guess(?:es)?|words?|answers?|solution|results?|scores?|history|log|data|stat(?:e|es|s)|notes?|week|mode|date|edit|update)(?![a-z])`,
  "i",
);

/** A sender's name, without the marks that chats and their markup put around it. */
export function asPlayer(text: string): string | null {
  const name = text.slice(0, 4 * MAX_NAME_LENGTH).replace(/^[\s~@*"]+|[\s*"]+$/g, "");
  return [...name.replace(/\s+/g, " ")].slice(0, MAX_NAME_LENGTH).join("") || null;
}

/** The same for all the spellings of a name. */
export const nameKey = (name: string): string => normalise(asPlayer(name) ?? "");

export function isName(text: string): boolean {
  const isShort = text.trim().split(/\s+/).length < 5;
  return isShort && /[^\p{P}\s\d]|^\+\d/u.test(text) && !NO_NAME.test(text);
}

export function readPuzzle(text: string): number | null {
  // A spreadsheet may write 1.729E+03.
  const plain = /^\d\.\d+e\+?\d+$/i.test(text) ? String(Number(text)) : text;
  const number = new RegExp(`^(?:wordle)? ?#?(${NUMBER})(?:[.,]0)?$`, "i").exec(plain)?.[1];
  return number === undefined ? null : Number(number.replace(/\D/g, ""));
}

/** The date that text starts with. In "1 march crane", MARCH is a guess. */
function dateAt(text: string): string | undefined {
  const [loose, month, next] = DAY_AND_MONTH.exec(text) ?? [];
  const isMonth = loose !== undefined && (month.length < 5 || (isTitled(month) && !isTitled(next)));
  return (DATED.exec(text) ?? YEARLESS.exec(text))?.[0] ?? (isMonth ? loose : undefined);
}

export function splitLabels(text: string): Labelled {
  let found: Labelled = { rest: text, isNumbered: false, prefix: null, ...NO_LABELS };
  for (;;) {
    const { rest } = found;
    const after = (label: string): string =>
      rest.slice(label.length).replace(/^[\s,;|:.)–—-]+/, "");
    const date = found.date === null ? dateAt(rest) : undefined;
    const puzzle = found.puzzle === null ? PUZZLE.exec(rest) : null;
    const named = found.prefix === null ? PREFIX.exec(rest) : null;
    if (date !== undefined) found = { ...found, date, rest: after(date), isNumbered: true };
    else if (puzzle) {
      const { counted, number } = puzzle.groups!;
      const own = counted ? null : readPuzzle(number);
      found = { ...found, puzzle: own, rest: after(puzzle[0]), isNumbered: true };
    } else if (named) {
      const prefix = named[1] ?? named[2];
      const player = isName(prefix) ? asPlayer(prefix) : null;
      found = { ...found, prefix, player, rest: rest.slice(named[0].length).trim() };
    } else return found;
  }
}
