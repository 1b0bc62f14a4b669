// Branch and bound over guesses. A `limit` is a cutoff: a result below it is exact, and any other
// result means only "the limit or more".
import { beamWidth, NO_CAP, usesBeam } from "./beam";
import { boundOf, NEVER, savingFor, savingToBeat } from "./bounds";
import { CELL } from "./cells";
import { buildColumn, ColumnBuilder, makeColumnBuilder } from "./column-builder";
import { Columns, columnsAt, keepRows, MAX_PAIRWISE } from "./columns";
import { dropDominated } from "./dominance";
import { draft } from "./draft";
import { GuessList, makeGuessList, sortBySaving } from "./guess-list";
import { poll } from "./host";
import { recallUnder, remember } from "./memo";
import { isSettled, Node, offer, raise } from "./node";
import { applyCheapBounds, findOnePlyBound, limitWithin } from "./node-bounds";
import { isRefuted } from "./refutations";
import { constraintsOn, mode, NORMAL, play, playedCount, STRICT, unplay } from "./rules";
import { addWork, scanColumns } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { bucketAt, isHuge, Split, splitBy } from "./split";
import { at, create, mark, put, release } from "./stack";
import { boundBySupersets, usesSupersets } from "./supersets";
import { isTrapped, learnRefutation, lostAnswer, noteLostBucket } from "./trap-search";
import { TrapList } from "./trap-store";
import { hasBit, hasWord } from "./words";

/** Dropping dominated guesses pays once about this many remain to be tried. */
const MIN_GUESSES_FOR_DOMINANCE = 3000;
/** Hard mode has fewer legal guesses to go through. */
const MIN_GUESSES_FOR_DOMINANCE_HARD = 700;
/** A column builder pays once about this many guesses remain to be tried. */
const MIN_GUESSES_FOR_BUILDER = 40;
/** A column builder stays in memory while all below it is searched, so it must be small. */
const MAX_SIZE_FOR_BUILDER = 512;

/** The one-ply bound seldom helps in a bucket this small, so those go last. */
const MAX_SMALL_BUCKET = 10;
const MIN_CONSTRAINTS_TO_GO_FIRST = 3;
/** Smaller buckets are searched in full, not for a share, as the memo gains more from that. */
const MIN_SIZE_FOR_SHARE = 12;
const MIN_SIZE_FOR_SHARE_HARD = 64;
/** Any share costs a scan, so none is less than the weight of its bucket over this. */
const LEAST_SHARE_DIVISOR = 20;
/** With more turns than this, a search for traps seldom repays its cost. */
const MAX_TURNS_FOR_TRAPS = 3;

/** Guesses tried. */
export let nodes: u64 = 0;

/** The guesses needed at worst by the strategy that the last successful `tryGuess` found. */
export let lastDepth = 0;

export function countNode(): void {
  if ((++nodes & 31) == 0) poll();
}

export function deepest(split: Split): i32 {
  let depth = split.depth;
  for (let i = 0; i < split.count; i++) depth = max(depth, 1 + bucketAt(split, i).depth);
  return depth;
}

function addOnePlyBound(bucket: Node, columns: Columns, total: i32, limit: i32): i32 {
  if (isSettled(bucket) || bucket.onePlyBound != 0) return total;
  const others = total - bucket.lower;
  findOnePlyBound(bucket, columns, limit - others);
  return others + bucket.lower;
}

/**
 * Finds each bucket's one-ply bound, until the total reaches the limit. Middling buckets gain most
 * for the work, so they go first, then the huge ones, and then the small ones.
 */
function addOnePlyBounds(split: Split, columns: Columns, total: i32, limit: i32): i32 {
  const count = split.count;
  // Buckets with many constraints go before all of them, as they have few guesses to scan.
  for (let i = 0; i < count && total < limit && mode != NORMAL; i++) {
    const bucket = bucketAt(split, i);
    if (bucket.size > MAX_PAIRWISE) break;
    if (popcnt(constraintsOn(bucket.set)) < MIN_CONSTRAINTS_TO_GO_FIRST) continue;
    total = addOnePlyBound(bucket, columns, total, limit);
  }
  let huge = count;
  while (huge > 0 && isHuge(split, bucketAt(split, huge - 1))) huge--;
  let small = huge;
  while (small > 0 && bucketAt(split, small - 1).size > MAX_SMALL_BUCKET) small--;
  for (let j = 0; j < count && total < limit; j++) {
    const i = j < huge - small ? huge - 1 - j : j < count - small ? small + j : count - 1 - j;
    total = addOnePlyBound(bucketAt(split, i), columns, total, limit);
  }
  return total;
}

/**
 * Shares out the gap between the total and the limit by weight, and searches each bucket only until
 * its bound has risen by its share. What one bucket can't supply passes to the larger ones.
 */
function proveShares(split: Split, columns: Columns, total: i32, limit: i32): i32 {
  const least = mode == NORMAL ? MIN_SIZE_FOR_SHARE : MIN_SIZE_FOR_SHARE_HARD;
  let open = 0;
  for (let i = 0; i < split.count; i++) {
    if (!isSettled(bucketAt(split, i))) open += bucketAt(split, i).weight;
  }
  for (let i = 0; i < split.count && total < limit; i++) {
    const bucket = bucketAt(split, i);
    if (isSettled(bucket)) continue;
    const lacking = limit - total;
    const even = <i32>((<i64>lacking * bucket.weight + open - 1) / open);
    // Hard mode's small buckets have the most to give, as few guesses are legal there.
    const share = min(
      lacking,
      mode == NORMAL ? max(even, bucket.weight / LEAST_SHARE_DIVISOR) : even + (even >> 1),
    );
    open -= bucket.weight;
    total -= bucket.lower;
    prove(bucket, columns, bucket.lower + (bucket.size < least ? lacking : share));
    total += bucket.lower;
  }
  return total;
}

/**
 * Sums the buckets' lower bounds, raising them in ever dearer stages until they reach the limit.
 * `most` is an upper bound on what any guess saves in the parent position.
 */
export function sumBuckets(split: Split, columns: Columns, most: i32, limit: i32): i32 {
  const count = split.count;
  let total = split.total;

  // 1. No guess saves more in a bucket than the best guess saved in the parent.
  for (let i = count - 1; i >= 0 && bucketAt(split, i).weight > most; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    raise(bucket, boundOf(bucket.weight, most));
    total += bucket.lower;
  }

  // 2. The candidates alone, and the memo.
  for (let i = count - 1; i >= 0 && total < limit; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    applyCheapBounds(bucket);
    // A report searches the openers in both modes. Deeper down, the modes share few positions.
    if (playedCount == 1 && !isSettled(bucket)) recallUnder(bucket, 0, NORMAL);
    total += bucket.lower;
  }

  // 3. The one-ply bound of each.
  total = addOnePlyBounds(split, columns, total, limit);

  // 4. Traps. One lost family shows at once what a search would take long to prove.
  for (let i = 0; i < count && total < limit && mode != NORMAL; i++) {
    if (isTrapped(bucketAt(split, i), columns)) total = NEVER;
  }

  // 5. A search of each for only its share of the gap, as the last part of a bound costs most.
  if (limit < NEVER) total = proveShares(split, columns, total, limit);

  // 6. A full search of each, with what the others leave of the limit.
  for (let i = 0; i < count && total < limit; i++) {
    const bucket = bucketAt(split, i);
    if (isSettled(bucket)) continue;
    total -= bucket.lower;
    prove(bucket, columns, limit == NEVER ? NEVER : limit - total);
    total += bucket.lower;
  }
  return min(total, NEVER);
}

/** The least total that starts with this guess. The columns must be legal for the node. */
export function tryGuess(
  node: Node,
  columns: Columns,
  guess: i32,
  limit: i32,
  built: usize = 0,
): i32 {
  countNode();
  const marked = mark();
  const split = splitBy(node, guess, built);
  if (usesSupersets(node, limit)) boundBySupersets(node, columns, guess, split, limit);
  let total = split.total;
  if (total < limit) {
    play(guess);
    total = sumBuckets(split, columns, savingFor(node.weight, node.onePlyBound), limit);
    unplay();
    if (total < limit) lastDepth = deepest(split);
  }
  noteLostBucket(split);
  release(marked);
  return total;
}

/** The guesses whose bound is below the limit, most promising first. */
export function listGuesses(node: Node, columns: Columns, limit: i32): GuessList {
  const least = savingToBeat(node.weight, limitWithin(node, limit));
  const list = makeGuessList(node, columns.count + node.size, least);
  const marked = mark();
  scanCandidates(node, list);
  const candidates = list.count;
  scanColumns(node, columns, list);
  release(marked);
  // A candidate that is also among the columns has been listed twice.
  let count = candidates;
  for (let i = candidates; i < list.count; i++) {
    if (hasWord(node.set, node.size, at(list.words, i))) continue;
    put(list.words, count, at(list.words, i));
    put(list.savings, count++, at(list.savings, i));
  }
  list.count = count;
  // For sorting the list, and going through it.
  addWork(<u64>count * 1024);
  return sortBySaving(list);
}

/** Whether dropping dominated guesses is sound, and likely to drop enough. */
export function mayDropDominated(columns: Columns, size: i32): bool {
  return mode != STRICT && size * 4 < columns.prunedAt * 3;
}

/** The columns with which to try so many guesses: without the dominated ones, if that pays. */
export function columnsToTry(node: Node, legal: Columns, guesses: i32): Columns {
  const fewest = mode == NORMAL ? MIN_GUESSES_FOR_DOMINANCE : MIN_GUESSES_FOR_DOMINANCE_HARD;
  if (guesses < fewest || !mayDropDominated(legal, node.size)) return legal;
  const columns = dropDominated(legal, node.set, node.size, 0);
  // In hard mode, few positions below have the same legal guesses, and so could share the rows.
  if (mode == NORMAL || node.size <= MAX_PAIRWISE) keepRows(columns, node.set, node.size);
  return columns;
}

/** A column builder with which to try so many guesses, if it would be quicker than the table. */
function builderFor(node: Node, guesses: i32): ColumnBuilder | null {
  if (CELL != 1 || guesses < MIN_GUESSES_FOR_BUILDER || node.size <= MAX_PAIRWISE) return null;
  return node.size <= MAX_SIZE_FOR_BUILDER ? makeColumnBuilder(node.set, node.size) : null;
}

/** Whether a listed word is still to be tried: it is among the columns, or is a candidate. */
export function isKept(node: Node, columns: Columns, word: i32): bool {
  return hasBit(columns.bits, word) || hasWord(node.set, node.size, word);
}

/** Tries a guess, and offers its strategy to the node if that beats the limit. */
export function attempt(node: Node, columns: Columns, guess: i32, limit: i32, built: usize): void {
  const cut = min(limit, node.upper);
  const total = tryGuess(node, columns, guess, cut, built);
  if (total < cut) offer(node, total, lastDepth, guess);
}

/** Settles a node that has its one-ply bound, or raises its lower bound to the limit. */
export function prove(node: Node, parent: Columns, limit: i32): void {
  // Nothing can be pruned without an upper bound. A draft gives one, or is the quickest way to
  // learn that no strategy exists.
  if (min(limit, node.upper) == NEVER) draft(node, parent);
  if (isSettled(node)) return;

  const marked = mark();
  const legal = columnsAt(node, parent);
  // The most promising guess often meets the bound, and always shortens the list.
  const first = node.guess;
  attempt(node, legal, first, limit, 0);
  // If that guess left a lost bucket, the node may be lost too, which a draft shows sooner.
  if (lostAnswer >= 0 && node.turns <= MAX_TURNS_FOR_TRAPS) draft(node, legal);
  if (!isSettled(node)) {
    const refutations = create<TrapList>();
    const list = listGuesses(node, legal, min(limit, node.upper));
    const columns = columnsToTry(node, legal, list.count);
    const builder = builderFor(node, list.count);
    let left = usesBeam(node) ? beamWidth : NO_CAP;
    for (let i = 0; i < list.count && left > 0 && !isSettled(node); i++) {
      if (boundOf(node.weight, at(list.savings, i)) >= min(limit, node.upper)) break;
      const guess = at(list.words, i);
      if (guess == first || !isKept(node, columns, guess)) continue;
      if (isRefuted(refutations, guess)) continue;
      // The builder allocates as it goes, so it must run before `tryGuess` marks the stack.
      attempt(
        node,
        columns,
        guess,
        limit,
        builder ? buildColumn(builder, guess, builder.bytes) : 0,
      );
      if (!learnRefutation(refutations, node, columns, guess)) left--;
    }
  }
  raise(node, min(limit, node.upper));
  release(marked);
  remember(node);
}
