// The defaults and ranges that every front end has in common.
import { MAX_LENGTH, MIN_LENGTH } from "../game/lexicon.ts";
import { ENGLISH_LISTS, isAmong } from "../game/list-names.ts";
import { MAX_OPENING } from "../game/opening.ts";
import { MAX_BOARDS, type Variant } from "../game/variant.ts";

export const COMMANDS = [
  "report",
  "solve",
  "compare",
  "openings",
  "difficulty",
  "review",
  "check",
] as const;

export type CommandName = (typeof COMMANDS)[number];

/** In seconds; 0 for none. */
export const TIME_LIMITS: Readonly<Record<CommandName, number>> = {
  report: 60,
  solve: 0,
  compare: 30,
  openings: 60,
  difficulty: 0,
  review: 10,
  check: 60,
};

/** The searches of the other variants may never end, so they always have a limit by default. */
export const VARIANT_TIME_LIMIT = 20;

export function timeLimitOf(command: CommandName, { search }: Variant): number {
  return TIME_LIMITS[command] || (search === "tree" ? 0 : VARIANT_TIME_LIMIT);
}

export const DEFAULT_ANSWERS = "everyday";
/** What a program's answers are called, unless they are a built-in list. */
export const OWN_ANSWERS = "your answers";
export const DEFAULT_OUT = "reports";
export const DEFAULT_SEED = 1;
export const DEFAULT_LOSSES = 10;

export const RANKINGS = ["entropy", "guesses"] as const;
export const AMONG = ["familiar", "all"] as const;

export type Among = (typeof AMONG)[number];

export const OPENINGS = { size: 2, by: "guesses", among: "familiar", top: 10 } as const;

export const RANGES = {
  boards: [1, MAX_BOARDS],
  size: [2, MAX_OPENING],
  length: [MIN_LENGTH, MAX_LENGTH],
  threads: [1, 64],
  memo: [1, 2048],
  top: [1, 1e6],
} as const;

/**
 * Whether a game is the one that our familiar words and our other lists are for. Each list is given
 * by its built-in name, if it has one. A dictionary of just the answers is "answers".
 */
export function isOurGame(
  answers: string | null | undefined,
  guesses: string | undefined,
): boolean {
  return isAmong(ENGLISH_LISTS, answers) ? guesses !== "answers" : !answers && guesses === "all";
}
