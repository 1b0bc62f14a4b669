// Splits a position into a guess's buckets.
import { NEVER, weightBound } from "./bounds";
import { CELL, cellAt, setCell } from "./cells";
import { PATTERNS, TABLE, TABLE_STRIDE } from "./host";
import { makeNode, Node, nodeAt } from "./node";
import { allocate, allocateZeroed, at, create, put } from "./stack";
import { rowOf } from "./table";
import { weightAt, weightOf } from "./weights";
import { member } from "./words";

@unmanaged
export class Split {
  /** A lower bound: the guess's own cost, plus each bucket's `weightBound`. */
  total: i32;
  /** The guesses needed at worst, leaving out the open buckets. */
  depth: i32;
  /** The buckets of three or more, smallest first. Smaller ones are settled by their size. */
  open: usize;
  count: i32;
  /** The guess's pattern for each candidate. */
  patterns: usize;
  /** A bucket that outweighs so many of its heaviest word has a fair bound without a scan. */
  huge: i32;
}

/** For each pattern, a count and later where its next member goes. All are zero between uses. */
const cursors = allocateZeroed(PATTERNS << 2);

export function bucketAt(split: Split, i: i32): Node {
  return nodeAt(split.open, i);
}

export function isHuge(split: Split, bucket: Node): bool {
  return bucket.weight / weightAt(bucket.set, 0) > split.huge;
}

export function insertBySize(split: Split, node: Node): void {
  let i = split.count++;
  for (; i > 0 && bucketAt(split, i - 1).size > node.size; i--) {
    put(split.open, i, at(split.open, i - 1));
  }
  put(split.open, i, changetype<i32>(node));
}

function patternAt(node: Node, i: i32, guess: i32): i32 {
  return cellAt(rowOf(member(node.set, i)), guess);
}

export function largestBucket(node: Node, guess: i32): i32 {
  let largest = 0;
  for (let i = 0; i < node.size; i++) {
    const pattern = patternAt(node, i, guess);
    put(cursors, pattern, at(cursors, pattern) + 1);
    largest = max(largest, at(cursors, pattern));
  }
  for (let i = 0; i < node.size; i++) put(cursors, patternAt(node, i, guess), 0);
  return largest;
}

/** A bit for each of up to 32 candidates that is not in the guess's largest bucket. */
export function outsideLargest(node: Node, guess: i32): i32 {
  let largest = 0;
  for (let i = 0; i < node.size; i++) {
    const pattern = patternAt(node, i, guess);
    const bucket = at(cursors, pattern) | (1 << i);
    put(cursors, pattern, bucket);
    if (popcnt(bucket) > popcnt(largest)) largest = bucket;
  }
  for (let i = 0; i < node.size; i++) put(cursors, patternAt(node, i, guess), 0);
  return ~largest & (<i32>((<u32>-1) >> (32 - node.size)));
}

/** The bucket that holds this answer. */
export function bucketOf(node: Node, guess: i32, answer: i32): Node {
  const pattern = cellAt(rowOf(answer), guess);
  const set = allocate((node.size << 1) + 8);
  let size = 0;
  for (let i = 0; i < node.size; i++) {
    store<u16>(set + (size << 1), member(node.set, i));
    size += i32(patternAt(node, i, guess) == pattern);
  }
  return makeNode(set, size, node.turns - 1);
}

/** Reads the guess's patterns in a loop of their own, so that the cache misses overlap. */
export function readPatterns(set: usize, size: i32, guess: i32): usize {
  const table = TABLE;
  const stride = TABLE_STRIDE;
  const patterns = allocate(size * CELL);
  for (let i = 0; i < size; i++) {
    setCell(patterns, i, cellAt(table + member(set, i) * stride, guess));
  }
  return patterns;
}

/**
 * Copies a set into `sets` bucket by bucket, and lists the buckets' patterns in `distinct`, which
 * needs room for one more. Returns their number. `takeEnd` must follow for each.
 */
function sortByPattern(set: usize, size: i32, patterns: usize, sets: usize, distinct: usize): i32 {
  const counts = cursors;
  let buckets = 0;
  for (let i = 0; i < size; i++) {
    const pattern = cellAt(patterns, i);
    const count = at(counts, pattern);
    put(counts, pattern, count + 1);
    put(distinct, buckets, pattern);
    buckets += i32(count == 0);
  }

  let next = sets;
  for (let i = 0; i < buckets; i++) {
    const pattern = at(distinct, i);
    const count = at(counts, pattern);
    put(counts, pattern, <i32>next);
    next += count << 1;
  }
  for (let i = 0; i < size; i++) {
    const pattern = cellAt(patterns, i);
    const to = at(counts, pattern);
    store<u16>(to, member(set, i));
    put(counts, pattern, to + 2);
  }
  return buckets;
}

/** The address at which a pattern's bucket ends. */
function takeEnd(pattern: i32): usize {
  const end = at(cursors, pattern);
  put(cursors, pattern, 0);
  return end;
}

/** As `sortByPattern`, but lists the addresses at which the buckets end. */
export function sortIntoBuckets(
  set: usize,
  size: i32,
  patterns: usize,
  sets: usize,
  ends: usize,
): i32 {
  const buckets = inline.always(sortByPattern(set, size, patterns, sets, ends));
  for (let i = 0; i < buckets; i++) put(ends, i, <i32>takeEnd(at(ends, i)));
  return buckets;
}

/** Has no bucket yet, but room for those of so many candidates. */
export function makeSplit(size: i32): Split {
  const split = create<Split>();
  split.huge = PATTERNS;
  split.open = allocate((size / 3) << 2);
  return split;
}

/** `built` is the address of the guess's patterns if they are already built, or else 0. */
export function splitBy(node: Node, guess: i32, built: usize = 0): Split {
  const size = node.size;
  const set = node.set;
  const split = makeSplit(size);
  const patterns = built ? built : readPatterns(set, size, guess);
  const distinct = allocate((size + 1) << 2);
  const sets = allocate((size << 1) + 8);
  const buckets = inline.always(sortByPattern(set, size, patterns, sets, distinct));

  let total = node.weight; // Every candidate pays for the guess.
  let depth = 1;
  let next = sets;
  for (let i = 0; i < buckets; i++) {
    const pattern = at(distinct, i);
    const bucket = next;
    next = takeEnd(pattern);
    if (pattern == PATTERNS - 1) continue;
    const count = i32(next - bucket) >> 1;
    total += weightBound(weightOf(bucket, count), weightAt(bucket, 0));
    depth = max(depth, 1 + min(count, 2));
    if (count > 2) insertBySize(split, makeNode(bucket, count, node.turns - 1));
  }

  split.total = depth > node.turns ? NEVER : total;
  split.depth = depth;
  split.patterns = patterns;
  return split;
}
