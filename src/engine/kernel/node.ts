import { NEVER, weightBound } from "./bounds";
import { allocate, at } from "./stack";
import { weightAt, weightOf } from "./weights";

/** A position, and what is known of its least total. */
@unmanaged
export class Node {
  set: usize;
  size: i32;
  weight: i32;
  /** Guesses left. */
  turns: i32;
  /** No strategy totals less. */
  lower: i32;
  /** A strategy totals this; it opens with `guess`, and needs `depth` guesses at worst. */
  upper: i32;
  depth: i32;
  /** Without an upper bound, the most promising word, or -1. */
  guess: i32;
  /** The least bound of any legal guess, which holds for any turns; 0 until it is found. */
  onePlyBound: i32;
}

export function makeNode(set: usize, size: i32, turns: i32): Node {
  const node = changetype<Node>(allocate(offsetof<Node>()));
  node.set = set;
  node.size = size;
  node.weight = weightOf(set, size);
  // A guess that splits nothing never helps, so n candidates have no use for more than n turns.
  node.turns = min(turns, size);
  node.lower = turns < min(size, 2) ? NEVER : weightBound(node.weight, weightAt(set, 0));
  node.upper = NEVER;
  node.depth = 0;
  node.guess = -1;
  node.onePlyBound = 0;
  return node;
}

export function nodeAt(nodes: usize, i: i32): Node {
  return changetype<Node>(at(nodes, i));
}

export function isSettled(node: Node): bool {
  return node.lower >= node.upper;
}

export function raise(node: Node, lower: i32): void {
  node.lower = max(node.lower, lower);
}

/** Notes a strategy, if it fits the turns and is the best so far. */
export function offer(node: Node, total: i32, depth: i32, guess: i32): void {
  if (depth > node.turns || total >= node.upper) return;
  node.upper = total;
  node.depth = depth;
  node.guess = guess;
}
