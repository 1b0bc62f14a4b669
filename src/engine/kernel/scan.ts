// The hot loop: finding the guesses of great reach. See `columns.ts` for what is lost, and budgets.
import { fullReach } from "./bounds";
import { addSaturating, CELL, cellAt, equal, LANES, signs, splat } from "./cells";
import { lostIn, lostTo, makeBalance } from "./columns";
import { BLOCK, Frame, gather, MAX_PAIRWISE } from "./frame";
import { GuessList, note } from "./guess-list";
import { PATTERNS, poll, WEIGHTED } from "./host";
import { Node } from "./node";
import { mayMake } from "./palette";
import { makeSieve, sift } from "./sieve";
import { allocate, at, mark, put, release } from "./stack";
import { rowOf } from "./table";
import { bucketsToReach, roundWeights } from "./weights";
import { member } from "./words";

/** With more candidates and guesses than these, sifting costs less than gathering rows. */
const MAX_GATHERED = 12;
const MAX_GATHERED_GUESSES = 300;
const SIFT_BATCH = 512;

/** Pattern pairs compared, or the like in other work. The host sizes its tasks by it. */
export let work: u64 = 0;

export function addWork(amount: u64): void {
  work += amount;
}

/** What a guess that is no candidate can lose, and still be listed. */
function budgetOf(node: Node, list: GuessList): i32 {
  return fullReach(node.weight, 0) - list.least;
}

const lanes = allocate(BLOCK);

/** Notes the guesses of a block whose slack, in `lanes`, has lasted. */
function noteLanes(
  node: Node,
  frame: Frame,
  rows: usize,
  list: GuessList,
  first: i32,
  isExact: bool,
): void {
  const least = list.least;
  for (let part = 0; part < BLOCK >> 4; part++) {
    let rest = ~signs(v128.load(lanes + (part << 4))) & ((1 << LANES) - 1);
    for (; rest != 0; rest &= rest - 1) {
      const lane = part * LANES + ctz(rest);
      const column = first + lane;
      if (column >= frame.count) return;
      const reach = isExact
        ? least + cellAt(lanes, lane)
        : fullReach(node.weight, 0) - lostIn(node, rows, column, budgetOf(node, list));
      note(list, at(frame.words, column), reach);
    }
  }
}

/** A lane's slack runs from below this down to its negative. */
const LANE_RANGE = 128;
const rounded = allocate(MAX_PAIRWISE);
/** For each candidate, what its loss adds to the slack, in every lane. */
const losses = allocate(MAX_PAIRWISE << 4);

/** Fills `losses`, and returns their unit: the least in which the budget fits a lane. */
function setLosses(node: Node, budget: i32): i32 {
  const unit = budget / LANE_RANGE + 1;
  roundWeights(node.set, node.size, unit, LANE_RANGE, rounded);
  for (let i = 0; i < node.size; i++) {
    v128.store(losses + (i << 4), splat(-i32(load<u8>(rounded + i))));
  }
  return unit;
}

/** A block of guesses at a time: each candidate that matches an earlier one is lost. */
function scanPairwise(
  node: Node,
  frame: Frame,
  rows: usize,
  list: GuessList,
  weighted: bool,
): void {
  const end = rows + (node.size << 2);
  const bytes = frame.count * CELL;
  let budget = -1;
  let unit = 1;
  let start = splat(0);
  for (let offset = 0; offset < bytes && budgetOf(node, list) >= 0; offset += BLOCK) {
    if (budget != budgetOf(node, list)) {
      budget = budgetOf(node, list);
      if (weighted) unit = setLosses(node, budget);
      start = splat(weighted ? budget / unit : budget);
    }
    let slack0 = start;
    let slack1 = start;
    let slack2 = start;
    let slack3 = start;
    let row = rows + 4;
    for (; row < end; row += 4) {
      const own = load<usize>(row) + offset;
      const own0 = v128.load(own);
      const own1 = v128.load(own, 16);
      const own2 = v128.load(own, 32);
      const own3 = v128.load(own, 48);
      let match0 = splat(0);
      let match1 = match0;
      let match2 = match0;
      let match3 = match0;
      let earlier = rows;
      do {
        const other = load<usize>(earlier) + offset;
        match0 = v128.or(match0, equal(own0, v128.load(other)));
        match1 = v128.or(match1, equal(own1, v128.load(other, 16)));
        match2 = v128.or(match2, equal(own2, v128.load(other, 32)));
        match3 = v128.or(match3, equal(own3, v128.load(other, 48)));
        earlier += 4;
      } while (earlier < row);
      if (weighted) {
        const loss = v128.load(losses + ((row - rows) << 2));
        match0 = v128.and(match0, loss);
        match1 = v128.and(match1, loss);
        match2 = v128.and(match2, loss);
        match3 = v128.and(match3, loss);
      }
      slack0 = addSaturating(slack0, match0);
      slack1 = addSaturating(slack1, match1);
      slack2 = addSaturating(slack2, match2);
      slack3 = addSaturating(slack3, match3);
      const all = v128.and(v128.and(slack0, slack1), v128.and(slack2, slack3));
      if (signs(all) == (1 << LANES) - 1) break;
    }
    if (row < end) continue;
    v128.store(lanes, slack0);
    v128.store(lanes, slack1, 16);
    v128.store(lanes, slack2, 32);
    v128.store(lanes, slack3, 48);
    noteLanes(node, frame, rows, list, offset / CELL, unit == 1);
  }
  work += <u64>frame.count * ((node.size * node.size) >> 1);
}

/** The loop is compiled once for each case, so that neither pays for the other. */
function scanSmall(node: Node, frame: Frame, rows: usize, list: GuessList): void {
  if (WEIGHTED) inline.always(scanPairwise(node, frame, rows, list, true));
  else inline.always(scanPairwise(node, frame, rows, list, false));
}

/** Guess by guess, for those that pass the sieve. */
function scanSifted(node: Node, frame: Frame, rows: usize, list: GuessList): void {
  const size = node.size;
  const full = fullReach(node.weight, 0);
  const balance = makeBalance(node, list.least, budgetOf(node, list));
  const sieve = makeSieve(node.set, balance.size);
  const words = frame.words;
  const passed = allocate((SIFT_BATCH + 1) << 2);
  for (let first = 0; first < frame.count && list.least <= full; first += SIFT_BATCH) {
    const end = min(first + SIFT_BATCH, frame.count);
    const buckets = bucketsToReach(node.set, balance.size, list.least - balance.tail);
    const count = sift(sieve, buckets, words, first, end, passed);
    let counted = 0;
    for (let i = 0; i < count; i++) {
      const word = at(words, at(passed, i));
      if (CELL == 1 && !mayMake(balance.palette, word, buckets)) continue;
      counted++;
      // Without rows of its own, a frame reads the table, whose columns are word numbers.
      const column = frame.rows != 0 ? at(passed, i) : word;
      note(list, word, full - lostTo(node, balance, word, rows, column, full - list.least));
    }
    work += (<u64>(counted + (count >> 2)) * size + (end - first) * 8) * 32;
    if (size > PATTERNS) poll();
  }
}

/** The candidates' rows: the frame's own, or else the table's. */
function rowsOf(node: Node, frame: Frame): usize {
  const rows = allocate(node.size << 2);
  for (let i = 0; i < node.size; i++) {
    const answer = member(node.set, i);
    put(rows, i, frame.rows != 0 ? at(frame.rows, answer) : <i32>rowOf(answer));
  }
  return rows;
}

/** Notes the frame's words by their reach, as if none were a candidate. */
export function scanFrame(node: Node, frame: Frame, list: GuessList): void {
  const set = node.set;
  const size = node.size;
  if (budgetOf(node, list) < 0 || bucketsToReach(set, size, list.least) > PATTERNS) return;
  const marked = mark();
  const isSparse = frame.rows == 0 && size > MAX_GATHERED && frame.count > MAX_GATHERED_GUESSES;
  if (size > MAX_PAIRWISE || isSparse) scanSifted(node, frame, rowsOf(node, frame), list);
  else scanSmall(node, frame, frame.rows ? rowsOf(node, frame) : gather(frame, set, size), list);
  release(marked);
}
