// A subset of the pattern table's columns: the guesses that a position, and those below it, need to
// consider. Candidates are always tried separately, so the subset may or may not include them.
import { CELL, cellAt, setCell } from "./cells";
import { ANSWERS, BITSET_BYTES } from "./host";
import { Node } from "./node";
import { constraintsOn, HARD, keepLegal, mode, NORMAL } from "./rules";
import { allocate, allocateAligned, at, create, put, room } from "./stack";
import { rowOf } from "./table";
import { member } from "./words";

/** Rows are padded to this many bytes, with columns that split nothing. */
export const BLOCK: i32 = 64;

/** Up to this many candidates, comparing rows pair by pair beats counting guess by guess. */
export const MAX_PAIRWISE = 32;

@unmanaged
export class Columns {
  count: i32;
  words: usize;
  /** The same words, as a bitset. */
  bits: usize;
  /** For each answer, the address of its row for just these words; 0 if no rows were gathered. */
  rows: usize;
  /** How many of hard mode's constraints these words are known to meet. */
  constraintsMet: i32;
  /** The number of candidates when dominated words were last dropped. */
  prunedAt: i32;
}

/** Has room for all the parent's words. The caller must fill in `bits` and `words`. */
export function emptySubset(parent: Columns): Columns {
  const columns = create<Columns>();
  columns.words = allocate(parent.count << 2);
  columns.bits = allocate(BITSET_BYTES);
  columns.constraintsMet = parent.constraintsMet;
  columns.prunedAt = parent.prunedAt;
  return columns;
}

/** Fills in `words` and `count` from `bits`. */
export function listBits(columns: Columns): void {
  const words = columns.words;
  let count = 0;
  for (let i: usize = 0, end = BITSET_BYTES; i < end; i += 8) {
    for (let rest = load<u64>(columns.bits + i); rest != 0; rest &= rest - 1) {
      put(words, count++, <i32>(i << 3) + <i32>ctz(rest));
    }
  }
  columns.count = count;
}

/** The parent's words that are still legal, or the parent itself if no constraint is new. */
export function legalColumns(parent: Columns, set: usize): Columns {
  if (mode == NORMAL) return parent;
  const due = popcnt(constraintsOn(set));
  if (mode == HARD && due == parent.constraintsMet) return parent;
  const columns = emptySubset(parent);
  columns.constraintsMet = due;
  memory.copy(columns.bits, parent.bits, BITSET_BYTES);
  keepLegal(columns.bits, set);
  listBits(columns);
  return columns;
}

function rowBytes(columns: Columns): i32 {
  return (columns.count * CELL + BLOCK - 1) & -BLOCK;
}

/** Copies the set's rows, with only these columns, and returns the new rows' addresses. */
export function gather(columns: Columns, set: usize, size: i32): usize {
  const count = columns.count;
  const words = columns.words;
  // An odd number of cache lines keeps the rows from competing for the same cache sets.
  const bytes = rowBytes(columns) | BLOCK;
  const rows = allocate(size << 2);
  const cells = allocateAligned(size * bytes);
  for (let i = 0; i < size; i++) {
    const from = rowOf(member(set, i));
    const row = cells + i * bytes;
    put(rows, i, <i32>row);
    if (count > 0) {
      const last = row + rowBytes(columns) - BLOCK;
      for (let j = 0; j < BLOCK; j += 16) v128.store(last + j, i32x4(0, 0, 0, 0));
    }
    let j = 0;
    for (; j + 4 <= count; j += 4) {
      const next = words + (j << 2);
      const to = row + j * CELL;
      setCell(to, 0, cellAt(from, load<i32>(next)));
      setCell(to, 1, cellAt(from, load<i32>(next, 4)));
      setCell(to, 2, cellAt(from, load<i32>(next, 8)));
      setCell(to, 3, cellAt(from, load<i32>(next, 12)));
    }
    for (; j < count; j++) setCell(row, j, cellAt(from, at(words, j)));
  }
  return rows;
}

/** Gathers rows for the positions below to share, if there is room to spare. */
export function keepRows(columns: Columns, set: usize, size: i32): void {
  if (columns.rows != 0 || <u64>size * (rowBytes(columns) + BLOCK) > <u64>(room() >> 2)) return;
  const rows = gather(columns, set, size);
  columns.rows = allocate(ANSWERS << 2);
  for (let i = 0; i < size; i++) put(columns.rows, member(set, i), at(rows, i));
}

/** The legal columns at a node. Their rows are gathered if it is small enough to scan pairwise. */
export function columnsAt(node: Node, parent: Columns): Columns {
  const columns = legalColumns(parent, node.set);
  if (columns != parent && node.size <= MAX_PAIRWISE) keepRows(columns, node.set, node.size);
  return columns;
}
