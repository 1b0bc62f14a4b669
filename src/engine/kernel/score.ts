// Bucket statistics for many guesses. Patterns are streamed, so this needs no table.
import { cellAt, LANES } from "./cells";
import { PATTERNS, WEIGHTED, X_LOG_X } from "./host";
import { buildRows, makeRowBuilder } from "./row-builder";
import { allocate, allocateZeroed, mark, release } from "./stack";
import { logsOf, weightAt } from "./weights";

/** With weights, a cell holds a bucket's count in this many low bits, and its weight above them. */
const COUNT_BITS: u64 = 16;

/** A cell for each lane and pattern, of 16 bits or 64 with weights. All are zero between uses. */
const histograms = allocateZeroed((LANES * PATTERNS) << (WEIGHTED ? 3 : 1));

function bump<Cell>(histogram: usize, pattern: i32, by: Cell): void {
  const cell = histogram + pattern * sizeof<Cell>();
  store<Cell>(cell, load<Cell>(cell) + by);
}

function countPatterns<Cell>(patterns: usize, set: usize, size: i32): void {
  const stride = PATTERNS * sizeof<Cell>();
  for (let lane = 0; lane < LANES; lane += 4) {
    // Four histograms at once, so that runs of one pattern don't wait on each other.
    const a = histograms + lane * stride;
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    for (let i = 0; i < size; i++) {
      const row = patterns + (i << 4);
      const by = <Cell>(sizeof<Cell>() == 2 ? 1 : ((<u64>weightAt(set, i)) << COUNT_BITS) | 1);
      bump<Cell>(a, cellAt(row, lane), by);
      bump<Cell>(b, cellAt(row, lane + 1), by);
      bump<Cell>(c, cellAt(row, lane + 2), by);
      bump<Cell>(d, cellAt(row, lane + 3), by);
    }
  }
}

/** Reads and clears one lane's histogram, by whichever is shorter: its patterns or its cells. */
function summarise<Cell>(patterns: usize, size: i32, lane: i32, out: usize): void {
  const histogram = histograms + lane * PATTERNS * sizeof<Cell>();
  const table = X_LOG_X;
  const sparse = size < PATTERNS;
  let logs: i64 = 0;
  let remaining: i64 = 0;
  let buckets = 0;
  let largest = 0;
  for (let i = 0, end = sparse ? size : PATTERNS; i < end; i++) {
    const cell = histogram + (sparse ? cellAt(patterns + (i << 4), lane) : i) * sizeof<Cell>();
    const held = load<Cell>(cell);
    store<Cell>(cell, 0);
    const count = (<i32>held) & 0xffff;
    const weight = sizeof<Cell>() == 2 ? count : <i32>((<u64>held) >> COUNT_BITS);
    logs += sizeof<Cell>() == 2 ? load<i64>(table + (weight << 3)) : inline.always(logsOf(weight));
    remaining += <i64>weight * count;
    buckets += i32(count != 0);
    largest = max(largest, count);
  }
  store<f64>(out, <f64>logs);
  store<f64>(out, <f64>remaining, 8);
  store<f64>(out, <f64>buckets, 16);
  store<f64>(out, <f64>largest, 24);
}

function scoreLanes<Cell>(patterns: usize, set: usize, size: i32, out: usize): void {
  countPatterns<Cell>(patterns, set, size);
  for (let lane = 0; lane < LANES; lane++) summarise<Cell>(patterns, size, lane, out + (lane << 5));
}

/**
 * Four doubles for each word: Σ X_LOG_X[weight], Σ weight × count, buckets and the largest. With
 * `untilApart`, the words after the first that tells all the candidates apart may be left out.
 */
export function scoreWords(
  set: usize,
  size: i32,
  words: usize,
  count: i32,
  untilApart: bool,
): usize {
  const out = allocate((count + LANES) << 5);
  const marked = mark();
  const builder = makeRowBuilder(set, size);
  const patterns = builder.patterns;
  for (let first = 0; first < count; first += LANES) {
    buildRows(builder, words + (first << 2), min(LANES, count - first), 0);
    if (WEIGHTED) scoreLanes<u64>(patterns, set, size, out + (first << 5));
    else scoreLanes<u16>(patterns, set, size, out + (first << 5));
    for (let i = first; untilApart && i < min(first + LANES, count); i++) {
      if (load<f64>(out + (i << 5), 24) == 1) count = i;
    }
  }
  release(marked);
  return out;
}
