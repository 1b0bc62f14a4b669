// Counts one guess's collisions: the weight of the candidates that share a bucket with an earlier,
// and so heavier, one. They come off its saving. Candidates with weights 5, 3, 2, 1 and patterns 7,
// 7, 2, 7 have collisions of 3 + 1, which leaves a saving of 11 − 4.
//
// A `budget` is the most collisions that a guess can have and still be of interest.
import { CELL, cellAt } from "./cells";
import { ColumnBuilder, makeColumnBuilder, sumAt, termAt, valuesOf } from "./column-builder";
import { PATTERNS, WEIGHTED, WEIGHTS } from "./host";
import { Node } from "./node";
import { allocateAligned, allocateZeroed, at, create, put } from "./stack";
import { roundWeights, weightAt } from "./weights";
import { member } from "./words";

const stamps = allocateZeroed(PATTERNS << 2);
let stamp = 0;

/** The collisions in one column of the rows. It stops early once they are over the budget. */
export function collisionsIn(node: Node, rows: usize, column: i32, budget: i32): i32 {
  if (++stamp == 0) {
    memory.fill(stamps, 0, PATTERNS << 2);
    stamp = 1;
  }
  const now = stamp;
  const seen = stamps;
  const set = node.set;
  const size = node.size;
  const weights = WEIGHTED ? WEIGHTS : 0;
  let collisions = 0;
  for (let i = 0; i < size && collisions <= budget; i++) {
    const pattern = cellAt(at(rows, i), column);
    collisions += i32(at(seen, pattern) == now) * (weights ? at(weights, member(set, i)) : 1);
    put(seen, pattern, now);
  }
  return collisions;
}

/** A flag for each one-byte pattern. All are zero between uses. */
const flags = allocateAligned(256);
memory.fill(flags, 0, 256);

/** The lightest words are skipped while together they weigh at most the wanted saving over this. */
const TAIL_DIVISOR = 16;

/** Counts collisions with one-byte weights. It may understate them, but never overstates them. */
@unmanaged
class CollisionCounter {
  node: Node;
  /** The address of each candidate's row of patterns. */
  rows: usize;
  /** How many of the candidates are counted, and the weight of those that are skipped. */
  size: i32;
  tail: i32;
  unit: i32;
  /** The counted candidates' weights in multiples of `unit`, or 0 without weights. */
  weights: usize;
  sum: i32;
  builder: ColumnBuilder;
}

/** A counter for guesses that must save at least `wanted`. */
export function makeCounter(node: Node, rows: usize, wanted: i32, budget: i32): CollisionCounter {
  const counter = create<CollisionCounter>();
  counter.node = node;
  counter.rows = rows;
  counter.size = counter.sum = node.size;
  counter.unit = 1;
  if (WEIGHTED) roundCounter(counter, node, wanted, budget);
  if (CELL == 1) counter.builder = makeColumnBuilder(node.set, counter.size);
  return counter;
}

function roundCounter(counter: CollisionCounter, node: Node, wanted: i32, budget: i32): void {
  const set = node.set;
  const spare = wanted / TAIL_DIVISOR;
  while (counter.size > 1 && counter.tail + weightAt(set, counter.size - 1) <= spare) {
    counter.tail += weightAt(set, --counter.size);
  }
  // A short tail saves less time than it takes to count the surviving guesses again exactly.
  if (counter.size * 4 > node.size * 3) {
    counter.size = node.size;
    counter.tail = 0;
  }
  // Any weight above the budget rules a guess out, so the units need not go higher.
  counter.unit = (min(weightAt(set, 0), max(budget, 0) + 1) + 254) / 255;
  counter.weights = allocateZeroed(counter.size + 15);
  counter.sum = roundWeights(set, counter.size, counter.unit, 255, counter.weights);
}

/** Sets the flags of four patterns, last first. */
function flag(to: v128, patterns: v128, weights: u32, weighted: bool): void {
  const cells = i32x4.add(to, patterns);
  store<u8>(i32x4.extract_lane(cells, 3), weighted ? weights >> 24 : 1);
  store<u8>(i32x4.extract_lane(cells, 2), weighted ? weights >> 16 : 1);
  store<u8>(i32x4.extract_lane(cells, 1), weighted ? weights >> 8 : 1);
  store<u8>(i32x4.extract_lane(cells, 0), weighted ? weights : 1);
}

/** Flags the lightest first, so that each flag ends up with the weight of its heaviest word. */
function flagPatterns(counter: CollisionCounter, word: i32, weighted: bool): void {
  const builder = counter.builder;
  const a = valuesOf(inline.always(termAt(builder, word, 0)));
  const b = valuesOf(inline.always(termAt(builder, word, 1)));
  const c = valuesOf(inline.always(termAt(builder, word, 2)));
  const d = valuesOf(inline.always(termAt(builder, word, 3)));
  const e = valuesOf(inline.always(termAt(builder, word, 4)));
  const to = i32x4.splat(flags);
  const weights = counter.weights;
  for (let i = builder.bytes - 16; i >= 0; i -= 16) {
    const sum = inline.always(sumAt(a, b, c, d, e, i));
    const own = weighted ? v128.load(weights + i) : sum;
    const high = i16x8.extend_high_i8x16_u(sum);
    const low = i16x8.extend_low_i8x16_u(sum);
    inline.always(flag(to, i32x4.extend_high_i16x8_u(high), i32x4.extract_lane(own, 3), weighted));
    inline.always(flag(to, i32x4.extend_low_i16x8_u(high), i32x4.extract_lane(own, 2), weighted));
    inline.always(flag(to, i32x4.extend_high_i16x8_u(low), i32x4.extract_lane(own, 1), weighted));
    inline.always(flag(to, i32x4.extend_low_i16x8_u(low), i32x4.extract_lane(own, 0), weighted));
  }
}

/** Sums and clears the flags. */
function takeFlags(weighted: bool): i32 {
  const zero = i32x4(0, 0, 0, 0);
  let sum = zero;
  for (let from = flags, end = from + 256; from < end; from += 64) {
    const a = v128.load(from);
    const b = v128.load(from, 16);
    const c = v128.load(from, 32);
    const d = v128.load(from, 48);
    sum = i16x8.add(sum, weighted ? sumBytes(a, b, c, d) : sumOnes(a, b, c, d));
    v128.store(from, zero);
    v128.store(from, zero, 16);
    v128.store(from, zero, 32);
    v128.store(from, zero, 48);
  }
  // No more than 243 flags are set, so the lanes add up without a carry.
  const halves = <u64>(i64x2.extract_lane(sum, 0) + i64x2.extract_lane(sum, 1));
  return weighted
    ? <i32>((halves * (<u64>-1 / 0xffff)) >> 48)
    : <i32>((halves * (<u64>-1 / 0xff)) >> 56);
}

function sumOnes(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.add(i8x16.add(a, b), i8x16.add(c, d));
}

function sumBytes(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(
    i16x8.add(i16x8.extadd_pairwise_i8x16_u(a), i16x8.extadd_pairwise_i8x16_u(b)),
    i16x8.add(i16x8.extadd_pairwise_i8x16_u(c), i16x8.extadd_pairwise_i8x16_u(d)),
  );
}

function countByFlags(counter: CollisionCounter, word: i32, weighted: bool): i32 {
  inline.always(flagPatterns(counter, word, weighted));
  return (counter.sum - inline.always(takeFlags(weighted))) * counter.unit;
}

/** As `collisionsIn`, but quicker for a large set. */
export function collisionsOf(counter: CollisionCounter, word: i32, column: i32, budget: i32): i32 {
  if (CELL == 1) {
    if (!WEIGHTED) return inline.always(countByFlags(counter, word, false));
    const collisions = inline.always(countByFlags(counter, word, true));
    if (collisions > budget || (counter.unit == 1 && counter.tail == 0)) return collisions;
  }
  return collisionsIn(counter.node, counter.rows, column, budget);
}
