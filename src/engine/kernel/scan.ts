// The hot loop: finding the guesses that make many buckets.
import { bucketsFor, fullReach, reachOf } from "./bounds";
import { add, CELL, cellAt, equal, LANES, signs, splat } from "./cells";
import { GuessList, note } from "./guess-list";
import { BLOCK, Frame, gather } from "./frame";
import { PATTERNS } from "./host";
import { makeSieve, sift } from "./sieve";
import { allocate, allocateAligned, allocateZeroed, at, mark, put, release } from "./stack";
import { answerRowOf, rowOf } from "./table";
import { member, wordOf } from "./words";

/** Up to this many candidates, comparing rows pair by pair beats counting guess by guess. */
const MOST_PAIRWISE = 32;
const SIFT_BATCH = 512;

/** Pattern pairs compared, or the like in other work. The host sizes its tasks by it. */
export let work: u64 = 0;

const stamps = allocateZeroed(PATTERNS << 2);
let stamp = 0;

/** The buckets in one column of the rows; or, as soon as it is clear, some number below `least`. */
function countColumn(rows: usize, size: i32, column: i32, least: i32): i32 {
  if (++stamp == 0) {
    memory.fill(stamps, 0, PATTERNS << 2);
    stamp = 1;
  }
  const now = stamp;
  const seen = stamps;
  let buckets = size;
  for (let i = 0; i < size && buckets >= least; i++) {
    const pattern = cellAt(at(rows, i), column);
    buckets -= i32(at(seen, pattern) == now);
    put(seen, pattern, now);
  }
  return buckets;
}

export function scanCandidates(set: usize, size: i32, list: GuessList): void {
  const marked = mark();
  const rows = allocate(size << 2);
  for (let i = 0; i < size; i++) put(rows, i, <i32>answerRowOf(member(set, i)));
  let i = 0;
  for (; CELL == 1 && size > MOST_PAIRWISE && i + 4 <= size; i += 4) {
    const four = set + (i << 1);
    flagColumns(rows, size, member(four, 0), member(four, 1), member(four, 2), member(four, 3));
    for (let j = 0; j < 4; j++) {
      note(list, wordOf(member(four, j)), reachOf(takeFlags(flags + (j << 8)), true));
    }
  }
  for (; i < size && list.least <= fullReach(size, true); i++) {
    const answer = member(set, i);
    const buckets = countColumn(rows, size, answer, bucketsFor(list.least, true));
    note(list, wordOf(answer), reachOf(buckets, true));
  }
  work += <u64>size * size * 32;
  release(marked);
}

const lanes = allocate(16);

function noteLanes(list: GuessList, frame: Frame, slack: v128, column: i32, base: i32): void {
  let rest = ~signs(slack) & ((1 << LANES) - 1);
  if (rest == 0) return;
  v128.store(lanes, slack);
  for (; rest != 0; rest &= rest - 1) {
    const lane = ctz(rest);
    if (column + lane < frame.count) {
      note(list, at(frame.words, column + lane), base + cellAt(lanes, lane));
    }
  }
}

/** A block of guesses at a time: each candidate that matches an earlier one is a bucket less. */
function scanPairwise(frame: Frame, rows: usize, size: i32, list: GuessList): void {
  const end = rows + (size << 2);
  const bytes = frame.count * CELL;
  for (let offset = 0; offset < bytes && list.least <= fullReach(size, false); offset += BLOCK) {
    // How many more matches each guess can afford.
    const least = list.least;
    let slack0 = splat(size - least);
    let slack1 = slack0;
    let slack2 = slack0;
    let slack3 = slack0;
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
      slack0 = add(slack0, match0);
      slack1 = add(slack1, match1);
      slack2 = add(slack2, match2);
      slack3 = add(slack3, match3);
      const all = v128.and(v128.and(slack0, slack1), v128.and(slack2, slack3));
      if (signs(all) == (1 << LANES) - 1) break;
    }
    if (row < end) continue;
    const column = offset / CELL;
    noteLanes(list, frame, slack0, column, least);
    noteLanes(list, frame, slack1, column + LANES, least);
    noteLanes(list, frame, slack2, column + 2 * LANES, least);
    noteLanes(list, frame, slack3, column + 3 * LANES, least);
  }
  work += <u64>frame.count * ((size * size) >> 1);
}

/** For one-byte patterns: a flag for each of four guesses and 256 patterns; zero between uses. */
const flags = allocateAligned(1024);
memory.fill(flags, 0, 1024);

function takeFlags(from: usize): i32 {
  const zero = i32x4(0, 0, 0, 0);
  let sum = zero;
  for (let end = from + 256; from < end; from += 64) {
    const low = i8x16.add(v128.load(from), v128.load(from, 16));
    const high = i8x16.add(v128.load(from, 32), v128.load(from, 48));
    sum = i8x16.add(sum, i8x16.add(low, high));
    v128.store(from, zero);
    v128.store(from, zero, 16);
    v128.store(from, zero, 32);
    v128.store(from, zero, 48);
  }
  // No more than 243 flags are set, so the bytes add up without a carry.
  const halves = <u64>(i64x2.extract_lane(sum, 0) + i64x2.extract_lane(sum, 1));
  return <i32>((halves * (<u64>-1 / 255)) >> 56);
}

function flagColumns(rows: usize, size: i32, a: i32, b: i32, c: i32, d: i32): void {
  const to = flags;
  for (let end = rows + (size << 2); rows < end; rows += 4) {
    const row = load<usize>(rows);
    store<u8>(to + load<u8>(row + a), 1);
    store<u8>(to + load<u8>(row + b), 1, 256);
    store<u8>(to + load<u8>(row + c), 1, 512);
    store<u8>(to + load<u8>(row + d), 1, 768);
  }
}

/** Guess by guess, for those that pass the sieve. */
function scanSifted(frame: Frame, set: usize, rows: usize, size: i32, list: GuessList): void {
  const sieve = makeSieve(set, size);
  const words = frame.words;
  const passed = allocate((SIFT_BATCH + 1) << 2);
  // Without rows of its own, a frame reads the table, whose columns are word numbers.
  const columns = frame.rows != 0 ? passed : allocate(SIFT_BATCH << 2);
  for (
    let first = 0;
    first < frame.count && list.least <= fullReach(size, false);
    first += SIFT_BATCH
  ) {
    const end = min(first + SIFT_BATCH, frame.count);
    const count = sift(sieve, list.least, words, first, end, passed);
    if (columns != passed)
      for (let i = 0; i < count; i++) put(columns, i, at(words, at(passed, i)));
    let i = 0;
    for (; CELL == 1 && i + 4 <= count; i += 4) {
      const four = columns + (i << 2);
      flagColumns(rows, size, at(four, 0), at(four, 1), at(four, 2), at(four, 3));
      for (let j = 0; j < 4; j++) {
        note(list, at(words, at(passed, i + j)), takeFlags(flags + (j << 8)));
      }
    }
    for (; i < count; i++) {
      note(list, at(words, at(passed, i)), countColumn(rows, size, at(columns, i), list.least));
    }
    work += (<u64>count * size + (end - first) * 8) * 32;
  }
}

/** Notes the frame's words by their bucket count, as if none were a candidate. */
export function scanFrame(frame: Frame, set: usize, size: i32, list: GuessList): void {
  if (list.least > min(size, PATTERNS)) return;
  const marked = mark();
  if (frame.rows == 0 && size <= MOST_PAIRWISE) {
    scanPairwise(frame, gather(frame, set, size), size, list);
  } else {
    const rows = allocate(size << 2);
    for (let i = 0; i < size; i++) {
      const answer = member(set, i);
      put(rows, i, frame.rows != 0 ? at(frame.rows, answer) : <i32>rowOf(answer));
    }
    if (size <= MOST_PAIRWISE) scanPairwise(frame, rows, size, list);
    else scanSifted(frame, set, rows, size, list);
  }
  release(marked);
}
