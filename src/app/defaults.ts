// The defaults and ranges that every front end has in common.
import { MAX_LENGTH, MIN_LENGTH } from "../game/lexicon.ts";

export const COMMANDS = ["report", "solve", "review", "check"] as const;

export type CommandName = (typeof COMMANDS)[number];

/** In seconds; 0 for none. */
export const TIME_LIMITS: Readonly<Record<CommandName, number>> = {
  report: 60,
  solve: 0,
  review: 10,
  check: 60,
};

export const DEFAULT_OUT = "reports";
export const DEFAULT_SEED = 1;
export const DEFAULT_LOSSES = 10;

export const RANGES = {
  length: [MIN_LENGTH, MAX_LENGTH],
  threads: [1, 64],
  memo: [1, 2048],
  top: [1, 1e6],
} as const;
