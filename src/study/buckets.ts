import { likeliestFirst, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Pattern } from "../game/pattern.ts";
import { partition } from "../game/position.ts";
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

/** A guess's buckets, likeliest first, and so the words of each. */
export function bucketRows(
  lexicon: Lexicon,
  guess: string,
  candidates: readonly string[] = lexicon.answers,
): BucketRow[] {
  const whole = weightOf(lexicon, candidates);
  return Array.from(
    partition(lexicon, guess, likeliestFirst(lexicon, candidates)),
    ([pattern, words]) => {
      const weight = weightOf(lexicon, words);
      const [probability, bits] = [weight / whole, Math.log2(whole / weight)];
      return { guess, pattern, count: words.length, probability, bits, words };
    },
  ).sort(
    (a, b) =>
      b.probability - a.probability || b.count - a.count || alphabetical(a.pattern, b.pattern),
  );
}

export function entropyOf(buckets: readonly BucketRow[]): number {
  return buckets.reduce((sum, { probability, bits }) => sum + probability * bits, 0);
}
