// Counts one guess's collisions: the weight of the candidates that share a bucket with an earlier,
// and so heavier, one. They come off its saving. Candidates with weights 5, 3, 2, 1 and patterns 7,
// 7, 2, 7 have collisions of 3 + 1, which leaves a saving of 11 − 4.
//
// A `budget` is the most collisions that a guess can have and still be of interest.
import { CELL, cellAt } from "./cells";
import { buildColumn, ColumnBuilder } from "./column-builder";
import { PATTERNS, WEIGHTED, WEIGHTS } from "./host";
import { Node } from "./node";
import { allocateAligned, allocateZeroed, at, create, put } from "./stack";
import { tableRows } from "./table";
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

/** A first count skips the lightest words, while together they weigh at most the wanted saving over this. */
const TAIL_DIVISOR = 16;

/** Counts collisions with one-byte weights. It may understate them, but never overstates them. */
@unmanaged
export class CollisionCounter {
  node: Node;
  /** The address of each candidate's row of patterns. */
  rows: usize;
  builder: ColumnBuilder;
  unit: i32;
  /** The candidates' weights in multiples of `unit`, or 0 without weights. */
  weights: usize;
  sum: i32;
  /** The candidates of the first count, in whole vectors, and the sum of their weights. */
  head: i32;
  headSum: i32;
}

/** A counter for guesses that must save at least `wanted`. One-byte cells need a builder. */
export function makeCounter(
  node: Node,
  builder: ColumnBuilder | null,
  wanted: i32,
  budget: i32,
): CollisionCounter {
  const counter = create<CollisionCounter>();
  counter.node = node;
  counter.rows = tableRows(node.set, node.size);
  if (CELL != 1) return counter;
  counter.builder = changetype<ColumnBuilder>(builder);
  counter.sum = node.size;
  if (!WEIGHTED) return counter;
  // Any weight above the budget rules a guess out, so the units need not go higher.
  counter.unit = (min(weightAt(node.set, 0), max(budget, 0) + 1) + 254) / 255;
  counter.weights = allocateZeroed(node.size + 15);
  counter.sum = counter.headSum = roundWeights(
    node.set,
    node.size,
    counter.unit,
    255,
    counter.weights,
  );
  counter.head = counter.builder.bytes;
  const spare = wanted / TAIL_DIVISOR / counter.unit;
  for (let i = node.size - 1, sum = counter.sum; i > 0; i--) {
    sum -= load<u8>(counter.weights + i);
    if (counter.sum - sum > spare) break;
    if ((i & 15) != 0) continue;
    counter.head = i;
    counter.headSum = sum;
  }
  return counter;
}

/** Flags the lightest first, so that each flag ends up with the weight of its heaviest word. */
function flagPatterns(counter: CollisionCounter, word: i32, count: i32, weighted: bool): void {
  const builder = counter.builder;
  const column = inline.always(buildColumn(builder, word, count));
  const to = flags;
  for (let from = column + count, weights = counter.weights + count; from > column;) {
    from -= 8;
    weights -= 8;
    store<u8>(to + load<u8>(from, 7), weighted ? load<u8>(weights, 7) : 1);
    store<u8>(to + load<u8>(from, 6), weighted ? load<u8>(weights, 6) : 1);
    store<u8>(to + load<u8>(from, 5), weighted ? load<u8>(weights, 5) : 1);
    store<u8>(to + load<u8>(from, 4), weighted ? load<u8>(weights, 4) : 1);
    store<u8>(to + load<u8>(from, 3), weighted ? load<u8>(weights, 3) : 1);
    store<u8>(to + load<u8>(from, 2), weighted ? load<u8>(weights, 2) : 1);
    store<u8>(to + load<u8>(from, 1), weighted ? load<u8>(weights, 1) : 1);
    store<u8>(to + load<u8>(from, 0), weighted ? load<u8>(weights, 0) : 1);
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

/** What the guess saves among the first `count` candidates, in the counter's units. */
function savingAmong(counter: CollisionCounter, word: i32, count: i32, weighted: bool): i32 {
  inline.always(flagPatterns(counter, word, count, weighted));
  return inline.always(takeFlags(weighted));
}

/** As `collisionsIn`, but quicker for a large set. */
export function collisionsOf(counter: CollisionCounter, word: i32, budget: i32): i32 {
  if (CELL == 1) {
    const all = counter.builder.bytes;
    if (!WEIGHTED) return counter.sum - inline.always(savingAmong(counter, word, all, false));
    for (let count = counter.head, sum = counter.headSum; ; count = all, sum = counter.sum) {
      const collisions =
        (sum - inline.always(savingAmong(counter, word, count, true))) * counter.unit;
      if (collisions > budget || (count == all && counter.unit == 1)) return collisions;
      if (count == all) break;
    }
  }
  return collisionsIn(counter.node, counter.rows, word, budget);
}
