// Finds partners: the words that best follow a fixed opening. A word's cost is one of three
// measures, summed over the buckets that the opening and the word make together.
import { CELL, cellAt, LANES } from "./cells";
import { LENGTH, PATTERNS, poll, WEIGHTED, X_LOG_X } from "./host";
import { Node } from "./node";
import { Buckets, bucketsAfter, setOf, sizeOf } from "./opening";
import { buildRows, makeRowBuilder } from "./row-builder";
import { addWork } from "./scan";
import { allocate, allocateZeroed, at, create, increase, put } from "./stack";
import { logsOf, weightAt, weightOf } from "./weights";
import { featureCount, featuresOf, parentOf, wordAt } from "./words";

/** `logsOf` a bucket's weight. The lower the sum, the higher the entropy. */
export const LOGS = 0;
/** A bucket's weight less its heaviest word, which is what can't be won at the next guess. */
const MISSED = 1;
/** The number of a bucket's words beyond the number of turns left. */
const CROWDING = 2;

@unmanaged
export class Partners {
  count: i32;
  /** Indexes into the list of words that was given, in rising order. */
  places: usize;
  /** A double for each. */
  costs: usize;
}

/** The buckets that a word could still improve, side by side in one set. */
@unmanaged
class OpenBuckets {
  set: usize;
  size: i32;
  count: i32;
  /** By bucket, the index after its last member. */
  ends: usize;
  /** A bucket of this many words or fewer is settled, and is left out. */
  capacity: i32;
  /** What the settled buckets cost, and a lower bound on the cost of any word. */
  settled: i64;
  least: i64;
}

function openBucketsOf(node: Node, buckets: Buckets, measure: i32, capacity: i32): OpenBuckets {
  const open = create<OpenBuckets>();
  open.capacity = capacity;
  open.set = allocate(node.size << 1);
  open.ends = allocate(buckets.count << 2);
  for (let i = 0; i < buckets.count; i++) {
    const set = setOf(buckets, i);
    const size = sizeOf(buckets, i);
    for (let j = 0; j < size && measure == LOGS; j++) open.least += logsOf(weightAt(set, j));
    if (size > capacity) {
      memory.copy(open.set + (open.size << 1), set, size << 1);
      put(open.ends, open.count++, (open.size += size));
    } else if (measure == LOGS) {
      open.settled += logsOf(weightAt(set, 0));
    }
  }
  return open;
}

function gainAt(gains: usize, feature: i32): i64 {
  return load<i64>(gains + (feature << 3));
}

/** Adds what each feature would take off one bucket's logs if its parent were already known. */
function addGains(set: usize, size: i32, held: usize, asked: usize, gains: usize): void {
  let count = 0;
  for (let i = 0; i < size; i++) {
    const features = featuresOf(wordAt(set, i));
    for (let j = 0; j < 2 * LENGTH; j++) {
      const feature = at(features, j);
      put(asked, count, feature);
      count += i32(at(held, feature) == 0);
      increase(held, feature, weightAt(set, i));
    }
  }
  const weight = weightOf(set, size);
  for (let i = 0; i < count; i++) {
    const feature = at(asked, i);
    const parent = parentOf(feature);
    const whole = parent < 0 ? weight : at(held, parent);
    const gain = logsOf(whole) - logsOf(at(held, feature)) - logsOf(whole - at(held, feature));
    store<i64>(gains + (feature << 3), gainAt(gains, feature) + gain);
  }
  for (let i = 0; i < count; i++) put(held, at(asked, i), 0);
}

/**
 * Fills `gains`, and returns the logs before any word. Entropy is subadditive, so the sum of a
 * word's gains is an upper bound on what it can take off the logs.
 */
function fillGains(open: OpenBuckets, gains: usize): i64 {
  const held = allocateZeroed(featureCount() << 2);
  const asked = allocate((featureCount() + 1) << 2);
  let logs = open.settled;
  for (let i = 0, start = 0; i < open.count; start = at(open.ends, i++)) {
    const set = open.set + (start << 1);
    const size = at(open.ends, i) - start;
    addGains(set, size, held, asked, gains);
    logs += logsOf(weightOf(set, size));
  }
  return logs;
}

function mostGained(gains: usize, word: i32): i64 {
  const features = featuresOf(word);
  let gain: i64 = 0;
  for (let j = 0, end = 2 * LENGTH; j < end; j++) gain += gainAt(gains, at(features, j));
  return gain;
}

/** For each pattern, the weight or the count of its bucket so far. All are zero between uses. */
const tallies = allocateZeroed(PATTERNS << 2);

/** One word's cost, from its patterns, which lie 16 bytes apart. It stops early if too high. */
function costOf(open: OpenBuckets, patterns: usize, atMost: i64, by: i32, weighted: bool): i64 {
  const capacity = open.capacity;
  const cells = tallies;
  const table = X_LOG_X;
  const set = open.set;
  let cost = open.settled;
  for (let b = 0, start = 0; b < open.count && cost <= atMost; start = at(open.ends, b++)) {
    const end = at(open.ends, b);
    for (let i = start; i < end; i++) {
      const pattern = cellAt(patterns + (i << 4), 0);
      const weight = weighted ? weightAt(set, i) : 1;
      const tally = at(cells, pattern);
      put(cells, pattern, tally + weight);
      if (by == MISSED) cost += i32(tally != 0) * weight;
      if (by == CROWDING) cost += i32(tally >= capacity);
    }
    for (let i = start; i < end; i++) {
      const pattern = cellAt(patterns + (i << 4), 0);
      const tally = at(cells, pattern);
      if (by == LOGS) cost += weighted ? logsOf(tally) : load<i64>(table + (tally << 3));
      put(cells, pattern, 0);
    }
  }
  return cost;
}

/** Inlining compiles the loop once for each case, so that none slows another. */
function costBy(open: OpenBuckets, patterns: usize, atMost: i64, by: i32): i64 {
  if (by == CROWDING) return inline.always(costOf(open, patterns, atMost, CROWDING, false));
  if (by == MISSED && WEIGHTED) return inline.always(costOf(open, patterns, atMost, MISSED, true));
  if (by == MISSED) return inline.always(costOf(open, patterns, atMost, MISSED, false));
  if (WEIGHTED) return inline.always(costOf(open, patterns, atMost, LOGS, true));
  return inline.always(costOf(open, patterns, atMost, LOGS, false));
}

/** Inserts a cost into a sorted array, which must have room for one more. */
function keepLowest(lowest: usize, count: i32, cost: i64): void {
  let to = lowest + (count << 3);
  for (; to > lowest && load<i64>(to - 8) > cost; to -= 8) store<i64>(to, load<i64>(to - 8));
  store<i64>(to, cost);
}

/** Finds words that cost at most `ceiling`. They include the `wanted` cheapest, earliest first. */
export function findPartners(
  node: Node,
  fixed: i32,
  words: usize,
  count: i32,
  measure: i32,
  ceiling: f64,
  wanted: i32,
): Partners {
  const capacity = measure == CROWDING ? max(1, node.turns - fixed - 1) : 1;
  const open = openBucketsOf(node, bucketsAfter(node, fixed), measure, capacity);
  const gains = allocateZeroed(featureCount() << 3);
  // An allowance for rounding is taken off, so that the bound never drops a tie.
  const before = measure == LOGS ? fillGains(open, gains) - 64 * <i64>node.weight : 0;

  const found = create<Partners>();
  found.places = allocate(count << 2);
  found.costs = allocate(count << 3);
  const lowest = allocate((min(wanted, count) + 1) << 3);
  const builder = makeRowBuilder(open.set, open.size);
  const batch = allocate(LANES << 2);
  const places = allocate(LANES << 2);

  // The ceiling is a rounded double, so it is raised to admit every sum that rounds to it.
  let atMost = <i64>min(ceiling + ceiling * f64.EPSILON, 4e18);
  for (let next = 0, batches = 0; next < count && atMost >= open.least;) {
    let lanes = 0;
    for (; next < count && lanes < LANES; next++) {
      put(batch, lanes, at(words, next));
      put(places, lanes, next);
      lanes += i32(measure != LOGS || before - mostGained(gains, at(words, next)) <= atMost);
    }
    if (lanes > 0) buildRows(builder, batch, lanes, 0);
    for (let lane = 0; lane < lanes; lane++) {
      const cost = costBy(open, builder.patterns + lane * CELL, atMost, measure);
      if (cost > atMost) continue;
      if (wanted < count) keepLowest(lowest, min(found.count, wanted), cost);
      put(found.places, found.count, at(places, lane));
      store<f64>(found.costs + (found.count++ << 3), <f64>cost);
      if (found.count >= wanted && wanted < count)
        atMost = load<i64>(lowest + ((wanted - 1) << 3)) - 1;
    }
    addWork(<u64>lanes * open.size * 64);
    if ((++batches & 31) == 0) poll();
  }
  return found;
}
