// The arithmetic of every bound on a total. No other file knows these formulas.
//
// A guess's reach is the weight that it could have won by the second guess, with what it wins at
// once counted twice: the heaviest word of each bucket, plus its own weight if it is a candidate.
// Without weights, that is its number of buckets, plus one for a candidate.
import { tooLarge } from "./host";

/** The total of a position that can't always be won. Two of them still add up without overflow. */
export const NEVER: i32 = (1 << 30) - 1;

/** Adds a bucket's total to the rest. A real total must never pass for NEVER. */
export function plus(total: i32, bucket: i32): i32 {
  if (bucket < NEVER && total + bucket >= NEVER) tooLarge();
  return total + bucket;
}

/** No position totals less: at most one candidate is won at the next guess. */
export function weightBound(weight: i32, heaviest: i32): i32 {
  return 2 * weight - heaviest;
}

/** Every candidate won at the second guess: the most that can be won in two turns. */
export function totalInTwo(weight: i32): i32 {
  return 2 * weight;
}

/** The reach of a guess that tells all the candidates apart. `own` is 0 for no candidate. */
export function fullSaving(weight: i32, own: i32): i32 {
  return weight + own;
}

/**
 * The least that a guess can total. All candidates pay for it; then one in each bucket can be won
 * at the second guess, and the rest need a third.
 */
export function boundOf(weight: i32, saving: i32): i32 {
  return 3 * weight - saving;
}

/** The inverse of `boundOf`. */
export function savingFor(weight: i32, bound: i32): i32 {
  return 3 * weight - bound;
}

/** The least reach with which a guess could total less than the limit. */
export function savingToBeat(weight: i32, limit: i32): i32 {
  return savingFor(weight, limit - 1);
}
