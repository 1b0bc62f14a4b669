// The pattern table that the search reads: a row for each answer, filled when first needed.
import { CELL, cellAt, LANES, setCell } from "./cells";
import { ANSWER_TABLE, ANSWERS, ROW_READY, TABLE, TABLE_STRIDE, WORDS } from "./host";
import { buildRows, makeRowBuilder } from "./row-builder";
import { allocate, mark, put, release } from "./stack";
import { member, wordOf } from "./words";

/** Few enough that the rows being written stay in the cache. */
const BATCH = 512;

/** An answer's pattern for each word. */
export function rowOf(answer: i32): usize {
  return TABLE + answer * TABLE_STRIDE;
}

/** The address of each candidate's row. */
export function tableRows(set: usize, size: i32): usize {
  const rows = allocate(size << 2);
  for (let i = 0; i < size; i++) put(rows, i, <i32>rowOf(member(set, i)));
  return rows;
}

/** As `rowOf`, but indexed by `answerColumnOf`. It uses the compact copy if there is one. */
export function answerRowOf(answer: i32): usize {
  return ANSWER_TABLE ? ANSWER_TABLE + answer * ANSWERS * CELL : rowOf(answer);
}

export function answerColumnOf(answer: i32): i32 {
  return ANSWER_TABLE ? answer : wordOf(answer);
}

function fillBatch(set: usize, size: i32): void {
  const marked = mark();
  const builder = makeRowBuilder(set, size);
  const words = allocate(LANES << 2);
  const copied = ANSWER_TABLE ? ANSWERS : 0;
  for (let i = 0; i < size; i++) put(builder.rows, i, <i32>rowOf(member(set, i)));
  for (let first = 0; first < WORDS; first += LANES) {
    for (let lane = 0; lane < LANES; lane++) put(words, lane, first + lane);
    buildRows(builder, words, min(LANES, WORDS - first), first * CELL);
  }
  for (let i = 0; i < size; i++) {
    const answer = member(set, i);
    const row = rowOf(answer);
    const answerRow = answerRowOf(answer);
    for (let other = 0; other < copied; other++)
      setCell(answerRow, other, cellAt(row, wordOf(other)));
    atomic.store<u8>(ROW_READY + answer, 1);
  }
  release(marked);
}

/** Two threads may fill one row at once. They write the same bytes. */
export function fillRows(set: usize, size: i32): void {
  const marked = mark();
  const batch = allocate(BATCH << 1);
  let count = 0;
  for (let i = 0; i < size; i++) {
    const answer = member(set, i);
    if (!atomic.load<u8>(ROW_READY + answer)) store<u16>(batch + (count++ << 1), answer);
    if (count == BATCH || (count > 0 && i == size - 1)) {
      fillBatch(batch, count);
      count = 0;
    }
  }
  release(marked);
}
