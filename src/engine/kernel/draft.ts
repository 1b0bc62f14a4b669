// A draft is a strategy found greedily: each position takes the most promising guess that always
// wins. Every guess is tried until one does, so a draft that fails proves that the position is
// lost.
import { NEVER, plus } from "./bounds";
import { Columns, columnsAt } from "./columns";
import { ANSWERS } from "./host";
import { remember } from "./memo";
import { isSettled, Node, offer } from "./node";
import { applyCheapBounds, findOnePlyBound } from "./node-bounds";
import { coreOf, isRefuted } from "./refutations";
import { play, unplay } from "./rules";
import { columnsToTry, countNode, deepest, isKept, listGuesses } from "./search";
import { lacksCover } from "./set-cover";
import { bucketAt, Split, splitBy } from "./split";
import { allocateZeroed, at, create, mark, put, release } from "./stack";
import { isTrapped, learnRefutation, noteLostBucket } from "./trap-search";
import { keepTrap, TrapList } from "./trap-store";
import { member } from "./words";

/** The history heuristic: how often each answer was in a lost position. Small ones count most. */
const history = allocateZeroed(ANSWERS << 2);

function addHistory(node: Node): void {
  for (let i = 0; i < node.size; i++) {
    const cell = history + (member(node.set, i) << 2);
    store<f32>(cell, load<f32>(cell) + 1 / <f32>node.size);
  }
}

/**
 * Moves the bucket that is likeliest to be lost to the end, where it is tried first. The same
 * family of look-alikes tends to defeat guess after guess.
 */
function moveSuspectLast(split: Split): void {
  let suspect = split.count - 1;
  let most: f32 = 0;
  for (let i = 0; i < split.count; i++) {
    const bucket = bucketAt(split, i);
    if (bucket.upper < NEVER) continue;
    let sum: f32 = 0;
    for (let j = 0; j < bucket.size; j++) sum += load<f32>(history + (member(bucket.set, j) << 2));
    if (sum > most) {
      most = sum;
      suspect = i;
    }
  }
  if (suspect == split.count - 1) return;
  const moved = at(split.open, suspect);
  for (let i = suspect + 1; i < split.count; i++) put(split.open, i - 1, at(split.open, i));
  put(split.open, split.count - 1, moved);
}

/** Offers the node a drafted strategy that starts with this guess. */
export function draftGuess(node: Node, columns: Columns, guess: i32): void {
  countNode();
  const marked = mark();
  const split = splitBy(node, guess);
  let total = split.total;
  play(guess);
  for (let i = split.count - 1; i >= 0 && total < node.upper; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    applyCheapBounds(bucket);
    total = plus(total, bucket.lower);
  }
  for (let i = 0; i < split.count && total < NEVER && node.upper == NEVER; i++) {
    if (isTrapped(bucketAt(split, i), columns)) total = NEVER;
  }
  if (total < node.upper) moveSuspectLast(split);
  for (let i = split.count - 1; i >= 0 && total < node.upper; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    draft(bucket, columns);
    total = plus(total, bucket.upper);
  }
  unplay();
  noteLostBucket(split);
  if (total < node.upper) offer(node, total, deepest(split), guess);
  release(marked);
}

/** Finds any strategy at all, or settles the node as NEVER. */
function findAny(node: Node, legal: Columns): void {
  const first = node.guess;
  draftGuess(node, legal, first);
  if (node.upper < NEVER) return;
  const refutations = create<TrapList>();
  // With two turns left most guesses are not even listed, so no trap is known for them.
  let allRefuted = node.turns > 2 && learnRefutation(refutations, node, legal, first);
  const list = listGuesses(node, legal, NEVER);
  const columns = columnsToTry(node, legal, list.count);
  if (lacksCover(node, columns, list)) {
    node.lower = NEVER;
    keepTrap(node.set, node.size, node.turns);
    return;
  }
  for (let i = 0; i < list.count; i++) {
    const guess = at(list.words, i);
    if (guess == first || !isKept(node, columns, guess) || isRefuted(refutations, guess)) continue;
    draftGuess(node, columns, guess);
    if (node.upper < NEVER) return;
    if (!learnRefutation(refutations, node, columns, guess)) allRefuted = false;
  }
  node.lower = NEVER;
  if (!allRefuted) return;
  const core = coreOf(refutations, node);
  keepTrap(core.set, core.size, node.turns);
}

/** Gives the node an upper bound, or settles it as NEVER. Call `applyCheapBounds` first. */
export function draft(node: Node, parent: Columns): void {
  if (isSettled(node) || node.upper < NEVER) return;
  if (node.onePlyBound == 0) findOnePlyBound(node, parent, NEVER);
  if (!isSettled(node) && node.upper == NEVER) {
    const marked = mark();
    findAny(node, columnsAt(node, parent));
    release(marked);
    remember(node);
  }
  if (node.upper == NEVER) addHistory(node);
}
