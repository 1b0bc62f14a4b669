// The formula of every bound on a total. Each starts from three guesses for every candidate, and
// takes off the most that a guess could save on that. Its saving is the weight of the heaviest word
// of each bucket, which could be won second, plus its own weight if it is a candidate, which could
// be won first.
//
// For BATCH, CATCH, HATCH and MATCH, CLIMB makes 4 buckets, so it totals at least 12 − 4 = 8. BATCH
// makes 2 buckets and is a candidate, so it totals at least 12 − 3 = 9.
import { tooLarge } from "./host";

/** The total of a position that can't always be won. Two of them still add up without overflow. */
export const NEVER: i32 = (1 << 30) - 1;

/** Adds a bucket's total to the rest, and throws if a real total would be mistaken for NEVER. */
export function plus(total: i32, bucket: i32): i32 {
  if (bucket < NEVER && total + bucket >= NEVER) tooLarge();
  return total + bucket;
}

/** No position totals less: at most one candidate is won at the next guess. */
export function weightBound(weight: i32, heaviest: i32): i32 {
  return 2 * weight - heaviest;
}

/** The total if every candidate takes two guesses. No strategy for two turns totals more. */
export function totalInTwo(weight: i32): i32 {
  return 2 * weight;
}

/** The saving of a guess that tells all the candidates apart. `own` is its own weight, or 0. */
export function fullSaving(weight: i32, own: i32): i32 {
  return weight + own;
}

/** The least that a guess with this saving can total. */
export function boundOf(weight: i32, saving: i32): i32 {
  return 3 * weight - saving;
}

/** The inverse of `boundOf`. */
export function savingFor(weight: i32, bound: i32): i32 {
  return 3 * weight - bound;
}

/** The least saving with which a guess could total less than the limit. */
export function savingToBeat(weight: i32, limit: i32): i32 {
  return savingFor(weight, limit - 1);
}
