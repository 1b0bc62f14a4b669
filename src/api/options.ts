// Checks on options at run time, as a caller may be plain JavaScript.
import { AMONG, RANGES, RANKINGS } from "../app/defaults.ts";
import type { BoardsClue } from "../game/boards.ts";
import { InputError, requireObject, wrongValue } from "../game/input-error.ts";
import { MODES } from "../game/mode.ts";
import type { Clue } from "../game/pattern.ts";
import { HOST_NAMES } from "../game/variant.ts";
import { ENCODINGS, isEncoding } from "../input/decode.ts";
import type { OptionName } from "../text/message.ts";
import { unknownOptions } from "../text/warning.ts";

type Check = readonly [wanted: string, accepts: (value: unknown) => boolean];
type Checks = Partial<Record<OptionName, Check>>;

const isText = (value: unknown): boolean => typeof value === "string";
const isWhole = (value: unknown, least: number): boolean =>
  Number.isInteger(value) && Number(value) >= least;
const isColumn = (value: unknown): boolean => isText(value) || isWhole(value, 1);

function within([least, most]: readonly [number, number]): Check {
  const wanted = `a whole number from ${least} to ${most}`;
  return [wanted, (value) => isWhole(value, least) && Number(value) <= most];
}

function oneOf(choices: readonly unknown[]): Check {
  return [`one of ${choices.join(", ")}`, (value) => choices.includes(value)];
}

function isTypedClue(value: unknown): boolean {
  const { guess, pattern, patterns } = Object(value) as Partial<Clue & BoardsClue>;
  const isForBoards = Array.isArray(patterns) && patterns.every((each) => isText(each ?? ""));
  return isText(value) || (isText(guess) && (isText(pattern) || isForBoards));
}

const WORD: Check = ["a word", isText];
const PATH: Check = ["a path", isText];
const DATE: Check = ['a date such as "2026-03-14", or a month such as "2026-03"', isText];
const WORDS: Check = [
  "an array of words",
  (value) => isText(value) || (Array.isArray(value) && [...value].every(isText)),
];
const ARRAY: Check = ["an array", Array.isArray];

/** The options of `writeReport`. Other calls share some. */
const REPORT_CHECKS = {
  out: PATH,
  title: ["a string", isText],
  name: ["a string", isText],
  words: WORDS,
  opener: WORD,
  opening: WORDS,
  seed: ["a number", Number.isFinite],
  exact: [
    'a number of openers, "all" or "none"',
    (value) => isWhole(value, 0) || value === "all" || value === "none",
  ],
  maxGuesses: ["a whole number from 1 up", (value) => isWhole(value, 1)],
  boards: within(RANGES.boards),
  games: PATH,
  player: ["a name", isText],
  game: ["a game's name", isText],
  from: DATE,
  to: DATE,
  encoding: [ENCODINGS, (value) => isText(value) && isEncoding(value as string)],
  notebook: PATH,
  open: ["true or false", (value) => typeof value === "boolean"],
  strategies: ARRAY,
  sections: ARRAY,
} satisfies Checks;

const CHECKS = {
  ...REPORT_CHECKS,
  among: oneOf(AMONG),
  answer: WORD,
  by: oneOf(RANKINGS),
  clues: [
    'an array of clues, each a string like "crane=BBGGB" or the two strings { guess, pattern }',
    (value) => Array.isArray(value) && [...value].every(isTypedClue),
  ],
  column: ["a column's name or number", isColumn],
  host: oneOf(HOST_NAMES),
  length: within(RANGES.length),
  memo: within(RANGES.memo),
  mode: oneOf(MODES),
  onProgress: ["a function", (value) => typeof value === "function"],
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
  size: within(RANGES.size),
  threads: within(RANGES.threads),
  timeLimit: [
    "a number of seconds, or 0 for no limit",
    (value) => Number.isFinite(value) && Number(value) >= 0,
  ],
  tiles: ['runs of letters, such as ["ll", "ch"]', WORDS[1]],
  top: within(RANGES.top),
  tree: PATH,
  weights: ['"auto", "none", or a column\'s name or number', isColumn],
} satisfies Checks;

export type CallOption = keyof typeof CHECKS;
export const SELECTION: readonly CallOption[] = ["player", "game", "from", "to"];
export const REPORT_OPTIONS = Object.keys(REPORT_CHECKS) as CallOption[];

export function checkOption<T>(name: CallOption, value: T): T {
  const [wanted, accepts]: Check = CHECKS[name];
  // For an array, the message names the item that is wrong.
  const odd =
    Array.isArray(value) && accepts([]) ? [...value].findIndex((item) => !accepts([item])) : -1;
  if (odd >= 0)
    throw wrongValue((value as unknown[])[odd], `item ${odd + 1} of the ${name}`, wanted, name);
  if (!accepts(value))
    throw wrongValue(value, name === "clues" ? "the clues" : `the ${name} option`, wanted, name);
  return value;
}

/** The named options, checked, and without any that are null. Others are passed over. */
export function pickOptions<T extends object>(given: T, names: readonly CallOption[]): T {
  const fields = requireObject(given, "the options") as Record<string, unknown>;
  const present = names.filter((name) => fields[name] !== undefined && fields[name] !== null);
  return Object.fromEntries(present.map((name) => [name, checkOption(name, fields[name])])) as T;
}

/** As `pickOptions`, but refuses any other, which may be a slip that would change the result. */
export function checkOptions<T extends object>(given: T, names: readonly CallOption[]): T {
  const picked = pickOptions(given, names);
  const [unknown] = unknownOptions(given, names, "this call");
  if (unknown) throw new InputError(unknown);
  return picked;
}

export function checkContent(value: unknown, role: string): Uint8Array | string {
  if (typeof value === "string" || value instanceof Uint8Array) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw wrongValue(value, role, "a file's text or its bytes");
}
