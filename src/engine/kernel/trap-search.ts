// Proves that a position is lost, and finds a small trap within it that shows why.
import { NEVER } from "./bounds";
import { Columns, columnsAt } from "./columns";
import { draft } from "./draft";
import { listFamilies } from "./families";
import { LENGTH } from "./host";
import { makeNode, Node, nodeAt } from "./node";
import { applyCheapBounds } from "./node-bounds";
import { addRefutation } from "./refutations";
import { mode, play, STRICT, unplay } from "./rules";
import { bucketAt, bucketOf, Split } from "./split";
import { allocate, mark, release } from "./stack";
import { findTrap, keepTrap, Trap, TrapList } from "./trap-store";
import { member } from "./words";

/** An answer from a lost bucket of the guess that was last tried, or -1 if none was lost. */
export let lostAnswer = -1;

export function noteLostBucket(split: Split): void {
  lostAnswer = -1;
  for (let i = split.count - 1; i >= 0; i--) {
    if (bucketAt(split, i).lower >= NEVER) lostAnswer = member(bucketAt(split, i).set, 0);
  }
}

function isLost(node: Node, columns: Columns): bool {
  applyCheapBounds(node);
  draft(node, columns);
  return node.upper == NEVER;
}

/** Drops members from a lost node while it stays lost, so that in the end each one is needed. */
function shrink(node: Node, parent: Columns): Node {
  const columns = columnsAt(node, parent);
  const set = allocate((node.size << 1) + 8);
  const rest = allocate((node.size << 1) + 8);
  let size = node.size;
  memory.copy(set, node.set, size << 1);
  for (let run = max(size >> 2, 1); run > 0; run >>= 1) {
    for (let end = size; end > 0 && size - run > node.turns; end -= run) {
      const start = max(end - run, 0);
      const left = size - (end - start);
      memory.copy(rest, set, start << 1);
      memory.copy(rest + (start << 1), set + (end << 1), (size - end) << 1);
      const marked = mark();
      if (isLost(makeNode(rest, left, node.turns), columns))
        memory.copy(set, rest, (size = left) << 1);
      release(marked);
    }
  }
  return makeNode(set, size, node.turns);
}

/** The first family of look-alikes in the node that is lost. */
function lostFamily(node: Node, columns: Columns): Node | null {
  const families = allocate((node.size * LENGTH) << 1);
  for (let i = listFamilies(node, families) - 1; i >= 0; i--) {
    if (isLost(nodeAt(families, i), columns)) return nodeAt(families, i);
  }
  return null;
}

/** A trap within a lost node. With two turns left, it is quick to shrink it to a minimal one. */
function trapIn(lost: Node, columns: Columns): Trap {
  const known = findTrap(lost);
  if (known) return known;
  const marked = mark();
  const family = lostFamily(lost, columns);
  let core = family ? family : lost;
  if (core.turns <= 2) core = shrink(core, columns);
  const trap = keepTrap(core.set, core.size, core.turns);
  release(marked);
  return trap;
}

/** Settles the bucket as lost, if a trap or a family within it shows that. */
export function isTrapped(bucket: Node, columns: Columns): bool {
  if (bucket.upper < NEVER || bucket.size <= bucket.turns + 1) return false;
  const marked = mark();
  if (findTrap(bucket) || lostFamily(bucket, columns)) bucket.lower = NEVER;
  release(marked);
  return bucket.lower >= NEVER;
}

/** Adds the trap that the guess just tried fell into. False if there is none to add. */
export function learnRefutation(known: TrapList, node: Node, columns: Columns, guess: i32): bool {
  if (lostAnswer < 0 || mode == STRICT) return false;
  const marked = mark();
  const bucket = bucketOf(node, guess, lostAnswer);
  play(guess);
  const trap = trapIn(bucket, columns);
  unplay();
  release(marked);
  addRefutation(known, trap);
  return true;
}
