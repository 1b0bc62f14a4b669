// Some strategy, quickly: each position takes the most promising guess that always wins. Every
// guess is tried until one does, so "none" from a draft is a proof.
import { NEVER, plus } from "./bounds";
import { lacksCover } from "./cover";
import { Frame, frameOf } from "./frame";
import { ANSWERS } from "./host";
import { remember } from "./memo";
import { isSettled, Node, offer } from "./node";
import { coreOf, isRefuted, makeRefutations } from "./refutations";
import { play, unplay } from "./rules";
import { countNode, deepest, frameFor, isLive, listGuesses } from "./search";
import { bucketAt, Split, splitBy } from "./split";
import { allocateZeroed, at, mark, put, release } from "./stack";
import { lookUp, survey } from "./survey";
import { explain, isTrapped, noteCulprit } from "./trapped";
import { keepTrap } from "./traps";
import { member } from "./words";

/** By answer, how often it was in a position that can't be won, small positions counting most. */
const blame = allocateZeroed(ANSWERS << 2);

function addBlame(node: Node): void {
  for (let i = 0; i < node.size; i++) {
    const cell = blame + (member(node.set, i) << 2);
    store<f32>(cell, load<f32>(cell) + 1 / <f32>node.size);
  }
}

/** Puts the most blamed bucket last. One family of look-alikes defeats guess after guess. */
function moveSuspectLast(split: Split): void {
  let suspect = split.count - 1;
  let most: f32 = 0;
  for (let i = 0; i < split.count; i++) {
    const bucket = bucketAt(split, i);
    if (bucket.upper < NEVER) continue;
    let sum: f32 = 0;
    for (let j = 0; j < bucket.size; j++) sum += load<f32>(blame + (member(bucket.set, j) << 2));
    if (sum > most) {
      most = sum;
      suspect = i;
    }
  }
  for (let i = suspect; i >= 0 && i < split.count - 1; i++) {
    const moved = at(split.open, i);
    put(split.open, i, at(split.open, i + 1));
    put(split.open, i + 1, moved);
  }
}

/** Offers the node a drafted strategy that starts with this guess. */
export function draftGuess(node: Node, frame: Frame, guess: i32): void {
  countNode();
  const marked = mark();
  const split = splitBy(node, guess);
  let total = split.total;
  play(guess);
  for (let i = split.count - 1; i >= 0 && total < node.upper; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    lookUp(bucket);
    total = plus(total, bucket.lower);
  }
  for (let i = 0; i < split.count && total < NEVER && node.upper == NEVER; i++) {
    if (isTrapped(bucketAt(split, i), frame)) total = NEVER;
  }
  if (total < node.upper) moveSuspectLast(split);
  for (let i = split.count - 1; i >= 0 && total < node.upper; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    draft(bucket, frame);
    total = plus(total, bucket.upper);
  }
  unplay();
  noteCulprit(split);
  if (total < node.upper) offer(node, total, deepest(split), guess);
  release(marked);
}

/** Finds any strategy at all, or settles the node as NEVER. */
function findAny(node: Node, legal: Frame): void {
  const first = node.guess;
  draftGuess(node, legal, first);
  if (node.upper < NEVER) return;
  const refutations = makeRefutations();
  // With two turns left most guesses are not even listed, so no trap is known for them.
  let explained = node.turns > 2 && explain(refutations, node, legal, first);
  const list = listGuesses(node, legal, NEVER);
  const frame = frameFor(node, legal, list.count);
  if (lacksCover(node, frame, list)) {
    node.lower = NEVER;
    keepTrap(node.set, node.size, node.turns);
    return;
  }
  for (let i = 0; i < list.count; i++) {
    const guess = at(list.words, i);
    if (guess == first || !isLive(node, frame, guess) || isRefuted(refutations, guess)) continue;
    draftGuess(node, frame, guess);
    if (node.upper < NEVER) return;
    if (!explain(refutations, node, frame, guess)) explained = false;
  }
  node.lower = NEVER;
  if (!explained) return;
  const core = coreOf(refutations, node);
  keepTrap(core.set, core.size, node.turns);
}

/** Gives a looked-up node an upper bound, or settles it as NEVER. */
export function draft(node: Node, parent: Frame): void {
  if (isSettled(node) || node.upper < NEVER) return;
  if (node.floor == 0) survey(node, parent, NEVER);
  if (!isSettled(node) && node.upper == NEVER) {
    const marked = mark();
    findAny(node, frameOf(node, parent));
    release(marked);
    remember(node);
  }
  if (node.upper == NEVER) addBlame(node);
}
