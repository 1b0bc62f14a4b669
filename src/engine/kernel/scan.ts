// The hot loop, which finds the guesses that save enough. `collisions.ts` explains the budgets.
import { fullSaving } from "./bounds";
import { addSaturating, CELL, cellAt, equal, LANES, signs, splat } from "./cells";
import { collisionsIn } from "./collisions";
import { BLOCK, Columns, gather, MAX_PAIRWISE } from "./columns";
import { addGuess, GuessList } from "./guess-list";
import { PATTERNS, WEIGHTED } from "./host";
import { Node } from "./node";
import { scanManyColumns } from "./scan-large";
import { allocate, at, put } from "./stack";
import { bucketsToSave, roundWeights } from "./weights";
import { member } from "./words";

/** With more guesses than this, the filters beat pairwise scans of all but the smallest sets. */
const MAX_GUESSES_FOR_PAIRWISE = 300;
/** Those sets are smaller if their rows must first be gathered. */
const MAX_SIZE_WITH_ROWS = 24;
const MAX_SIZE_TO_GATHER = 12;

/** Pattern pairs compared, or the like in other work. The host sizes its tasks by it. */
export let work: u64 = 0;

export function addWork(amount: u64): void {
  work += amount;
}

/** The most collisions that a guess which is no candidate can have and still be listed. */
function budgetOf(node: Node, list: GuessList): i32 {
  return fullSaving(node.weight, 0) - list.minSaving;
}

const lanes = allocate(BLOCK);

/** Adds the guesses of a block whose slack (the budget left, in `lanes`) is not negative. */
function noteLanes(
  node: Node,
  columns: Columns,
  rows: usize,
  list: GuessList,
  first: i32,
  isExact: bool,
): void {
  const minSaving = list.minSaving;
  for (let part = 0; part < BLOCK >> 4; part++) {
    let rest = ~signs(v128.load(lanes + (part << 4))) & ((1 << LANES) - 1);
    for (; rest != 0; rest &= rest - 1) {
      const lane = part * LANES + ctz(rest);
      const column = first + lane;
      if (column >= columns.count) return;
      const saving = isExact
        ? minSaving + cellAt(lanes, lane)
        : fullSaving(node.weight, 0) - collisionsIn(node, rows, column, budgetOf(node, list));
      addGuess(list, at(columns.words, column), saving);
    }
  }
}

/** Slack must fit a signed byte, so it is always below this. */
const LANE_RANGE = 128;
const rounded = allocate(MAX_PAIRWISE);
/** For each candidate, a vector of what its collision adds to the slack: minus its weight. */
const penalties = allocate(MAX_PAIRWISE << 4);

/** Fills `penalties`, and returns their unit: the least in which the budget fits a lane. */
function setPenalties(node: Node, budget: i32): i32 {
  const unit = budget / LANE_RANGE + 1;
  roundWeights(node.set, node.size, unit, LANE_RANGE, rounded);
  for (let i = 0; i < node.size; i++) {
    v128.store(penalties + (i << 4), splat(-i32(load<u8>(rounded + i))));
  }
  return unit;
}

/**
 * Scans a block of guesses at a time, by comparing each candidate's row with every earlier one. A
 * match is a collision. The block is dropped as soon as all its guesses are over the budget.
 */
function scanPairwise(
  node: Node,
  columns: Columns,
  rows: usize,
  list: GuessList,
  weighted: bool,
): void {
  const end = rows + (node.size << 2);
  const bytes = columns.count * CELL;
  let budget = -1;
  let unit = 1;
  let start = splat(0);
  for (let offset = 0; offset < bytes && budgetOf(node, list) >= 0; offset += BLOCK) {
    if (budget != budgetOf(node, list)) {
      budget = budgetOf(node, list);
      if (weighted) unit = setPenalties(node, budget);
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
        const penalty = v128.load(penalties + ((row - rows) << 2));
        match0 = v128.and(match0, penalty);
        match1 = v128.and(match1, penalty);
        match2 = v128.and(match2, penalty);
        match3 = v128.and(match3, penalty);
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
    noteLanes(node, columns, rows, list, offset / CELL, unit == 1);
  }
  work += <u64>columns.count * ((node.size * node.size) >> 1);
}

/** Inlining compiles the loop once with weights and once without, so neither slows the other. */
function scanSmall(node: Node, columns: Columns, rows: usize, list: GuessList): void {
  if (WEIGHTED) inline.always(scanPairwise(node, columns, rows, list, true));
  else inline.always(scanPairwise(node, columns, rows, list, false));
}

/** The addresses of the candidates' gathered rows. */
function rowsOf(node: Node, columns: Columns): usize {
  const rows = allocate(node.size << 2);
  for (let i = 0; i < node.size; i++) put(rows, i, at(columns.rows, member(node.set, i)));
  return rows;
}

/**
 * Adds the columns' words to the list, each with the saving that it has if it is no candidate. The
 * caller releases what this allocates.
 */
export function scanColumns(node: Node, columns: Columns, list: GuessList): void {
  const set = node.set;
  const size = node.size;
  if (budgetOf(node, list) < 0 || bucketsToSave(set, size, list.minSaving) > PATTERNS) return;
  const small = columns.rows != 0 ? MAX_SIZE_WITH_ROWS : MAX_SIZE_TO_GATHER;
  const most = columns.count > MAX_GUESSES_FOR_PAIRWISE ? small : MAX_PAIRWISE;
  if (size > most) scanManyColumns(node, columns, list);
  else if (columns.rows != 0) scanSmall(node, columns, rowsOf(node, columns), list);
  else scanSmall(node, columns, gather(columns, set, size), list);
}
