import type { Lexicon } from "../game/lexicon.ts";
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
  /** Σ probability × count. */
  readonly expectedRemaining: Float64Array;
}

/**
 * Scores the given words, or else every legal guess. With `untilApart`, it may stop at the first that
 * tells all the candidates apart.
 */
export type Scorer = (
  position: Position,
  words?: readonly string[],
  untilApart?: boolean,
) => Scores;

/** The allowed word of greatest merit. Ties go to the heaviest candidate, then alphabetically. */
export function bestWord(
  lexicon: Lexicon,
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
  let best: string | undefined;
  let heaviest = -1;
  for (let i = 0; i < words.length; i++) {
    if (merits[i] < most - TIE) continue;
    const weight = hopefuls.has(words[i]) ? lexicon.weightOf(words[i]) : 0;
    if (weight > heaviest && allowed(words[i])) [best, heaviest] = [words[i], weight];
  }
  return best!;
}
