// No guess saves more in a bucket than it does in a set that holds the bucket. A large bucket is
// little smaller than it would be without its guess's rarest grey tiles, and many guesses have that
// superset in common. So one scan of it, kept in the memo, bounds a bucket of each.
import { boundOf, NEVER, savingFor } from "./bounds";
import { CELL } from "./cells";
import { Columns } from "./columns";
import { LENGTH } from "./host";
import { recall, remember } from "./memo";
import { makeNode, Node, raise } from "./node";
import { findOnePlyBound } from "./node-bounds";
import { mode, NORMAL } from "./rules";
import { addWork } from "./scan";
import { bucketAt, isHuge, Split } from "./split";
import { allocate, allocateZeroed, at, increase, mark, put, release } from "./stack";
import { rowOf } from "./table";
import { weightAt } from "./weights";
import { member } from "./words";

/** Only in so large a position do enough guesses share their supersets. */
const MIN_POSITION = 1000;
/** The least bucket that gets one, in multiples of its heaviest word. */
const MIN_BUCKET = 50;
/** How much heavier than its bucket a superset may be. */
const MAX_GROWTH = 2.5;

/** For each one-byte pattern, its colours in two bits a tile. */
const colours = allocate(243 << 2);
put(colours, 0, 0);
for (let pattern = 1; pattern < 243; pattern++) {
  put(colours, pattern, (at(colours, pattern / 3) << 2) | (pattern % 3));
}

/** With few turns left, a scan may end without finding the greatest saving. */
export function usesSupersets(node: Node, limit: i32): bool {
  return (
    CELL == 1 && mode == NORMAL && node.size >= MIN_POSITION && node.turns > 3 && limit < NEVER
  );
}

/** The weight of the patterns that have these colours in the masked bits. */
function weightWith(weights: usize, mask: i32, wanted: i32): i32 {
  let weight = 0;
  for (let pattern = 0; pattern < 243; pattern++) {
    weight += select<i32>(at(weights, pattern), 0, (at(colours, pattern) & mask) == wanted);
  }
  return weight;
}

/** Stops looking at the bucket's grey tiles, rarest letter first, while that adds little. */
function maskFor(bucket: Node, weights: usize, own: i32): i32 {
  let mask = -1;
  while (true) {
    let rarest = 0;
    for (let i = 0, most = -1; i < LENGTH; i++) {
      const tile = 3 << (2 * i);
      const greys = mask & tile && !(own & tile) ? weightWith(weights, tile, 0) : -1;
      if (greys <= most) continue;
      most = greys;
      rarest = tile;
    }
    if (rarest == 0 || weightWith(weights, mask ^ rarest, own) > MAX_GROWTH * bucket.weight)
      return mask;
    mask ^= rarest;
  }
}

function supersetOf(node: Node, patterns: usize, mask: i32, own: i32): Node {
  const set = allocate((node.size << 1) + 8);
  let size = 0;
  for (let i = 0; i < node.size; i++) {
    store<u16>(set + (size << 1), member(node.set, i));
    size += i32((at(colours, load<u8>(patterns + i)) & mask) == own);
  }
  addWork(<u64>node.size * 32);
  return makeNode(set, size, node.turns - 1);
}

/** Raises the bounds of the large buckets, largest first, until their total reaches the limit. */
export function boundBySupersets(
  node: Node,
  columns: Columns,
  guess: i32,
  split: Split,
  limit: i32,
): void {
  const marked = mark();
  split.huge = MIN_BUCKET;
  const weights = allocateZeroed(243 << 2);
  for (let i = 0; i < node.size; i++)
    increase(weights, load<u8>(split.patterns + i), weightAt(node.set, i));
  for (let i = split.count - 1; i >= 0 && split.total < limit; i--) {
    const bucket = bucketAt(split, i);
    if (!isHuge(split, bucket)) break;
    split.total -= bucket.lower;
    recall(bucket);
    if (bucket.onePlyBound == 0) {
      const own = at(colours, load<u8>(rowOf(member(bucket.set, 0)) + guess));
      const superset = supersetOf(node, split.patterns, maskFor(bucket, weights, own), own);
      recall(superset);
      if (superset.onePlyBound == 0) findOnePlyBound(superset, columns, NEVER);
      raise(bucket, boundOf(bucket.weight, savingFor(superset.weight, superset.onePlyBound)));
      remember(bucket);
    }
    split.total += bucket.lower;
  }
  release(marked);
}
