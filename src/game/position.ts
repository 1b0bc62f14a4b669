import type { Lexicon } from "./lexicon.ts";
import type { Mode } from "./mode.ts";
import { type Clue, isWin, type Pattern } from "./pattern.ts";

/** Words of a lexicon that one game lacks. The key, from 1 up, names this set of words. */
export interface Barred {
  readonly key: number;
  readonly words: readonly string[];
}

/** Everything that decides how a game can go on. */
export interface Position {
  readonly mode: Mode;
  readonly clues: readonly Clue[];
  /** Alphabetical. */
  readonly candidates: readonly string[];
  /** Guesses left, which may be Infinity. */
  readonly turns: number;
  readonly barred?: Barred;
}

export function positionAfter(
  lexicon: Lexicon,
  clues: readonly Clue[],
  mode: Mode,
  maxGuesses: number,
): Position {
  const candidates = candidatesAfter(lexicon, clues);
  return { mode, clues, candidates, turns: Math.max(0, maxGuesses - clues.length) };
}

/** The position after a clue, given the candidates that fit it. */
export function advance(position: Position, clue: Clue, candidates: readonly string[]): Position {
  return { ...position, clues: [...position.clues, clue], candidates, turns: position.turns - 1 };
}

/** The positions that a guess can lead to, other than a win. */
export function outcomesOf(lexicon: Lexicon, position: Position, guess: string): Position[] {
  return [...partition(lexicon, guess, position.candidates)]
    .filter(([pattern]) => !isWin(pattern))
    .map(([pattern, bucket]) => advance(position, { guess, pattern }, bucket));
}

/** Equal for positions with the same candidates and legal guesses, whatever their turns. */
export function keyOf({ mode, clues, candidates, barred }: Position): string {
  const played = mode === "normal" ? [] : clues.map(({ guess }) => guess);
  return [mode, barred?.key, played.join(" "), candidates.join(" ")].join("\n");
}

/** The words that fit every clue: of the answers, unless other words are given. */
export function candidatesAfter(
  lexicon: Lexicon,
  clues: readonly Clue[],
  words: readonly string[] = lexicon.answers,
): string[] {
  return words.filter((word) =>
    clues.every(({ guess, pattern }) => lexicon.pattern(guess, word) === pattern),
  );
}

/** The candidates by the pattern that they give a guess, in the order given. */
export function partition(
  lexicon: Lexicon,
  guess: string,
  candidates: readonly string[],
): Map<Pattern, string[]> {
  const buckets = new Map<Pattern, string[]>();
  for (const candidate of candidates) {
    const pattern = lexicon.pattern(guess, candidate);
    const bucket = buckets.get(pattern);
    if (bucket) bucket.push(candidate);
    else buckets.set(pattern, [candidate]);
  }
  return buckets;
}

/** Remembers a result for each position and key. */
export class PositionCache<T> {
  readonly #known = new Map<Position, Map<string, T>>();

  find(position: Position, key: string): T | undefined {
    return this.#known.get(position)?.get(key);
  }

  get(position: Position, key: string, make: () => T): T {
    if (!this.#known.has(position)) this.#known.set(position, new Map());
    const own = this.#known.get(position)!;
    if (!own.has(key)) own.set(key, make());
    return own.get(key)!;
  }
}
