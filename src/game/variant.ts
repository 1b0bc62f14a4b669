// The rules of a variant, as one record:
//
//   variantOf({ boards: 4 })            Quordle: four answers, and nine guesses
//   variantOf({ host: "adversary" })    Absurdle: no answer, and no guess limit
import { listOf } from "../text/prose.ts";
import { option, remedy } from "../text/message.ts";
import { describe } from "../text/quote.ts";
import { adversaryReply } from "./adversary.ts";
import { InputError, wrongValue } from "./input-error.ts";
import type { Lexicon, Words } from "./lexicon.ts";
import { type Mode, MODES } from "./mode.ts";
import type { Pattern } from "./pattern.ts";

export const DEFAULT_MAX_GUESSES = 6;
export const MAX_BOARDS = 8;

/** A board as its host sees it. */
interface Hidden {
  readonly answer: string | null;
  readonly candidates: Words;
}

export interface Host {
  /** Whether it fixes the answer before the game. If not, no luck is left, and no guess limit. */
  readonly deals: boolean;
  reply(lexicon: Lexicon, guess: string, board: Hidden): Pattern;
}

export const HOSTS = {
  honest: { deals: true, reply: (lexicon, guess, { answer }) => lexicon.pattern(guess, answer!) },
  adversary: {
    deals: false,
    reply: (lexicon, guess, { candidates }) => adversaryReply(lexicon, guess, candidates),
  },
} as const satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

export const HOST_NAMES = Object.keys(HOSTS) as HostName[];

export interface VariantOptions {
  /** Each has an answer of its own, and every guess is played on them all. */
  readonly boards?: number;
  readonly host?: HostName;
  readonly mode?: Mode;
  /** By default, five more than there are boards. */
  readonly maxGuesses?: number;
}

export interface Variant {
  readonly boards: number;
  readonly host: Host;
  readonly mode: Mode;
  /** Infinity where there is no limit. */
  readonly maxGuesses: number;
  /** The kind of question that it asks, for which each front end has one way to answer. */
  readonly search: "tree" | "boards" | "path";
}

function requireOneOf(choices: readonly string[], value: string, option: "mode" | "host"): void {
  if (choices.includes(value)) return;
  const problem = `${describe(value)} is not a ${option}. Choose from ${listOf(choices)}.`;
  throw new InputError(problem, { option });
}

export function checkMode(mode: Mode): void {
  requireOneOf(MODES, mode, "mode");
}

/** The limit on so many boards, given the limit on one: each further board brings a guess. */
export function limitOn(boards: number, onOne: number = DEFAULT_MAX_GUESSES): number {
  return onOne + boards - 1;
}

export function variantOf(options: VariantOptions): Variant {
  const { boards = 1, host: name = "honest", mode = "normal" } = options;
  checkMode(mode);
  requireOneOf(HOST_NAMES, name, "host");
  if (!Number.isInteger(boards) || boards < 1 || boards > MAX_BOARDS) {
    const wanted = `a whole number from 1 to ${MAX_BOARDS}`;
    throw wrongValue(boards, "the number of boards", wanted, "boards");
  }
  const { maxGuesses = limitOn(boards) } = options;
  if (!Number.isInteger(maxGuesses) || maxGuesses < 1)
    throw wrongValue(maxGuesses, "a guess limit", "a whole number from 1 up", "maxGuesses");
  const host: Host = HOSTS[name];
  if (boards > 1 && mode !== "normal") {
    throw new InputError({
      problem: `There is no ${mode} mode on ${boards} boards, as one guess can't keep to the clues of them all.`,
      remedy: remedy`Use ${option("mode", "normal")}, or leave out ${option("boards")}.`,
    });
  }
  if (boards > 1 && !host.deals) {
    throw new InputError({
      problem: `The ${name} plays one board, not ${boards}.`,
      remedy: remedy`Leave out ${option("boards")} or ${option("host")}.`,
    });
  }
  if (!host.deals) return { boards, host, mode, maxGuesses: Infinity, search: "path" };
  return { boards, host, mode, maxGuesses, search: boards > 1 ? "boards" : "tree" };
}
