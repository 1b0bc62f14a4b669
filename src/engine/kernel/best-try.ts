// Branch and bound for positions where no win is certain: it finds the least weight that must be
// lost. As in `search.ts`, a result below the limit is exact, but only among strategies that take
// one of the `width` most promising guesses in each position.
import { NO_CAP } from "./beam";
import { NEVER } from "./bounds";
import { collisionsIn } from "./collisions";
import { Columns, columnsAt, legalColumns } from "./columns";
import { draft, draftGuess } from "./draft";
import { makeBestOnlyList, makeGuessList } from "./guess-list";
import { Loss, remember, syncLoss } from "./memo";
import { Node } from "./node";
import { applyCheapBounds, findOnePlyBound } from "./node-bounds";
import { play, unplay } from "./rules";
import { scanColumns } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { columnsToTry, countNode, isKept, listGuesses } from "./search";
import { bucketAt, splitBy } from "./split";
import { allocate, at, create, mark, put, release } from "./stack";
import { tableRows } from "./table";
import { ownWeight, weightAt } from "./weights";
import { wordAt } from "./words";

/** With so few turns, even a beam search can afford a draft to see if every game can be won. */
const MAX_TURNS_FOR_DRAFT = 3;

function noteTry(loss: Loss, lost: i32, guess: i32): void {
  if (lost >= loss.upper) return;
  loss.upper = lost;
  loss.guess = guess;
}

function noteCertainty(node: Node, loss: Loss): void {
  if (node.upper < NEVER) noteTry(loss, 0, node.guess);
  if (node.lower >= NEVER) loss.lower = max(loss.lower, weightAt(node.set, node.size - 1));
}

/** What is known without a search. The node must have a turn. */
function knownLoss(node: Node, width: i32): Loss {
  const loss = create<Loss>();
  // Guessing the candidates in order wins the first, or all of them if there is a turn for each.
  loss.guess = wordAt(node.set, 0);
  loss.upper = node.turns >= node.size ? 0 : node.weight - weightAt(node.set, 0);
  loss.lower = node.turns == 1 ? loss.upper : 0;
  if (loss.lower == loss.upper) return loss;
  applyCheapBounds(node);
  noteCertainty(node, loss);
  if (loss.upper > 0) syncLoss(node, width, loss);
  return loss;
}

/**
 * With two turns left, a guess wins the heaviest word of each bucket, which is its saving less its
 * own weight. So the guess with the greatest saving is found by a scan, with no search.
 */
function searchTwoTurns(node: Node, parent: Columns, loss: Loss, limit: i32): void {
  const own = makeGuessList(node, node.size, 0);
  scanCandidates(node, own);
  for (let i = 0; i < own.count; i++) {
    const word = at(own.words, i);
    noteTry(loss, node.weight - at(own.savings, i) + ownWeight(node.set, node.size, word), word);
  }
  const others = makeBestOnlyList(node, node.weight - min(limit, loss.upper) + 1);
  scanColumns(node, legalColumns(parent, node.set), others);
  if (others.count > 0) noteTry(loss, node.weight - at(others.savings, 0), at(others.words, 0));
}

function lostInLastTurns(node: Node, guess: i32): i32 {
  if (node.turns == 1) return node.weight - ownWeight(node.set, node.size, guess);
  return collisionsIn(node, tableRows(node.set, node.size), guess, node.weight);
}

/** The least weight that is lost after this guess. The columns must be legal for the node. */
export function lostAfter(node: Node, columns: Columns, guess: i32, width: i32, limit: i32): i32 {
  countNode();
  if (node.turns <= 2) return lostInLastTurns(node, guess);
  const marked = mark();
  const split = splitBy(node, guess);
  const losses = allocate(split.count << 2);
  let lost = 0;
  play(guess);
  for (let i = split.count - 1; i >= 0 && lost < limit; i--) {
    const loss = knownLoss(bucketAt(split, i), width);
    put(losses, i, changetype<i32>(loss));
    lost += loss.lower;
  }
  for (let i = split.count - 1; i >= 0 && lost < limit; i--) {
    const loss = changetype<Loss>(at(losses, i));
    lost -= loss.lower;
    minimiseLoss(bucketAt(split, i), columns, loss, width, limit - lost);
    lost += loss.lower;
  }
  unplay();
  release(marked);
  return lost;
}

function searchGuesses(node: Node, parent: Columns, loss: Loss, width: i32, limit: i32): void {
  if (width == NO_CAP || (width > 1 && node.turns <= MAX_TURNS_FOR_DRAFT)) draft(node, parent);
  noteCertainty(node, loss);
  if (loss.lower >= min(limit, loss.upper)) return;

  const legal = columnsAt(node, parent);
  // A guess is seldom wanted if its saving is more than `width` median words short of the best.
  if (node.onePlyBound == 0) findOnePlyBound(node, parent, NEVER);
  const leeway = <i64>width * weightAt(node.set, (node.size - 1) >> 1);
  const list = listGuesses(node, legal, <i32>min(leeway + node.onePlyBound, NEVER));
  const columns = columnsToTry(node, legal, min(list.count, width));
  for (let i = 0, left = width; i < list.count && left > 0 && loss.lower < loss.upper; i++) {
    const guess = at(list.words, i);
    if (!isKept(node, columns, guess)) continue;
    left--;
    const cut = min(limit, loss.upper);
    const lost = lostAfter(node, columns, guess, width, cut);
    if (lost < cut) noteTry(loss, lost, guess);
  }
  // A try that loses nothing always wins, so it is recorded for the search for totals too.
  if (loss.upper == 0) {
    draftGuess(node, columns, loss.guess);
    remember(node);
  }
}

/** Finds the least loss exactly, or raises its lower bound to the limit. */
function minimiseLoss(node: Node, parent: Columns, loss: Loss, width: i32, limit: i32): void {
  if (loss.lower < min(limit, loss.upper)) {
    const marked = mark();
    if (node.turns == 2) searchTwoTurns(node, parent, loss, limit);
    else searchGuesses(node, parent, loss, width, limit);
    release(marked);
    loss.lower = max(loss.lower, min(limit, loss.upper));
    syncLoss(node, width, loss);
  }
  // Another search may have found a strategy that this beam width would miss.
  loss.lower = min(loss.lower, loss.upper);
}

/** The least loss that a beam search of this width finds. The node must have a turn left. */
export function leastLoss(node: Node, columns: Columns, width: i32): Loss {
  const loss = knownLoss(node, width);
  minimiseLoss(node, columns, loss, width, NEVER);
  return loss;
}
