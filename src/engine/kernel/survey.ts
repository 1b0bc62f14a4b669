// Bounds on a position that need no search below it, cheapest first.
import { boundOf, fullReach, sizeBound, reachToBeat, totalInTwo } from "./bounds";
import { Frame, legalFrame } from "./frame";
import { makeGuessList } from "./guess-list";
import { recall, remember } from "./memo";
import { isSettled, NEVER, Node, offer, raise } from "./node";
import { scanCandidates, scanFrame } from "./scan";
import { at, mark, release } from "./stack";
import { hasWord, member, wordOf } from "./words";

/** Larger sets all but never have a candidate that tells the rest apart. */
const MOST_GLANCED = 16;

/** Looks only at the candidates: no other word can have the least total. */
function glance(node: Node): void {
  const size = node.size;
  const marked = mark();
  const list = makeGuessList(2, size, true);
  scanCandidates(node.set, size, list);
  if (list.least <= fullReach(size, true)) raise(node, totalInTwo(size));
  if (list.count > 0) {
    // All told apart, or all but one pair.
    const reach = list.least - 1;
    offer(
      node,
      boundOf(size, reach),
      2 + fullReach(size, true) - reach,
      at(list.words, list.count - 1),
    );
  }
  release(marked);
}

/** With two turns left, only a guess that tells all the candidates apart will do. */
function judgeTurns(node: Node): void {
  if (node.turns <= 2 && node.lower > totalInTwo(node.size)) node.lower = NEVER;
}

export function lookUp(node: Node): void {
  const size = node.size;
  if (size <= 2) offer(node, sizeBound(size), size, wordOf(member(node.set, 0)));
  else if (size <= MOST_GLANCED && node.turns > 1) glance(node);
  if (!isSettled(node)) recall(node);
  judgeTurns(node);
}

/**
 * Finds the greatest reach of any legal guess, which bounds them all. If that bound is the limit
 * or more, the scan learns only so much, far sooner, and the node stays unsurveyed.
 */
export function survey(node: Node, parent: Frame, limit: i32): void {
  const size = node.size;
  const marked = mark();
  if (node.turns <= 2) limit = min(limit, totalInTwo(size) + 1);
  const list = makeGuessList(size + 1, reachToBeat(size, limit), true);
  scanCandidates(node.set, size, list);
  if (list.least <= fullReach(size, false))
    scanFrame(legalFrame(parent, node.set), node.set, size, list);
  const reach = list.least - 1;
  raise(node, boundOf(size, reach));
  if (list.count > 0) {
    const best = at(list.words, list.count - 1);
    node.floor = boundOf(size, reach);
    if (node.upper == NEVER) node.guess = best;
    // If no bucket holds more than two, the bound is met.
    const shortfall = fullReach(size, hasWord(node.set, size, best)) - reach;
    if (shortfall <= 1) offer(node, node.floor, 2 + shortfall, best);
  }
  judgeTurns(node);
  release(marked);
  remember(node);
}
