// Drops dominated guesses, which can never be better than some other guess.
//
// In normal mode, a feature (see `words.ts`) is informative if some candidates have it and some
// don't. If A has every informative feature of B, then A's buckets lie within B's, here and in
// every position below, and splitting further never costs more. For BATCH, CATCH, HATCH and MATCH,
// THUMB tests only M and B, so CLIMB, which also tests C, dominates it.
//
// In hard mode, more information brings more constraints, so only equivalent words are dropped:
// those that differ just in features that no candidate has.
import { Columns, emptySubset } from "./columns";
import { addGuess, makeList, sortBySaving } from "./guess-list";
import { BITSET_BYTES, LENGTH } from "./host";
import { mode, NORMAL } from "./rules";
import { addWork } from "./scan";
import { allocate, allocateZeroed, at, mark, put, release } from "./stack";
import { countFeatures, featureCount, featuresOf, setBit } from "./words";

/** The index of the first kept word, from `first` on, that is in all the bitsets, or -1. */
function findDominator(bitsets: usize, count: i32, first: i32, kept: i32): i32 {
  for (let byte = (first >> 7) << 4; byte << 3 < kept; byte += 16) {
    let common = v128.load(at(bitsets, 0) + byte);
    for (let j = 1; j < count; j++) common = v128.and(common, v128.load(at(bitsets, j) + byte));
    if (!v128.any_true(common)) continue;
    for (let half = 0; half < 2; half++) {
      let rest = half ? i64x2.extract_lane(common, 1) : i64x2.extract_lane(common, 0);
      for (; rest != 0; rest &= rest - 1) {
        const index = (byte << 3) + (half << 6) + <i32>ctz(rest);
        if (index >= first) return index;
      }
    }
  }
  return -1;
}

/** If `dominators` is not 0, it receives the kept word that dominates each dropped word. */
export function dropDominated(parent: Columns, set: usize, size: i32, dominators: usize): Columns {
  const columns = emptySubset(parent);
  columns.prunedAt = size;
  memory.fill(columns.bits, 0, BITSET_BYTES);
  const marked = mark();
  const total = parent.count;
  const perWord = 2 * LENGTH;

  // 1. Give each feature that matters a bitset over the kept words.
  const bitsetOf = countFeatures(set, size);
  const bytes = ((total + 127) >> 7) << 4;
  for (let feature = 0, end = featureCount(); feature < end; feature++) {
    const count = at(bitsetOf, feature);
    const matters = count > 0 && (count < size || mode != NORMAL);
    put(bitsetOf, feature, matters ? <i32>allocateZeroed(bytes) : 0);
  }

  // 2. Sort by falling number of such features, so that a word comes before those it dominates.
  // The number stands in for a saving, which is what a list is sorted by.
  const list = makeList(total, 0);
  for (let i = 0; i < total; i++) {
    const features = featuresOf(at(parent.words, i));
    let count = 0;
    for (let j = 0; j < perWord; j++) count += i32(at(bitsetOf, at(features, j)) != 0);
    addGuess(list, at(parent.words, i), count);
  }
  const sorted = sortBySaving(list).words;

  // 3. Keep each word that no kept word dominates. Equivalent words have equally many features, so
  // hard mode looks back only as far as `first`.
  const bitsets = allocate((perWord + 1) << 2);
  let kept = 0;
  let first = 0;
  let lastCount = perWord;
  for (let i = 0; i < total; i++) {
    const word = at(sorted, i);
    let count = 0;
    for (let j = 0; j < perWord; j++) {
      const bitset = at(bitsetOf, at(featuresOf(word), j));
      put(bitsets, count, bitset);
      count += i32(bitset != 0);
    }
    if (count == 0) break;
    if (count != lastCount && mode != NORMAL) first = kept;
    lastCount = count;
    const dominator = findDominator(bitsets, count, first, kept);
    if (dominator >= 0) {
      if (dominators != 0) put(dominators, word, at(columns.words, dominator));
      continue;
    }
    for (let j = 0; j < count; j++) setBit(at(bitsets, j), kept);
    setBit(columns.bits, word);
    put(columns.words, kept++, word);
  }
  columns.count = kept;
  addWork(<u64>total * 1024);
  release(marked);
  return columns;
}
