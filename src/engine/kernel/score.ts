// Bucket statistics for many guesses. Patterns are streamed, so this needs no table.
import { cellAt, LANES } from "./cells";
import { makePainter, paint } from "./colour";
import { PATTERNS, X_LOG_X } from "./host";
import { allocate, allocateZeroed, mark, put, release } from "./stack";

/** A 16-bit count for each lane and pattern; all zero between uses. */
const histograms = allocateZeroed((LANES * PATTERNS) << 1);

function countPatterns(patterns: usize, size: i32): void {
  const stride = PATTERNS << 1;
  for (let lane = 0; lane < LANES; lane += 4) {
    // Four histograms at once, so that runs of one pattern don't wait on each other.
    const a = histograms + lane * stride;
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    for (let row = patterns, end = patterns + (size << 4); row < end; row += 16) {
      bump(a + (cellAt(row, lane) << 1));
      bump(b + (cellAt(row, lane + 1) << 1));
      bump(c + (cellAt(row, lane + 2) << 1));
      bump(d + (cellAt(row, lane + 3) << 1));
    }
  }
}

function bump(count: usize): void {
  store<u16>(count, load<u16>(count) + 1);
}

/** Reads and clears one lane's histogram, by whichever is shorter: its patterns or its cells. */
function summarise(patterns: usize, size: i32, lane: i32, out: usize): void {
  const histogram = histograms + ((lane * PATTERNS) << 1);
  const xLogX = X_LOG_X;
  const sparse = size < PATTERNS;
  let logs: i64 = 0;
  let squares: u32 = 0;
  let buckets = 0;
  let largest = 0;
  for (let i = 0, end = sparse ? size : PATTERNS; i < end; i++) {
    const cell = histogram + ((sparse ? cellAt(patterns + (i << 4), lane) : i) << 1);
    const count = <i32>load<u16>(cell);
    store<u16>(cell, 0);
    logs += load<i64>(xLogX + (count << 3));
    squares += count * count;
    buckets += i32(count != 0);
    largest = max(largest, count);
  }
  store<f64>(out, <f64>logs);
  store<f64>(out, <f64>squares, 8);
  store<f64>(out, <f64>buckets, 16);
  store<f64>(out, <f64>largest, 24);
}

/** Four doubles for each word: Σ X_LOG_X[count], Σ count², buckets and the largest bucket. */
export function scoreWords(set: usize, size: i32, words: usize, count: i32): usize {
  const out = allocate((count + LANES) << 5);
  const marked = mark();
  const painter = makePainter(set, size);
  const patterns = allocate(size << 4);
  const rows = allocate(size << 2);
  for (let i = 0; i < size; i++) put(rows, i, <i32>patterns + (i << 4));
  for (let first = 0; first < count; first += LANES) {
    paint(painter, words + (first << 2), min(LANES, count - first), rows, 0);
    countPatterns(patterns, size);
    for (let lane = 0; lane < LANES; lane++) {
      summarise(patterns, size, lane, out + ((first + lane) << 5));
    }
  }
  release(marked);
  return out;
}
