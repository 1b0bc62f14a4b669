// Bounds on a position that need no search below it, cheapest first.
import { boundOf, fullSaving, NEVER, savingToBeat, totalInTwo, weightBound } from "./bounds";
import { Columns, legalColumns } from "./columns";
import { makeBestOnlyList } from "./guess-list";
import { WEIGHTED } from "./host";
import { recall, remember } from "./memo";
import { isSettled, Node, offer, raise } from "./node";
import { scanColumns } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { largestBucket } from "./split";
import { at, mark, release } from "./stack";
import { weightAt } from "./weights";
import { hasWord, wordAt } from "./words";

/** Larger sets almost never have a candidate that tells the rest apart. */
const MAX_SIZE_FOR_CANDIDATE_BOUND = 32;
/** Larger ones almost never fall into pairs, and it takes long to find out. */
const MAX_SIZE_FOR_PAIRS = 24;

/** If no bucket has more than two words, the bound is exact, so the guess is a strategy. */
function offerIfMet(node: Node, guess: i32, saving: i32, isCandidate: bool): void {
  if (WEIGHTED && node.size > MAX_SIZE_FOR_PAIRS) return;
  // Without weights, the saving alone limits how large a bucket can be.
  const largest = WEIGHTED
    ? largestBucket(node, guess)
    : 1 + fullSaving(node.size, i32(isCandidate)) - saving;
  if (largest <= 2) offer(node, boundOf(node.weight, saving), 1 + largest, guess);
}

/** Scans only the candidates, and assumes that some other word tells them all apart. */
function boundByCandidates(node: Node): void {
  const marked = mark();
  const others = fullSaving(node.weight, 0);
  const list = makeBestOnlyList(node, others);
  scanCandidates(node, list);
  raise(node, boundOf(node.weight, max(others, list.minSaving - 1)));
  if (list.count > 0) offerIfMet(node, at(list.words, 0), list.minSaving - 1, true);
  release(marked);
}

/** With two turns left, only a guess that tells all the candidates apart will do. */
export function limitWithin(node: Node, limit: i32): i32 {
  return node.turns <= 2 ? min(limit, totalInTwo(node.weight) + 1) : limit;
}

function applyTurnLimit(node: Node): void {
  if (node.lower >= limitWithin(node, NEVER)) node.lower = NEVER;
}

export function applyCheapBounds(node: Node): void {
  const size = node.size;
  if (size <= 2) {
    const total = weightBound(node.weight, weightAt(node.set, 0));
    offer(node, total, size, wordAt(node.set, 0));
  } else if (size <= MAX_SIZE_FOR_CANDIDATE_BOUND && node.turns > 1) boundByCandidates(node);
  if (!isSettled(node)) recall(node);
  applyTurnLimit(node);
}

/**
 * Finds the one-ply bound, from the greatest saving of any legal guess. If that bound is the limit
 * or more, the scan proves only that much, which is far quicker, and `onePlyBound` stays 0.
 */
export function findOnePlyBound(node: Node, parent: Columns, limit: i32): void {
  const marked = mark();
  const list = makeBestOnlyList(node, savingToBeat(node.weight, limitWithin(node, limit)));
  scanCandidates(node, list);
  const othersMayWin = list.minSaving <= fullSaving(node.weight, 0);
  if (othersMayWin) scanColumns(node, legalColumns(parent, node.set), list);
  const saving = list.minSaving - 1;
  raise(node, boundOf(node.weight, saving));
  if (list.count > 0) {
    const best = at(list.words, 0);
    node.onePlyBound = boundOf(node.weight, saving);
    if (node.upper == NEVER) node.guess = best;
    offerIfMet(node, best, saving, hasWord(node.set, node.size, best));
  }
  applyTurnLimit(node);
  release(marked);
  remember(node);
}
