// Computes rows of patterns, for a vector of guesses at a time. A pattern is a number in base 3,
// with grey 0, yellow 1, green 2 and the first tile lowest.
//
// The colours that a letter gets depend only on where it stands in the answer, so a pattern is a
// sum of terms. For the answer LEVEL they are (L at 0 and 4), (E at 1 and 3) and (V at 2). Many
// answers share a term, and each is computed only once.
import { add, equal, greater, LANES, setCell, splat } from "./cells";
import { LENGTH } from "./host";
import { allocate, allocateZeroed, at, create, put } from "./stack";
import { letterOf, termsOf, wordAt } from "./words";

@unmanaged
class RowBuilder {
  size: i32;
  termCount: i32;
  /** The distinct terms, as `termsOf` encodes them. Term 0 is for a letter's later copies. */
  terms: usize;
  /** For each term, a vector of what it adds to each guess's pattern. */
  values: usize;
  /** For each answer, the addresses of its LENGTH values. */
  sums: usize;
  /** For each position, a vector of the guesses' letters there. */
  guessLetters: usize;
  /** The output, a vector for each answer. */
  patterns: usize;
  /** The address of each answer's output. These point into `patterns` unless they are changed. */
  rows: usize;
}

export function makeRowBuilder(set: usize, size: i32): RowBuilder {
  const most = size * LENGTH + 1;
  const builder = create<RowBuilder>();
  builder.size = size;
  builder.termCount = 1;
  builder.terms = allocate(most << 2);
  builder.sums = allocate(most << 2);
  builder.values = allocate(most << 4);
  builder.guessLetters = allocate(LENGTH << 4);
  builder.patterns = allocate(size << 4);
  builder.rows = allocate(size << 2);
  for (let i = 0; i < size; i++) put(builder.rows, i, <i32>builder.patterns + (i << 4));
  v128.store(builder.values, splat(0));

  const shift = clz(most) - 1;
  const mask = <i32>((<u32>-1) >> shift);
  const numbers = allocateZeroed((mask + 1) << 2);
  for (let i = 0; i < size * LENGTH; i++) {
    const term = at(termsOf(wordAt(set, i / LENGTH)), i % LENGTH);
    let number = 0;
    if (term != 0) {
      let slot = (term * 0x2545f491) >>> shift;
      while ((number = at(numbers, slot)) != 0 && at(builder.terms, number) != term) {
        slot = (slot + 1) & mask;
      }
      if (number == 0) {
        number = builder.termCount++;
        put(numbers, slot, number);
        put(builder.terms, number, term);
      }
    }
    put(builder.sums, i, <i32>builder.values + (number << 4));
  }
  return builder;
}

function termValue(guessLetters: usize, term: i32): v128 {
  const length = LENGTH;
  const letter = splat(term >>> length);
  const places = term & ((1 << length) - 1);
  const zero = splat(0);
  let value = zero;
  let spare = splat(popcnt(places));
  for (let rest = places; rest != 0; rest &= rest - 1) {
    spare = add(spare, equal(v128.load(guessLetters + (ctz(rest) << 4)), letter));
  }
  let weight = splat(1);
  for (let i = 0; i < length; i++) {
    const here = equal(v128.load(guessLetters + (i << 4)), letter);
    const twice = add(weight, weight);
    if (places & (1 << i)) {
      value = add(value, v128.and(here, twice));
    } else {
      const yellow = v128.and(here, greater(spare, zero));
      value = add(value, v128.and(yellow, weight));
      spare = add(spare, yellow);
    }
    weight = add(twice, weight);
  }
  return value;
}

/** Writes the patterns of up to LANES guesses at `offset` in each answer's row. */
export function buildRows(builder: RowBuilder, words: usize, count: i32, offset: i32): void {
  const rows = builder.rows;
  const length = LENGTH;
  const guessLetters = builder.guessLetters;
  for (let lane = 0; lane < LANES; lane++) {
    const word = at(words, min(lane, count - 1));
    for (let i = 0; i < length; i++) setCell(guessLetters + (i << 4), lane, letterOf(word, i));
  }
  for (let term = 1; term < builder.termCount; term++) {
    v128.store(builder.values + (term << 4), termValue(guessLetters, at(builder.terms, term)));
  }
  let sums = builder.sums;
  for (let i = 0, size = builder.size; i < size; i++) {
    let pattern = v128.load(load<usize>(sums));
    for (let j = 1; j < length; j++) pattern = add(pattern, v128.load(at(sums, j)));
    v128.store(at(rows, i) + offset, pattern);
    sums += length << 2;
  }
}
