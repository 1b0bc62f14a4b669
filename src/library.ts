// The analysis as plain calls, on the caller's own thread.
import { type OpenerRow, rankOpeners as rankWith } from "./analysis/openers.ts";
import { playOut } from "./analysis/play-out.ts";
import { localCrew } from "./engine/crew.ts";
import { checkRules, DEFAULT_MAX_GUESSES, type GameOptions } from "./game/game.ts";
import { InputError, quote } from "./game/input-error.ts";
import type { Lexicon } from "./game/lexicon.ts";
import { colour, type Pattern } from "./game/pattern.ts";
import { positionAfter } from "./game/position.ts";
import { normalise, tilesOf } from "./game/spelling.ts";
import type { Heuristic } from "./strategy/heuristics.ts";
import { lengthsOf, summarise, type Summary } from "./strategy/lengths.ts";
import { pathsOf } from "./strategy/tree.ts";

export interface SimulationOptions extends GameOptions {
  /** By default, the top opener by entropy. */
  readonly opener?: string;
  /** For `random`. */
  readonly seed?: number;
}

export interface Simulation extends Summary {
  readonly opener: string;
  /** By answer, the guesses played against it. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
}

/** The pattern that a guess gets against an answer, such as "YBGBG". */
export function patternOf(guess: string, answer: string): Pattern {
  const [guessed, hidden] = [guess, answer].map((word) => tilesOf(normalise(word)));
  if (guessed.length !== hidden.length) {
    throw new InputError(
      `${quote(guess)} and ${quote(answer)} differ in length. Give words of one length.`,
    );
  }
  return colour(guessed, hidden);
}

/** Every guess, by falling entropy. */
export function rankOpeners(lexicon: Lexicon): Promise<OpenerRow[]> {
  return rankWith(localCrew(lexicon));
}

/** Plays a strategy against every answer. */
export async function simulate(
  lexicon: Lexicon,
  strategy: Heuristic,
  options: SimulationOptions = {},
): Promise<Simulation> {
  const { mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES, seed } = options;
  checkRules(mode, maxGuesses);
  const crew = localCrew(lexicon);
  const typed = options.opener ?? (await rankWith(crew))[0].guess;
  const opener = lexicon.find(typed);
  if (opener === undefined) {
    throw new InputError(
      `The opener ${quote(typed)} is not in the dictionary. Choose one that is.`,
    );
  }
  const opening = positionAfter(lexicon, [], mode, Infinity);
  const [tree] = (await playOut(crew, opening, opener, [{ strategy, seed }])).trees;
  const paths = new Map(pathsOf(tree).map((path) => [path.at(-1)!, path]));
  return { opener, ...summarise(lengthsOf(tree), maxGuesses), paths };
}
