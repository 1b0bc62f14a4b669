// Learning that a position is lost, and finding a small trap to say why.
import { NEVER } from "./bounds";
import { draft } from "./draft";
import { familyAt, listFamilies } from "./families";
import { Frame, frameOf } from "./frame";
import { LENGTH } from "./host";
import { makeNode, Node } from "./node";
import { addRefutation, Refutations } from "./refutations";
import { mode, play, STRICT, unplay } from "./rules";
import { bucketAt, bucketOf, Split } from "./split";
import { allocate, mark, release } from "./stack";
import { lookUp } from "./survey";
import { findTrap, isTrap, keepTrap, Trap } from "./traps";
import { member } from "./words";

/** An answer in the bucket that the last guess tried was found to lose, or -1. */
export let culprit = -1;

export function noteCulprit(split: Split): void {
  culprit = -1;
  for (let i = split.count - 1; i >= 0; i--) {
    if (bucketAt(split, i).lower >= NEVER) culprit = member(bucketAt(split, i).set, 0);
  }
}

function isLost(node: Node, frame: Frame): bool {
  lookUp(node);
  draft(node, frame);
  return node.upper == NEVER;
}

/** Drops members from a lost node while it stays lost, so that in the end each one is needed. */
function shrink(node: Node, parent: Frame): Node {
  const frame = frameOf(node, parent);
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
      if (isLost(makeNode(rest, left, node.turns), frame))
        memory.copy(set, rest, (size = left) << 1);
      release(marked);
    }
  }
  return makeNode(set, size, node.turns);
}

/** The first family of look-alikes in the node that is lost. */
function lostFamily(node: Node, frame: Frame): Node | null {
  const families = allocate((node.size * LENGTH) << 1);
  for (let i = listFamilies(node, families) - 1; i >= 0; i--) {
    if (isLost(familyAt(families, i), frame)) return familyAt(families, i);
  }
  return null;
}

/** A trap within a lost node. With two turns left, it is quick to make that as small as it goes. */
function trapIn(lost: Node, frame: Frame): Trap {
  let trap = findTrap(lost);
  if (isTrap(trap)) return trap;
  const marked = mark();
  const family = lostFamily(lost, frame);
  let core = family ? family : lost;
  if (core.turns <= 2) core = shrink(core, frame);
  trap = keepTrap(core.set, core.size, core.turns);
  release(marked);
  return trap;
}

/** Settles the bucket as lost, if a trap or a family within it shows that. */
export function isTrapped(bucket: Node, frame: Frame): bool {
  if (bucket.upper < NEVER || bucket.size <= bucket.turns + 1) return false;
  const marked = mark();
  if (isTrap(findTrap(bucket)) || lostFamily(bucket, frame)) bucket.lower = NEVER;
  release(marked);
  return bucket.lower >= NEVER;
}

/** Adds the trap that the guess just tried fell into. False if there is none to add. */
export function explain(refutations: Refutations, node: Node, frame: Frame, guess: i32): bool {
  if (culprit < 0 || mode == STRICT) return false;
  const marked = mark();
  const bucket = bucketOf(node, guess, culprit);
  play(guess);
  const trap = trapIn(bucket, frame);
  unplay();
  release(marked);
  addRefutation(refutations, trap);
  return true;
}
