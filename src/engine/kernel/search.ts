// Branch and bound over guesses. A `limit` is a total that the caller has no use for reaching:
// results below it are exact, and any other only says "the limit or more".
import { boundOf, NEVER, reachFor, reachToBeat } from "./bounds";
import { breadthAt } from "./breadth";
import { CELL } from "./cells";
import { draft } from "./draft";
import { GuessList, makeGuessList, sortByReach } from "./guess-list";
import { Frame, frameOf, keepRows, MAX_PAIRWISE } from "./frame";
import { PATTERNS, poll } from "./host";
import { recallNormal, remember } from "./memo";
import { narrow } from "./narrow";
import { isSettled, Node, offer, raise } from "./node";
import { makePalette, Palette, patternsOf } from "./palette";
import { isRefuted, makeRefutations } from "./refutations";
import { demands, mode, NORMAL, play, playedCount, STRICT, unplay } from "./rules";
import { scanFrame } from "./scan";
import { scanCandidates } from "./scan-candidates";
import { bucketAt, Split, splitBy } from "./split";
import { at, mark, release } from "./stack";
import { limitWithin, lookUp, survey } from "./survey";
import { culprit, explain, isTrapped, noteCulprit } from "./trapped";
import { hasBit, hasWord, member, wordOf } from "./words";

/** Narrowing a frame pays once about this many guesses remain to be tried. */
const WORTH_NARROWING = 100;
/** Hard mode can drop only twins. */
const WORTH_NARROWING_HARD = 700;
/** A palette pays once about this many guesses remain to be tried. */
const WORTH_PAINTING = 40;
/** A palette is kept while all below it is searched, so it must stay small. */
const MAX_PAINTED = 512;

/** Surveys of smaller buckets seldom raise a bound. */
const WORTH_SURVEYING = 10;
const MANY_DEMANDS = 3;
/** Smaller buckets are searched to the end, which the memo is the better for. */
const WORTH_SHARING = 24;
const WORTH_SHARING_HARD = 64;
/** With more turns than this, a search for traps seldom repays its cost. */
const MAX_TURNS_TRAPPED = 3;

/** Guesses tried. */
export let nodes: u64 = 0;

/** The guesses needed at worst by the strategy that the last successful `tryGuess` found. */
export let lastDepth = 0;

export function countNode(): void {
  if ((++nodes & 31) == 0) poll();
}

export function deepest(split: Split): i32 {
  let depth = split.depth;
  for (let i = 0; i < split.count; i++) depth = max(depth, 1 + bucketAt(split, i).depth);
  return depth;
}

function addSurvey(bucket: Node, frame: Frame, total: i32, limit: i32): i32 {
  if (isSettled(bucket) || bucket.floor != 0) return total;
  const others = total - bucket.lower;
  survey(bucket, frame, limit - others);
  return others + bucket.lower;
}

/** Middling buckets gain most for the work, so they go first; then the huge, and then the small. */
function surveyBuckets(split: Split, frame: Frame, total: i32, limit: i32): i32 {
  const count = split.count;
  // Before any, those where many demands leave few guesses to scan.
  for (let i = 0; i < count && total < limit && mode != NORMAL; i++) {
    const bucket = bucketAt(split, i);
    if (bucket.size > MAX_PAIRWISE) break;
    if (popcnt(demands(wordOf(member(bucket.set, 0)))) < MANY_DEMANDS) continue;
    total = addSurvey(bucket, frame, total, limit);
  }
  let huge = count;
  while (huge > 0 && bucketAt(split, huge - 1).size > PATTERNS) huge--;
  let small = huge;
  while (small > 0 && bucketAt(split, small - 1).size > WORTH_SURVEYING) small--;
  for (let j = 0; j < count && total < limit; j++) {
    const i = j < huge - small ? huge - 1 - j : j < count - small ? small + j : count - 1 - j;
    total = addSurvey(bucketAt(split, i), frame, total, limit);
  }
  return total;
}

/** Shares go by weight. What a bucket can't supply passes to the larger ones. */
function proveShares(split: Split, frame: Frame, total: i32, limit: i32): i32 {
  const least = mode == NORMAL ? WORTH_SHARING : WORTH_SHARING_HARD;
  let open = 0;
  for (let i = 0; i < split.count; i++) {
    if (!isSettled(bucketAt(split, i))) open += bucketAt(split, i).weight;
  }
  for (let i = 0; i < split.count && total < limit; i++) {
    const bucket = bucketAt(split, i);
    if (isSettled(bucket)) continue;
    const lacking = limit - total;
    const even = <i32>((<i64>lacking * bucket.weight + open - 1) / open);
    // Hard mode's small buckets have the most to give, as few guesses are legal there.
    const share = mode == NORMAL ? even : min(lacking, even + (even >> 1));
    open -= bucket.weight;
    total -= bucket.lower;
    prove(bucket, frame, bucket.lower + (bucket.size < least ? lacking : share));
    total += bucket.lower;
  }
  return total;
}

/** Raises the buckets' bounds in stages, each dearer than the last, until they reach the limit. */
export function sumBuckets(split: Split, frame: Frame, most: i32, limit: i32): i32 {
  const count = split.count;
  let total = split.total;

  // 1. No guess reaches further in a bucket than the best did in the whole.
  for (let i = count - 1; i >= 0 && bucketAt(split, i).weight > most; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    raise(bucket, boundOf(bucket.weight, most));
    total += bucket.lower;
  }

  // 2. The candidates alone, and the memo.
  for (let i = count - 1; i >= 0 && total < limit; i--) {
    const bucket = bucketAt(split, i);
    total -= bucket.lower;
    lookUp(bucket);
    // A report searches the openers in both modes. Deeper down, the two seldom meet.
    if (playedCount == 1 && !isSettled(bucket)) recallNormal(bucket);
    total += bucket.lower;
  }

  // 3. One scan of each.
  total = surveyBuckets(split, frame, total, limit);

  // 4. Traps. Sums would take long to show what one family shows at once.
  for (let i = 0; i < count && total < limit && mode != NORMAL; i++) {
    if (isTrapped(bucketAt(split, i), frame)) total = NEVER;
  }

  // 5. A search of each for only its share of what is lacking, as a bound's last part is dearest.
  if (limit < NEVER) total = proveShares(split, frame, total, limit);

  // 6. A full search of each, with what the others leave of the limit.
  for (let i = 0; i < count && total < limit; i++) {
    const bucket = bucketAt(split, i);
    if (isSettled(bucket)) continue;
    total -= bucket.lower;
    prove(bucket, frame, limit == NEVER ? NEVER : limit - total);
    total += bucket.lower;
  }
  return min(total, NEVER);
}

/** The least total that starts with this guess. The frame must be legal for the node. */
export function tryGuess(
  node: Node,
  frame: Frame,
  guess: i32,
  limit: i32,
  painted: usize = 0,
): i32 {
  countNode();
  const marked = mark();
  const split = splitBy(node, guess, painted);
  let total = split.total;
  if (total < limit) {
    play(guess);
    total = sumBuckets(split, frame, reachFor(node.weight, node.floor), limit);
    unplay();
    if (total < limit) lastDepth = deepest(split);
  }
  noteCulprit(split);
  release(marked);
  return total;
}

/** The guesses whose bound is below the limit, most promising first. */
export function listGuesses(node: Node, frame: Frame, limit: i32): GuessList {
  const least = reachToBeat(node.weight, limitWithin(node, limit));
  const list = makeGuessList(node, frame.count + node.size, least);
  scanCandidates(node, list);
  const candidates = list.count;
  scanFrame(node, frame, list);
  // A candidate in the frame has been found twice.
  let count = candidates;
  for (let i = candidates; i < list.count; i++) {
    if (hasWord(node.set, node.size, at(list.words, i))) continue;
    store<i32>(list.words + (count << 2), at(list.words, i));
    store<i32>(list.reaches + (count++ << 2), at(list.reaches, i));
  }
  list.count = count;
  return sortByReach(list);
}

/** Whether dropping redundant guesses is sound, and likely to drop enough. */
export function mayNarrow(frame: Frame, size: i32): bool {
  return mode != STRICT && size * 4 < frame.narrowedAt * 3;
}

/** The frame in which to try so many guesses. */
export function frameFor(node: Node, legal: Frame, guesses: i32): Frame {
  const fewest = mode == NORMAL ? WORTH_NARROWING : WORTH_NARROWING_HARD;
  if (guesses < fewest || !mayNarrow(legal, node.size)) return legal;
  const frame = narrow(legal, node.set, node.size, 0);
  // In hard mode, few positions below have the same legal guesses, and so could share the rows.
  if (mode == NORMAL || node.size <= MAX_PAIRWISE) keepRows(frame, node.set, node.size);
  return frame;
}

/** A palette with which to try so many guesses, if it would be quicker than the table. */
function paletteFor(node: Node, guesses: i32): Palette | null {
  const pays = guesses >= WORTH_PAINTING && node.size > MAX_PAIRWISE && node.size <= MAX_PAINTED;
  return CELL == 1 && pays ? makePalette(node.set, node.size) : null;
}

/** Whether a listed word is still worth trying in the frame. */
export function isLive(node: Node, frame: Frame, word: i32): bool {
  return hasBit(frame.bits, word) || hasWord(node.set, node.size, word);
}

export function attempt(
  node: Node,
  frame: Frame,
  guess: i32,
  limit: i32,
  painted: usize = 0,
): void {
  const cut = min(limit, node.upper);
  const total = tryGuess(node, frame, guess, cut, painted);
  if (total < cut) offer(node, total, lastDepth, guess);
}

/** Settles a surveyed node, or raises its lower bound to the limit. */
export function prove(node: Node, parent: Frame, limit: i32): void {
  // Without a total to beat nothing could be cut, and a draft is the quickest way to learn that
  // no strategy exists.
  if (min(limit, node.upper) == NEVER) draft(node, parent);
  if (isSettled(node)) return;

  const marked = mark();
  const legal = frameOf(node, parent);
  // The most promising guess often meets the bound, and always shortens the list.
  const first = node.guess;
  attempt(node, legal, first, limit);
  // Where that met a trap the node may well be lost, which traps show sooner than totals.
  if (culprit >= 0 && node.turns <= MAX_TURNS_TRAPPED) draft(node, legal);
  if (!isSettled(node)) {
    const refutations = makeRefutations();
    const list = listGuesses(node, legal, min(limit, node.upper));
    const frame = frameFor(node, legal, list.count);
    const palette = paletteFor(node, list.count);
    for (let i = 0, left = breadthAt(node); i < list.count && left > 0 && !isSettled(node); i++) {
      if (boundOf(node.weight, at(list.reaches, i)) >= min(limit, node.upper)) break;
      const guess = at(list.words, i);
      if (guess == first || !isLive(node, frame, guess) || isRefuted(refutations, guess)) continue;
      attempt(node, frame, guess, limit, palette ? patternsOf(palette, guess) : 0);
      if (!explain(refutations, node, frame, guess)) left--;
    }
  }
  raise(node, min(limit, node.upper));
  release(marked);
  remember(node);
}
