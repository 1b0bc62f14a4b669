// A good strategy, quickly: only the few most promising guesses are tried in each position. But
// while no strategy is known every guess is tried, so "none" from a draft is a proof.
import { lookUp, survey } from "./bounds";
import { Frame, legalFrame } from "./frame";
import { remember } from "./memo";
import { boundOf, isSettled, NEVER, Node, offer } from "./node";
import { play, unplay } from "./rules";
import { countNode, deepest, frameFor, isLive, listGuesses } from "./search";
import { bucketAt, splitBy } from "./split";
import { at, mark, release } from "./stack";
import { hasWord, member, wordOf } from "./words";

/** How far short of the best reach a guess may fall, and still be drafted. */
const LEEWAY = 3;

/** A word of the last bucket that couldn't be won. Look-alikes defeat guess after guess. */
let culprit = 0;

/** Offers the node a drafted strategy that starts with this guess. */
export function draftGuess(node: Node, frame: Frame, guess: i32, breadth: i32): void {
  countNode();
  const marked = mark();
  const split = splitBy(node, guess);
  let total = split.total;
  let suspect = -1;
  play(guess);
  for (let i = split.count - 1; i >= 0 && total < node.upper; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    lookUp(bucket);
    total += bucket.lower;
    if (hasWord(bucket.set, bucket.size, culprit)) suspect = i;
  }
  // The suspect goes first, then the rest from the largest down.
  for (let i = split.count; i >= 0 && total < node.upper; i--) {
    const index = i == split.count ? suspect : i == suspect ? -1 : i;
    if (index < 0) continue;
    const bucket = bucketAt(split, index);
    total -= bucket.lower;
    draft(bucket, frame, breadth);
    total += bucket.upper;
    if (bucket.upper == NEVER && index != suspect) {
      culprit = wordOf(member(bucket.set, bucket.size >> 1));
    }
  }
  unplay();
  if (total < node.upper) offer(node, total, deepest(split), guess);
  release(marked);
}

/** Gives a looked-up node an upper bound, or settles it as NEVER. */
export function draft(node: Node, parent: Frame, breadth: i32): void {
  if (isSettled(node) || (node.upper < NEVER && node.drafted >= breadth)) return;
  if (node.floor == 0) survey(node, parent);
  if (isSettled(node)) return;

  const marked = mark();
  const legal = legalFrame(parent, node.set);
  const first = node.guess;
  draftGuess(node, legal, first, breadth);
  if (breadth > 1 && node.upper < NEVER && !isSettled(node)) {
    const list = listGuesses(node, legal, min(node.upper, node.floor + LEEWAY));
    for (let i = 0; i < min(list.count, breadth); i++) {
      if (boundOf(node.size, at(list.reaches, i)) >= node.upper) break;
      if (at(list.words, i) != first) draftGuess(node, legal, at(list.words, i), breadth);
    }
  }
  if (node.upper == NEVER) {
    const list = listGuesses(node, legal, NEVER);
    const frame = frameFor(node, legal, list.count);
    for (let i = 0; i < list.count && node.upper == NEVER; i++) {
      const guess = at(list.words, i);
      if (guess != first && isLive(node, frame, guess)) draftGuess(node, frame, guess, breadth);
    }
    if (node.upper == NEVER) node.lower = NEVER;
  }
  node.drafted = breadth;
  release(marked);
  remember(node);
}
