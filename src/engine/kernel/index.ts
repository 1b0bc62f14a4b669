// The kernel's exports. `../host/` is their only caller. A position is opened first; the other calls
// then ask about it.
import { lessen, lostAfter, riskOf } from "./best-try";
import { boundOf, NEVER, reachFor } from "./bounds";
import { NO_CAP, setBreadth } from "./breadth";
import { draft, draftGuess } from "./draft";
import { GuessList, makeGuessList, sortByReach } from "./guess-list";
import { childFrame, Frame, keepRows, legalFrame, listBits } from "./frame";
import { ANSWERS, BITSET_BYTES, WORDS } from "./host";
import { recall, remember } from "./memo";
import { narrow } from "./narrow";
import { isSettled, makeNode, Node, offer, raise } from "./node";
import { draftOpening, lostAfterOpening } from "./opening";
import { opening, openingDepth, scoreOpening, tryOpening } from "./opening";
import { findPartners, Partners } from "./partners";
import { Outlook, playAtRandom } from "./random-play";
import { MAX_PLAYED, play, playedCount, resetRules, unplay } from "./rules";
import { work } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { scoreWords } from "./score";
import { frameFor, isLive, lastDepth, listGuesses, mayNarrow, nodes } from "./search";
import { attempt, prove, tryGuess } from "./search";
import { allocate, allocateZeroed, at, mark, put, release } from "./stack";
import { lookUp, survey } from "./survey";
import { fillRows, rowOf } from "./table";
import { leastLogs } from "./telling";
import { hasWord, setBit } from "./words";

export { indexWords } from "./words";
export { opening, openingDepth, rowOf };

/** The host writes the candidates here, and a list of words there. */
export const candidates = allocate((ANSWERS << 1) + 8);
export const wordList = allocate((WORDS + MAX_PLAYED) << 2);

/** Every word, with the table for rows. */
const whole = changetype<Frame>(allocateZeroed(offsetof<Frame>()));
whole.count = WORDS;
whole.words = allocate(WORDS << 2);
whole.bits = allocateZeroed(BITSET_BYTES);
whole.rows = allocate(ANSWERS << 2);
whole.narrowedAt = ANSWERS;
for (let word = 0; word < WORDS; word++) setBit(whole.bits, word);
listBits(whole);
for (let answer = 0; answer < ANSWERS; answer++) put(whole.rows, answer, <i32>rowOf(answer));

const closed = mark();
let opened = closed;
let size = 0;
let clueCount = 0;
let legal = whole;
let narrowed = whole;
/** By word, the word that made it redundant here, or -1. */
let covers: usize = 0;
let answer: Node = changetype<Node>(0);

/** `wordList` holds the guesses played, then the words that are barred. */
export function open(count: i32, mode: i32, clues: i32, barred: i32, dictionary: i32): void {
  release(closed);
  resetRules(mode, dictionary);
  size = count;
  legal = whole;
  if (barred > 0) {
    legal = childFrame(whole);
    memory.copy(legal.bits, whole.bits, BITSET_BYTES);
    for (let i = 0; i < barred; i++) {
      const word = at(wordList, clues + i);
      const byte = legal.bits + (word >> 3);
      store<u8>(byte, (<i32>load<u8>(byte)) & ~(1 << (word & 7)));
    }
    listBits(legal);
  }
  for (let i = 0; i < clues; i++) play(at(wordList, i));
  clueCount = playedCount;
  legal = legalFrame(legal, candidates);
  narrowed = legal;
  covers = 0;
  opened = mark();
}

/** Fills the candidates' rows of the table, which every search needs. */
export function fill(): void {
  fillRows(candidates, size);
}

/** Clears up after the last call, which `poll` may have cut short. */
function begin(turns: i32): Node {
  release(opened);
  setBreadth(NO_CAP);
  while (playedCount > clueCount) unplay();
  answer = makeNode(candidates, size, turns);
  return answer;
}

/** As `begin`, for guesses that are given: each may split nothing, and so use a turn more. */
function beginGuess(turns: i32, guesses: i32 = 1): Node {
  const node = begin(turns);
  node.turns = min(turns, size + guesses);
  return node;
}

/** Drops redundant guesses, before many are tried. */
export function prepare(): void {
  if (covers != 0) return;
  begin(0);
  covers = allocate(WORDS << 2);
  memory.fill(covers, 0xff, WORDS << 2);
  if (mayNarrow(legal, size)) {
    narrowed = narrow(legal, candidates, size, covers);
    keepRows(narrowed, candidates, size);
  }
  opened = mark();
}

export function coverList(): usize {
  return covers;
}

export function legalCount(): i32 {
  return legal.count;
}

export function legalWords(): usize {
  return legal.words;
}

/** Scores the words in `wordList`: see `scoreWords`. */
export function score(count: i32): usize {
  begin(0);
  return scoreWords(candidates, size, wordList, count);
}

/** Every legal guess that splits the candidates, most promising first, with bounds for reaches. */
export function shortlist(turns: i32): GuessList {
  const node = begin(size);
  const list = listGuesses(node, legal, NEVER);
  if (list.count > 0) {
    const known = makeNode(candidates, size, turns);
    known.floor = boundOf(node.weight, at(list.reaches, 0));
    known.guess = at(list.words, 0);
    remember(known);
  }
  for (let i = 0; i < list.count; i++) {
    put(list.reaches, i, boundOf(node.weight, at(list.reaches, i)));
  }
  return list;
}

function surveyed(turns: i32): Node {
  const node = begin(turns);
  lookUp(node);
  if (!isSettled(node) && node.floor == 0) survey(node, narrowed, NEVER);
  return node;
}

/** The position's least total if that is below the limit; else the limit or more. */
export function least(turns: i32, limit: i32): i32 {
  const node = surveyed(turns);
  if (!isSettled(node) && node.lower < limit) prove(node, narrowed, limit);
  return node.lower;
}

/** As `least`, for strategies that start with this guess. */
export function leastWith(turns: i32, guess: i32, limit: i32): i32 {
  const node = beginGuess(turns);
  // For the floor, which caps what any guess can reach in a bucket.
  recall(node);
  const total = tryGuess(node, narrowed, guess, limit);
  node.depth = lastDepth;
  return total;
}

/** The total of a strategy, or NEVER if there is proved to be none. A wider search does better. */
export function drafted(turns: i32, breadth: i32): i32 {
  const node = surveyed(turns);
  draft(node, narrowed);
  setBreadth(breadth);
  if (breadth > 1 && !isSettled(node)) recall(node);
  if (breadth > 1 && !isSettled(node)) prove(node, narrowed, NEVER);
  return node.upper;
}

/** As `drafted`, for strategies that start with this guess. */
export function draftedWith(turns: i32, guess: i32, breadth: i32): i32 {
  const node = beginGuess(turns);
  draftGuess(node, narrowed, guess);
  setBreadth(breadth);
  if (breadth > 1 && node.upper < NEVER) attempt(node, narrowed, guess, NEVER);
  return node.upper;
}

/** The least weight that must be lost, by a search of this breadth. There must be a turn left. */
export function leastLost(turns: i32, breadth: i32): i32 {
  const node = begin(turns);
  const risk = riskOf(node, breadth);
  lessen(node, narrowed, risk, breadth, NEVER);
  node.guess = risk.guess;
  return risk.upper;
}

/** As `leastLost`, for strategies that start with this guess; or else the limit or more. */
export function leastLostWith(turns: i32, guess: i32, breadth: i32, limit: i32): i32 {
  return lostAfter(beginGuess(turns), narrowed, guess, breadth, limit);
}

export function mostTelling(): f64 {
  return leastLogs(begin(size), narrowed);
}

// Each of these is about the first so many words of `opening`.

export function scoreAfter(fixed: i32): usize {
  return scoreOpening(begin(0), fixed);
}

export function leastAfter(turns: i32, fixed: i32, limit: i32): i32 {
  return tryOpening(beginGuess(turns, fixed), narrowed, fixed, limit);
}

export function draftedAfter(turns: i32, fixed: i32): i32 {
  return draftOpening(beginGuess(turns, fixed), narrowed, fixed);
}

export function leastLostAfter(turns: i32, fixed: i32, breadth: i32): i32 {
  return lostAfterOpening(beginGuess(turns, fixed), narrowed, fixed, breadth);
}

export function randomAfter(turns: i32, fixed: i32, runs: i32, seed: i32): Outlook {
  return playAtRandom(beginGuess(turns, fixed), fixed, runs, seed);
}

/** Of the words in `wordList`. */
export function partners(
  turns: i32,
  fixed: i32,
  count: i32,
  measure: i32,
  atMost: f64,
  wanted: i32,
): Partners {
  const node = beginGuess(turns, fixed + 1);
  return findPartners(node, fixed, wordList, count, measure, atMost, wanted);
}

/** The first guess, and the guesses needed at worst, of the strategy that was last found. */
export function foundGuess(): i32 {
  return answer.guess;
}

export function foundDepth(): i32 {
  return answer.depth;
}

/** Notes the best strategy that several threads found between them. */
export function conclude(turns: i32, guess: i32, total: i32, depth: i32, proved: bool): void {
  const node = surveyed(turns);
  offer(node, total, depth, guess);
  if (proved) raise(node, total);
  remember(node);
}

function firstToReach(node: Node, frame: Frame, list: GuessList, own: bool): i32 {
  for (let i = 0; i < list.count; i++) {
    const guess = at(list.words, i);
    if (hasWord(node.set, size, guess) != own || !isLive(node, frame, guess)) continue;
    if (tryGuess(node, frame, guess, node.lower + 1) <= node.lower) return guess;
  }
  return -1;
}

/**
 * A best guess that depends on the position alone, not on what any thread left in the memo: the
 * first to reach the least total, taking the candidates and then the rest in the usual order.
 */
export function choose(turns: i32): i32 {
  least(turns, NEVER);
  const node = answer;
  const own = makeGuessList(node, size, reachFor(node.weight, node.lower));
  scanCandidates(node, own);
  const candidate = firstToReach(node, legal, sortByReach(own), true);
  if (candidate >= 0) return candidate;
  const list = listGuesses(node, legal, node.lower + 1);
  return firstToReach(node, frameFor(node, legal, list.count), list, false);
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function workDone(): f64 {
  return <f64>(work + nodes * 65536);
}
