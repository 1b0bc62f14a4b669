// A fixed opening: words that are played in order whatever their colours, until one wins.
import { leastLoss } from "./best-try";
import { NEVER, plus, weightBound } from "./bounds";
import { Columns } from "./columns";
import { draft } from "./draft";
import { makeNode, Node, nodeAt } from "./node";
import { applyCheapBounds } from "./node-bounds";
import { play } from "./rules";
import { addWork } from "./scan";
import { deepest, sumBuckets } from "./search";
import { insertBySize, makeSplit, readPatterns, sortIntoBuckets } from "./split";
import { allocate, at, create, put } from "./stack";
import { logsOf, weightAt, weightOf } from "./weights";
import { wordAt } from "./words";

/** The host writes its words here, four at most. */
export const opening = allocate(4 << 2);

/** The buckets that an opening leaves, one after another in memory. */
@unmanaged
export class Buckets {
  count: i32;
  /** The address at which each starts, and then the address at which the last ends. */
  starts: usize;
}

export function setOf(buckets: Buckets, i: i32): usize {
  return at(buckets.starts, i);
}

export function sizeOf(buckets: Buckets, i: i32): i32 {
  return (at(buckets.starts, i + 1) - at(buckets.starts, i)) >> 1;
}

function makeBuckets(sets: usize, size: i32): Buckets {
  const buckets = create<Buckets>();
  buckets.starts = allocate((size + 2) << 2);
  put(buckets.starts, 0, <i32>sets);
  return buckets;
}

/** The buckets after the first `fixed` words of the opening. */
export function bucketsAfter(node: Node, fixed: i32): Buckets {
  const size = node.size;
  let buckets = makeBuckets(node.set, 0);
  put(buckets.starts, ++buckets.count, <i32>node.set + (size << 1));
  for (let turn = 0; turn < fixed; turn++) {
    const finer = makeBuckets(allocate((size << 1) + 8), size);
    for (let i = 0; i < buckets.count; i++) {
      const set = setOf(buckets, i);
      const count = sizeOf(buckets, i);
      const patterns = readPatterns(set, count, at(opening, turn));
      const ends = finer.starts + ((finer.count + 1) << 2);
      finer.count += sortIntoBuckets(set, count, patterns, setOf(finer, finer.count), ends);
    }
    buckets = finer;
  }
  addWork(<u64>size * fixed * 512);
  return buckets;
}

/** Three doubles: Σ `logsOf` the buckets' weights, their number, and the size of the largest. */
export function scoreOpening(node: Node, fixed: i32): usize {
  const buckets = bucketsAfter(node, fixed);
  let logs: i64 = 0;
  let largest = 0;
  for (let i = 0; i < buckets.count; i++) {
    logs += logsOf(weightOf(setOf(buckets, i), sizeOf(buckets, i)));
    largest = max(largest, sizeOf(buckets, i));
  }
  const out = allocate(24);
  store<f64>(out, <f64>logs);
  store<f64>(out, <f64>buckets.count, 8);
  store<f64>(out, <f64>largest, 16);
  return out;
}

/** The positions in which an opening leaves the games that it doesn't win. */
@unmanaged
export class Remainder {
  count: i32;
  nodes: usize;
  /** What the opening's own guesses total. */
  spent: i32;
  /** The last turn on which it wins a game, and the weight of those that it wins too late. */
  depth: i32;
  late: i32;
}

/** The turn on which the opening plays a word, or 0. */
function turnOf(word: i32, fixed: i32): i32 {
  for (let i = 0; i < fixed; i++) if (at(opening, i) == word) return i + 1;
  return 0;
}

/** This also plays the words, for hard mode. The next call to the kernel takes them back. */
export function remainderOf(node: Node, fixed: i32): Remainder {
  const buckets = bucketsAfter(node, fixed);
  const remainder = create<Remainder>();
  remainder.nodes = allocate(buckets.count << 2);
  for (let i = 0; i < buckets.count; i++) {
    const bucket = makeNode(setOf(buckets, i), sizeOf(buckets, i), max(0, node.turns - fixed));
    // A candidate that is played is alone in its bucket.
    const won = turnOf(wordAt(bucket.set, 0), fixed);
    remainder.spent += bucket.weight * (won ? won : fixed);
    remainder.depth = max(remainder.depth, won);
    if (won > node.turns) remainder.late += bucket.weight;
    if (!won) put(remainder.nodes, remainder.count++, changetype<i32>(bucket));
  }
  for (let i = 0; i < fixed; i++) play(at(opening, i));
  return remainder;
}

/** The least total after the opening, or else the limit or more. Sets the node's depth. */
export function tryOpening(node: Node, columns: Columns, fixed: i32, limit: i32): i32 {
  const remainder = remainderOf(node, fixed);
  const split = makeSplit(node.size);
  let total = remainder.spent;
  for (let i = 0; i < remainder.count; i++) {
    const bucket = nodeAt(remainder.nodes, i);
    total += weightBound(bucket.weight, weightAt(bucket.set, 0));
    split.depth = max(split.depth, 1 + min(bucket.size, 2));
    if (bucket.size > 2) insertBySize(split, bucket);
  }
  // A split counts its depth as if the opening were one guess.
  const least = remainder.count > 0 ? fixed - 1 + split.depth : remainder.depth;
  if (least > node.turns) return NEVER;
  if (total >= limit) return total;
  split.total = total;
  total = sumBuckets(split, columns, node.weight, limit);
  node.depth = max(least, split.count > 0 ? fixed - 1 + deepest(split) : 0);
  return total;
}

/** The total of some strategy that starts with the opening, or NEVER if none always wins. */
export function draftOpening(node: Node, columns: Columns, fixed: i32): i32 {
  const remainder = remainderOf(node, fixed);
  let total = remainder.late > 0 ? NEVER : remainder.spent;
  node.depth = remainder.depth;
  for (let i = 0; i < remainder.count && total < NEVER; i++) {
    const bucket = nodeAt(remainder.nodes, i);
    applyCheapBounds(bucket);
    draft(bucket, columns);
    total = plus(total, bucket.upper);
    node.depth = max(node.depth, fixed + bucket.depth);
  }
  return min(total, NEVER);
}

/** The least weight that is lost after the opening, by a beam search of this width. */
export function lostAfterOpening(node: Node, columns: Columns, fixed: i32, width: i32): i32 {
  const remainder = remainderOf(node, fixed);
  let lost = remainder.late;
  for (let i = 0; i < remainder.count; i++) {
    const bucket = nodeAt(remainder.nodes, i);
    lost += bucket.turns == 0 ? bucket.weight : leastLoss(bucket, columns, width).upper;
  }
  return lost;
}
