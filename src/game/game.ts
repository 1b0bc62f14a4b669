import { listOf } from "../text/prose.ts";
import { describe, quote } from "../text/quote.ts";
import { unknownOptions, warn } from "../text/warning.ts";
import { InputError, requireObject, requireText, wrongValue } from "./input-error.ts";
import { type Lexicon, requireLexicon } from "./lexicon.ts";
import { type Mode, MODES, whyIllegal } from "./mode.ts";
import { type Clue, isWin } from "./pattern.ts";
import { candidatesAfter } from "./position.ts";
import { spellerOf } from "./speller.ts";

export const DEFAULT_MAX_GUESSES = 6;

export interface GameOptions {
  readonly mode?: Mode;
  readonly maxGuesses?: number;
}

export type GuessResult =
  ({ readonly accepted: true } & Clue) | { readonly accepted: false; readonly reason: string };

export function checkMode(mode: Mode): void {
  if (!MODES.includes(mode)) {
    const problem = `${describe(mode)} is not a mode. Choose from ${listOf(MODES)}.`;
    throw new InputError(problem, { option: "mode" });
  }
}

/** One round against a known answer. A refused guess costs no turn. */
export class Game {
  readonly answer: string;
  readonly mode: Mode;
  readonly maxGuesses: number;

  readonly #lexicon: Lexicon;
  #clues: readonly Clue[] = [];
  /** Worked out when first asked for, as many callers never ask. */
  #candidates: readonly string[] | undefined;

  constructor(lexicon: Lexicon, answer: string, options: GameOptions = {}) {
    requireObject(options, "the options");
    const { mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES } = options;
    unknownOptions(options, ["mode", "maxGuesses"], "a Game").forEach(warn);
    const word = requireLexicon(lexicon).find(answer);
    if (word === undefined || !lexicon.isAnswer(word)) {
      throw new InputError(`${quote(answer)} is not one of the answers. Choose one that is.`);
    }
    checkMode(mode);
    if (!Number.isInteger(maxGuesses) || maxGuesses < 1) {
      throw wrongValue(maxGuesses, "a guess limit", "a whole number from 1 up", "maxGuesses");
    }
    this.answer = word;
    this.mode = mode;
    this.maxGuesses = maxGuesses;
    this.#lexicon = lexicon;
    this.#candidates = lexicon.answers;
  }

  get clues(): readonly Clue[] {
    return this.#clues;
  }

  /** The answers that fit every clue so far. */
  get candidates(): readonly string[] {
    return (this.#candidates ??= candidatesAfter(this.#lexicon, this.#clues));
  }

  get state(): "playing" | "won" | "lost" {
    if (this.#clues.some(({ pattern }) => isWin(pattern))) return "won";
    return this.#clues.length < this.maxGuesses ? "playing" : "lost";
  }

  guess(typed: string): GuessResult {
    const refuse = (reason: string): GuessResult => ({ accepted: false, reason });
    const { capitals } = spellerOf(this.#lexicon);
    requireText(typed, "a guess");
    if (this.state !== "playing") return refuse("The game is over.");
    if (this.#lexicon.lengthOf(this.#lexicon.spell(typed)) !== this.#lexicon.length) {
      return refuse(`A guess needs ${this.#lexicon.length} letters.`);
    }
    const guess = this.#lexicon.find(typed);
    if (guess === undefined) return refuse(`${capitals(typed.trim())} is not in the dictionary.`);
    const rule = whyIllegal(this.#lexicon, guess, this.#clues, this.mode);
    if (rule) return refuse(`${capitals(guess)} breaks ${this.mode} mode: ${rule}.`);

    const clue = { guess, pattern: this.#lexicon.pattern(guess, this.answer) };
    this.#clues = [...this.#clues, clue];
    this.#candidates = undefined;
    return { accepted: true, ...clue };
  }
}
