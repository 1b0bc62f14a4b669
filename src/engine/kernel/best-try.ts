// Where no win is certain: the least weight that must be lost. As in `search.ts`, results below the
// limit are exact, for strategies that take one of the `breadth` most promising guesses each time.
import { NEVER } from "./bounds";
import { NO_CAP } from "./breadth";
import { lostIn } from "./columns";
import { draft, draftGuess } from "./draft";
import { Frame, frameOf, legalFrame } from "./frame";
import { makeClimbingList, makeGuessList } from "./guess-list";
import { remember, Risk, shareRisk } from "./memo";
import { Node } from "./node";
import { play, unplay } from "./rules";
import { scanFrame } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { countNode, frameFor, isLive, listGuesses } from "./search";
import { bucketAt, splitBy } from "./split";
import { allocate, at, mark, put, release } from "./stack";
import { lookUp, survey } from "./survey";
import { rowOf } from "./table";
import { ownWeight, weightAt } from "./weights";
import { member, wordOf } from "./words";

/** With so few turns, even a capped search can afford to ask whether every game can be won. */
const MAX_TURNS_ASKED = 3;

function noteTry(risk: Risk, lost: i32, guess: i32): void {
  if (lost >= risk.upper) return;
  risk.upper = lost;
  risk.guess = guess;
}

function noteCertainty(node: Node, risk: Risk): void {
  if (node.upper < NEVER) noteTry(risk, 0, node.guess);
  if (node.lower >= NEVER) risk.lower = max(risk.lower, weightAt(node.set, node.size - 1));
}

/** What is known without a search. The node must have a turn. */
export function riskOf(node: Node, breadth: i32): Risk {
  const risk = changetype<Risk>(allocate(offsetof<Risk>()));
  // Guessing the likeliest candidate each time wins it, or all if there is a turn for each.
  risk.guess = wordOf(member(node.set, 0));
  risk.upper = node.turns >= node.size ? 0 : node.weight - weightAt(node.set, 0);
  risk.lower = node.turns == 1 ? risk.upper : 0;
  if (risk.lower == risk.upper) return risk;
  lookUp(node);
  noteCertainty(node, risk);
  if (risk.upper > 0) shareRisk(node, node.turns == 2 ? NO_CAP : breadth, risk);
  return risk;
}

/** With two turns, a guess wins the heaviest word of each bucket: its reach, less its own weight. */
function searchTwoTurns(node: Node, parent: Frame, risk: Risk, limit: i32): void {
  const own = makeGuessList(node, node.size, 0);
  scanCandidates(node, own);
  for (let i = 0; i < own.count; i++) {
    const word = at(own.words, i);
    noteTry(risk, node.weight - at(own.reaches, i) + ownWeight(node.set, node.size, word), word);
  }
  const others = makeClimbingList(node, node.weight - min(limit, risk.upper) + 1);
  scanFrame(node, legalFrame(parent, node.set), others);
  if (others.count > 0) noteTry(risk, node.weight - at(others.reaches, 0), at(others.words, 0));
}

function lostInLastTurns(node: Node, guess: i32): i32 {
  if (node.turns == 1) return node.weight - ownWeight(node.set, node.size, guess);
  const rows = allocate(node.size << 2);
  for (let i = 0; i < node.size; i++) put(rows, i, <i32>rowOf(member(node.set, i)));
  return lostIn(node, rows, guess, node.weight);
}

/** The least that is lost after this guess. The frame must be legal for the node. */
export function lostAfter(node: Node, frame: Frame, guess: i32, breadth: i32, limit: i32): i32 {
  countNode();
  if (node.turns <= 2) return lostInLastTurns(node, guess);
  const marked = mark();
  const split = splitBy(node, guess);
  const risks = allocate(split.count << 2);
  let lost = 0;
  play(guess);
  for (let i = split.count - 1; i >= 0 && lost < limit; i--) {
    const risk = riskOf(bucketAt(split, i), breadth);
    put(risks, i, changetype<i32>(risk));
    lost += risk.lower;
  }
  for (let i = split.count - 1; i >= 0 && lost < limit; i--) {
    const risk = changetype<Risk>(at(risks, i));
    lost -= risk.lower;
    lessen(bucketAt(split, i), frame, risk, breadth, limit - lost);
    lost += risk.lower;
  }
  unplay();
  release(marked);
  return lost;
}

function searchGuesses(node: Node, parent: Frame, risk: Risk, breadth: i32, limit: i32): void {
  if (breadth == NO_CAP || (breadth > 1 && node.turns <= MAX_TURNS_ASKED)) draft(node, parent);
  noteCertainty(node, risk);
  if (risk.lower >= min(limit, risk.upper)) return;

  const legal = frameOf(node, parent);
  // A guess that falls short of the best reach by more words than the breadth is seldom wanted.
  if (node.floor == 0) survey(node, parent, NEVER);
  const leeway = <i64>breadth * weightAt(node.set, (node.size - 1) >> 1);
  const list = listGuesses(node, legal, <i32>min(leeway + node.floor, NEVER));
  const frame = frameFor(node, legal, min(list.count, breadth));
  for (let i = 0, left = breadth; i < list.count && left > 0 && risk.lower < risk.upper; i++) {
    const guess = at(list.words, i);
    if (!isLive(node, frame, guess)) continue;
    left--;
    const cut = min(limit, risk.upper);
    const lost = lostAfter(node, frame, guess, breadth, cut);
    if (lost < cut) noteTry(risk, lost, guess);
  }
  // A try that loses nothing is a strategy, which the search for totals should know of.
  if (risk.upper == 0) {
    draftGuess(node, frame, risk.guess);
    remember(node);
  }
}

/** Settles a risk, or raises its lower bound to the limit. */
export function lessen(node: Node, parent: Frame, risk: Risk, breadth: i32, limit: i32): void {
  if (risk.lower < min(limit, risk.upper)) {
    const marked = mark();
    if (node.turns == 2) searchTwoTurns(node, parent, risk, limit);
    else searchGuesses(node, parent, risk, breadth, limit);
    release(marked);
    risk.lower = max(risk.lower, min(limit, risk.upper));
    shareRisk(node, node.turns == 2 ? NO_CAP : breadth, risk);
  }
  // Another search may have found a strategy that this breadth would miss.
  risk.lower = min(risk.lower, risk.upper);
}
