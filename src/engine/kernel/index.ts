// The kernel's exports, which only `../host/` calls. A position is opened first, and the other
// calls then ask about it.
import { NO_CAP, setBeamWidth } from "./beam";
import { leastLoss, lostAfter } from "./best-try";
import { boundOf, NEVER, savingFor } from "./bounds";
import { Columns, emptySubset, keepRows, legalColumns, listBits } from "./columns";
import { dropDominated } from "./dominance";
import { draft, draftGuess } from "./draft";
import { GuessList, makeGuessList, sortBySaving } from "./guess-list";
import { ANSWERS, BITSET_BYTES, WORDS } from "./host";
import { findLeastLogs } from "./max-entropy";
import { recall, remember } from "./memo";
import { isSettled, makeNode, Node, offer, raise } from "./node";
import { applyCheapBounds, findOnePlyBound } from "./node-bounds";
import { draftOpening, lostAfterOpening, opening, scoreOpening, tryOpening } from "./opening";
import { findPartners, Partners } from "./partners";
import { Outlook, playAtRandom } from "./random-play";
import { MAX_PLAYED, play, playedCount, resetRules, unplay } from "./rules";
import { work } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { scoreWords } from "./score";
import {
  attempt,
  columnsToTry,
  isKept,
  lastDepth,
  listGuesses,
  mayDropDominated,
  nodes,
  prove,
  tryGuess,
} from "./search";
import { allocate, allocateZeroed, at, create, mark, put, release } from "./stack";
import { fillRows, rowOf } from "./table";
import { indexTiles } from "./tiles";
import { hasWord, indexFeatures, setBit } from "./words";

export { opening, rowOf };

/** One thread calls this, once, before any other call. */
export function indexWords(): void {
  indexFeatures();
  indexTiles();
}

/** The host writes a position's candidates, and any list of words that a call takes, to these. */
export const candidates = allocate((ANSWERS << 1) + 8);
export const wordList = allocate((WORDS + MAX_PLAYED) << 2);

/** Every word. Its rows are those of the pattern table itself. */
const allColumns = create<Columns>();
allColumns.words = allocate(WORDS << 2);
allColumns.bits = allocateZeroed(BITSET_BYTES);
allColumns.rows = allocate(ANSWERS << 2);
allColumns.prunedAt = ANSWERS;
for (let word = 0; word < WORDS; word++) setBit(allColumns.bits, word);
listBits(allColumns);
for (let answer = 0; answer < ANSWERS; answer++) put(allColumns.rows, answer, <i32>rowOf(answer));

const closed = mark();
let opened = closed;
let size = 0;
let clueCount = 0;
let legal = allColumns;
let undominated = allColumns;
/** For each word, the word that dominates it in the open position, or -1. */
let dominators: usize = 0;
let root: Node = changetype<Node>(0);

/** `wordList` holds the guesses played, then the words that are barred. */
export function open(count: i32, mode: i32, clues: i32, barred: i32, dictionary: i32): void {
  release(closed);
  resetRules(mode, dictionary);
  size = count;
  legal = allColumns;
  if (barred > 0) {
    legal = emptySubset(allColumns);
    memory.copy(legal.bits, allColumns.bits, BITSET_BYTES);
    for (let i = 0; i < barred; i++) {
      const word = at(wordList, clues + i);
      const byte = legal.bits + (word >> 3);
      store<u8>(byte, (<i32>load<u8>(byte)) & ~(1 << (word & 7)));
    }
    listBits(legal);
  }
  for (let i = 0; i < clues; i++) play(at(wordList, i));
  clueCount = playedCount;
  legal = legalColumns(legal, candidates);
  undominated = legal;
  dominators = 0;
  opened = mark();
}

/** Fills the candidates' rows of the table, which every search needs. */
export function fill(): void {
  fillRows(candidates, size);
}

/** Clears up after the last call, which `poll` may have cut short, and makes the root node. */
function begin(turns: i32): Node {
  release(opened);
  setBeamWidth(NO_CAP);
  while (playedCount > clueCount) unplay();
  root = makeNode(candidates, size, turns);
  return root;
}

/** As `begin`, where the first guesses are given. Each may split nothing, and so waste a turn. */
function beginGuess(turns: i32, guesses: i32 = 1): Node {
  const node = begin(turns);
  node.turns = min(turns, size + guesses);
  return node;
}

/** Drops dominated guesses, which pays if many are to be tried. Returns `dominators`. */
export function prepare(): usize {
  if (dominators != 0) return dominators;
  begin(0);
  dominators = allocate(WORDS << 2);
  memory.fill(dominators, 0xff, WORDS << 2);
  if (mayDropDominated(legal, size)) {
    undominated = dropDominated(legal, candidates, size, dominators);
    keepRows(undominated, candidates, size);
  }
  opened = mark();
  return dominators;
}

/** Copies the legal guesses into `wordList`, and returns how many there are. */
export function listLegal(): i32 {
  memory.copy(wordList, legal.words, legal.count << 2);
  return legal.count;
}

/** Scores the words in `wordList`: see `scoreWords`. */
export function score(count: i32, untilApart: bool): usize {
  begin(0);
  return scoreWords(candidates, size, wordList, count, untilApart);
}

/** The legal guesses that split the candidates and might beat the limit, with bounds for savings. */
export function shortlist(turns: i32, limit: i32): GuessList {
  const node = begin(size);
  const list = listGuesses(node, legal, limit);
  if (list.count > 0) {
    const known = makeNode(candidates, size, turns);
    known.onePlyBound = boundOf(node.weight, at(list.savings, 0));
    known.guess = at(list.words, 0);
    remember(known);
  }
  const bounds = list.savings;
  for (let i = 0; i < list.count; i++) put(bounds, i, boundOf(node.weight, at(bounds, i)));
  return list;
}

function beginBounded(turns: i32): Node {
  const node = begin(turns);
  applyCheapBounds(node);
  if (!isSettled(node) && node.onePlyBound == 0) findOnePlyBound(node, undominated, NEVER);
  return node;
}

/** The position's least total if that is below the limit; else the limit or more. */
export function least(turns: i32, limit: i32): i32 {
  const node = beginBounded(turns);
  if (!isSettled(node) && node.lower < limit) prove(node, undominated, limit);
  return node.lower;
}

/** As `least`, for strategies that start with this guess. */
export function leastWith(turns: i32, guess: i32, limit: i32): i32 {
  const node = beginGuess(turns);
  // Fetches the one-ply bound, which limits what any guess can save in a bucket.
  recall(node);
  const total = tryGuess(node, undominated, guess, limit);
  node.depth = lastDepth;
  return total;
}

/** The total of some strategy, or NEVER if there is none. A wider beam finds a better one. */
export function drafted(turns: i32, width: i32): i32 {
  const node = beginBounded(turns);
  draft(node, undominated);
  setBeamWidth(width);
  if (width > 1 && !isSettled(node)) recall(node);
  if (width > 1 && !isSettled(node)) prove(node, undominated, NEVER);
  return node.upper;
}

/** As `drafted`, for strategies that start with this guess. */
export function draftedWith(turns: i32, guess: i32, width: i32): i32 {
  const node = beginGuess(turns);
  draftGuess(node, undominated, guess);
  setBeamWidth(width);
  if (width > 1 && node.upper < NEVER) attempt(node, undominated, guess, NEVER, 0);
  return node.upper;
}

/** The least weight that must be lost, by a beam search of this width. A turn must be left. */
export function leastLost(turns: i32, width: i32): i32 {
  const loss = leastLoss(begin(turns), undominated, width);
  root.guess = loss.guess;
  return loss.upper;
}

/** As `leastLost`, for strategies that start with this guess; or else the limit or more. */
export function leastLostWith(turns: i32, guess: i32, width: i32, limit: i32): i32 {
  return lostAfter(beginGuess(turns), undominated, guess, width, limit);
}

export function leastLogs(): f64 {
  return findLeastLogs(beginBounded(size), undominated);
}

// Each call below is about the opening made of the first `fixed` words of `opening`.

export function scoreAfter(fixed: i32): usize {
  return scoreOpening(begin(0), fixed);
}

export function leastAfter(turns: i32, fixed: i32, limit: i32): i32 {
  return tryOpening(beginGuess(turns, fixed), undominated, fixed, limit);
}

export function draftedAfter(turns: i32, fixed: i32): i32 {
  return draftOpening(beginGuess(turns, fixed), undominated, fixed);
}

export function leastLostAfter(turns: i32, fixed: i32, width: i32): i32 {
  return lostAfterOpening(beginGuess(turns, fixed), undominated, fixed, width);
}

export function randomAfter(turns: i32, fixed: i32, runs: i32, seed: i32): Outlook {
  return playAtRandom(beginGuess(turns, fixed), fixed, runs, seed);
}

/** The best words in `wordList` to play after the opening: see `findPartners`. */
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
  return root.guess;
}

export function foundDepth(): i32 {
  return root.depth;
}

/** Notes the best strategy that several threads found between them. */
export function conclude(turns: i32, guess: i32, total: i32, depth: i32, proved: bool): void {
  const node = beginBounded(turns);
  offer(node, total, depth, guess);
  if (proved) raise(node, total);
  remember(node);
}

function firstOptimal(node: Node, columns: Columns, list: GuessList, own: bool): i32 {
  for (let i = 0; i < list.count; i++) {
    const guess = at(list.words, i);
    if (hasWord(node.set, size, guess) != own || !isKept(node, columns, guess)) continue;
    if (tryGuess(node, columns, guess, node.lower + 1) <= node.lower) return guess;
  }
  return -1;
}

/**
 * A best guess that depends on the position alone, not on what any thread left in the memo. It is
 * the first to achieve the least total, taking the candidates and then the rest by falling saving.
 */
export function choose(turns: i32): i32 {
  least(turns, NEVER);
  const node = root;
  const own = makeGuessList(node, size, savingFor(node.weight, node.lower));
  scanCandidates(node, own);
  const candidate = firstOptimal(node, legal, sortBySaving(own), true);
  if (candidate >= 0) return candidate;
  const list = listGuesses(node, legal, node.lower + 1);
  return firstOptimal(node, columnsToTry(node, legal, list.count), list, false);
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function workDone(): f64 {
  return <f64>(work + nodes * 131072);
}
