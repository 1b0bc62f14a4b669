import { partition } from "../game/candidates.ts";
import { bitsOf, chanceOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Pattern } from "../game/pattern.ts";
import { alphabetical } from "../game/spelling.ts";

export interface BucketRow {
  readonly guess: string;
  readonly pattern: Pattern;
  readonly count: number;
  readonly probability: number;
  /** What this pattern tells you. */
  readonly bits: number;
  readonly words: readonly string[];
}

/** A guess's buckets, largest first. */
export function bucketRows(
  lexicon: Lexicon,
  guess: string,
  candidates: readonly string[] = lexicon.answers,
): BucketRow[] {
  return Array.from(partition(lexicon, guess, candidates), ([pattern, words]) => ({
    guess,
    pattern,
    count: words.length,
    probability: chanceOf(words, candidates),
    bits: bitsOf(words, candidates),
    words,
  })).sort((a, b) => b.count - a.count || alphabetical(a.pattern, b.pattern));
}

export function entropyOf(buckets: readonly BucketRow[]): number {
  return buckets.reduce((sum, { probability, bits }) => sum + probability * bits, 0);
}
