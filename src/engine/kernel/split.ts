// A guess's buckets, as positions.
import { costOfGuess, NEVER, weightBound } from "./bounds";
import { CELL, cellAt, setCell } from "./cells";
import { PATTERNS, TABLE, TABLE_STRIDE } from "./host";
import { makeNode, Node } from "./node";
import { allocate, allocateZeroed, at, put } from "./stack";
import { weightAt, weightOf } from "./weights";
import { member } from "./words";

@unmanaged
export class Split {
  /** The guess's own cost, and the least for each bucket by its weights. */
  total: i32;
  /** The guesses needed at worst, leaving out the open buckets. */
  depth: i32;
  /** The buckets of three or more, smallest first. Smaller ones are settled by their size. */
  open: usize;
  count: i32;
}

/** By pattern: first a count, then where the bucket's next member goes. Zero between uses. */
const cursors = allocateZeroed(PATTERNS << 2);

export function bucketAt(split: Split, i: i32): Node {
  return changetype<Node>(at(split.open, i));
}

function insertBySize(split: Split, node: Node): void {
  let i = split.count++;
  for (; i > 0 && bucketAt(split, i - 1).size > node.size; i--) {
    put(split.open, i, at(split.open, i - 1));
  }
  put(split.open, i, changetype<i32>(node));
}

function patternAt(node: Node, i: i32, guess: i32): i32 {
  return cellAt(TABLE + member(node.set, i) * TABLE_STRIDE, guess);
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
  const pattern = cellAt(TABLE + answer * TABLE_STRIDE, guess);
  const set = allocate((node.size << 1) + 8);
  let size = 0;
  for (let i = 0; i < node.size; i++) {
    store<u16>(set + (size << 1), member(node.set, i));
    size += i32(patternAt(node, i, guess) == pattern);
  }
  return makeNode(set, size, node.turns - 1);
}

/** Reads the guess's patterns in a loop of their own, so that the cache misses overlap. */
function readPatterns(node: Node, guess: i32): usize {
  const set = node.set;
  const table = TABLE;
  const stride = TABLE_STRIDE;
  const patterns = allocate(node.size * CELL);
  for (let i = 0, size = node.size; i < size; i++) {
    setCell(patterns, i, cellAt(table + member(set, i) * stride, guess));
  }
  return patterns;
}

/** `painted` has the guess's patterns, if they are at hand. */
export function splitBy(node: Node, guess: i32, painted: usize = 0): Split {
  const size = node.size;
  const set = node.set;
  const split = changetype<Split>(allocate(offsetof<Split>()));
  split.open = allocate((size / 3) << 2);
  split.count = 0;
  const patterns = painted ? painted : readPatterns(node, guess);
  const distinct = allocate((size + 1) << 2);
  const sets = allocate((size << 1) + 8);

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

  let total = costOfGuess(node.weight);
  let depth = 1;
  next = sets;
  for (let i = 0; i < buckets; i++) {
    const pattern = at(distinct, i);
    const bucket = next;
    next = at(counts, pattern);
    put(counts, pattern, 0);
    if (pattern == PATTERNS - 1) continue;
    const count = i32(next - bucket) >> 1;
    total += weightBound(weightOf(bucket, count), weightAt(bucket, 0));
    depth = max(depth, 1 + min(count, 2));
    if (count > 2) insertBySize(split, makeNode(bucket, count, node.turns - 1));
  }

  split.total = depth > node.turns ? NEVER : total;
  split.depth = depth;
  return split;
}
