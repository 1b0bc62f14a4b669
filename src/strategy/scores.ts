import type { Position } from "../game/position.ts";

/** Scores this close are a tie. */
export const TIE = 1e-9;

/** How each of some words would split the candidates. The arrays run in step. */
export interface Scores {
  /** Alphabetical. */
  readonly words: readonly string[];
  readonly entropy: Float64Array;
  readonly buckets: Float64Array;
  readonly largest: Float64Array;
  /** Σ count² / candidates. */
  readonly expectedRemaining: Float64Array;
}

/** Scores the given words, or else every legal guess. */
export type Scorer = (position: Position, words?: readonly string[]) => Scores;

/** The allowed word of greatest merit. Ties go to a candidate, then alphabetically. */
export function bestWord(
  words: readonly string[],
  merits: Float64Array,
  candidates: readonly string[],
  allowed: (word: string) => boolean = () => true,
): string {
  let most = -Infinity;
  for (let i = 0; i < words.length; i++) {
    if (merits[i] > most && allowed(words[i])) most = merits[i];
  }
  const hopefuls = new Set(candidates);
  let first: string | undefined;
  for (let i = 0; i < words.length; i++) {
    if (merits[i] < most - TIE) continue;
    if (hopefuls.has(words[i]) && allowed(words[i])) return words[i];
    if (first === undefined && allowed(words[i])) first = words[i];
  }
  return first!;
}
