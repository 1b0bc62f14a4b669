// Answers are numbered heaviest first, so every set is in order of falling weight.
import { WEIGHTED, WEIGHTS, WORD_ANSWERS, X_LOG_X, X_LOG_X_COUNT, xLogX } from "./host";
import { at } from "./stack";
import { hasWord, member } from "./words";

export function weightAt(set: usize, i: i32): i32 {
  return WEIGHTED ? at(WEIGHTS, member(set, i)) : 1;
}

export function weightOf(set: usize, size: i32): i32 {
  if (!WEIGHTED) return size;
  let weight = 0;
  for (let i = 0; i < size; i++) weight += at(WEIGHTS, member(set, i));
  return weight;
}

/** weight × log₂ weight, in fixed point. */
export function logsOf(weight: i32): i64 {
  return weight < X_LOG_X_COUNT ? load<i64>(X_LOG_X + (weight << 3)) : <i64>xLogX(weight);
}

/** The word's weight, or 0 if it is not in the set. */
export function ownWeight(set: usize, size: i32, word: i32): i32 {
  return hasWord(set, size, word) ? at(WEIGHTS, at(WORD_ANSWERS, word)) : 0;
}

/** The fewest buckets with which a word that is no candidate could save so much. */
export function bucketsToSave(set: usize, size: i32, saving: i32): i32 {
  if (!WEIGHTED) return saving;
  let buckets = 0;
  while (saving > 0 && buckets < size) saving -= weightAt(set, buckets++);
  return buckets;
}

/**
 * Writes the set's weights as bytes, in the given unit and capped at `most`, and returns their sum.
 * They are rounded down, so that a scan of bytes never overstates a guess's collisions.
 */
export function roundWeights(set: usize, size: i32, unit: i32, most: i32, out: usize): i32 {
  let sum = 0;
  for (let i = 0; i < size; i++) {
    const rounded = min(unit == 1 ? weightAt(set, i) : weightAt(set, i) / unit, most);
    store<u8>(out + i, rounded);
    sum += rounded;
  }
  return sum;
}
