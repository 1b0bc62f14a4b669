// Bounds on a position that need no search below it, cheapest first.
import { Frame, legalFrame } from "./frame";
import { recall, remember } from "./memo";
import { boundOf, isSettled, NEVER, Node, offer, raise } from "./node";
import { makeFinds, scanCandidates, scanFrame } from "./scan";
import { at, mark, release } from "./stack";
import { hasWord, member, wordOf } from "./words";

/** Larger sets all but never have a candidate that tells the rest apart. */
const MOST_GLANCED = 16;

/** Looks only at the candidates: no other word can total 2n - 1. */
function glance(node: Node): void {
  const size = node.size;
  const marked = mark();
  const finds = makeFinds(2, size, true);
  scanCandidates(node.set, size, finds);
  if (finds.least <= size + 1) raise(node, 2 * size);
  if (finds.count > 0) {
    // All told apart, or all but one pair.
    const reach = finds.least - 1;
    offer(node, boundOf(size, reach), size + 3 - reach, at(finds.words, finds.count - 1));
  }
  release(marked);
}

export function lookUp(node: Node): void {
  const size = node.size;
  if (size <= 2) offer(node, 2 * size - 1, size, wordOf(member(node.set, 0)));
  else if (size <= MOST_GLANCED && node.turns > 1) glance(node);
  if (!isSettled(node)) recall(node);
  judgeFloor(node);
}

/** With two turns left, only a guess that tells all the candidates apart will do. */
function judgeFloor(node: Node): void {
  if (node.floor == 0) return;
  raise(node, node.turns <= 2 && node.floor > 2 * node.size ? NEVER : node.floor);
}

/** Finds the greatest reach of any legal guess, which bounds them all. */
export function survey(node: Node, parent: Frame): void {
  const size = node.size;
  const marked = mark();
  const finds = makeFinds(size + 1, 0, true);
  scanCandidates(node.set, size, finds);
  if (finds.least <= size) scanFrame(legalFrame(parent, node.set), node.set, size, finds);
  const best = at(finds.words, finds.count - 1);
  const reach = finds.least - 1;
  node.floor = boundOf(size, reach);
  if (node.upper == NEVER) node.guess = best;
  // With a reach this great, no bucket holds more than two, so the bound is met.
  if (reach >= size - 1) {
    const shortfall = size + i32(hasWord(node.set, size, best)) - reach;
    if (shortfall <= 1) offer(node, node.floor, 2 + shortfall, best);
  }
  judgeFloor(node);
  release(marked);
  remember(node);
}
