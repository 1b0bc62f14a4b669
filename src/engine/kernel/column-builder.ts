// Computes one guess's column of patterns, for a vector of candidates at a time. It sums terms as
// `row-builder.ts` does, with guess and answer swapped. For a large set, that is quicker than
// reading the table, whose rows lie far apart. It needs one-byte cells, and so five tiles at most.
import { ALPHABET, LENGTH } from "./host";
import { allocate, allocateZeroed, at, create, put } from "./stack";
import { letterOf, termsOf, wordAt } from "./words";

/** 1, 3, 9, 27 and 81, a byte each. */
const POWERS_OF_THREE: u64 = 0x511b090301;

@unmanaged
export class ColumnBuilder {
  /** The length of a row: a byte for each candidate, padded to whole vectors with the last one. */
  bytes: i32;
  /** For each position, a row of the candidates' letters there. */
  letters: usize;
  /** By a term's code from `termsOf`, the row of what it adds to each pattern; 0 until needed. */
  terms: usize;
  column: usize;
}

export function makeColumnBuilder(set: usize, size: i32): ColumnBuilder {
  const builder = create<ColumnBuilder>();
  const bytes = (size + 15) & ~15;
  const letters = allocate(bytes * LENGTH);
  for (let i = 0; i < bytes; i++) {
    const word = wordAt(set, min(i, size - 1));
    for (let j = 0; j < LENGTH; j++) store<u8>(letters + j * bytes + i, letterOf(word, j));
  }
  builder.bytes = bytes;
  builder.letters = letters;
  builder.column = allocate(bytes);
  builder.terms = allocateZeroed((ALPHABET << LENGTH) << 2);
  put(builder.terms, 0, <i32>allocateZeroed(bytes));
  return builder;
}

function makeTerm(builder: ColumnBuilder, code: i32): usize {
  const bytes = builder.bytes;
  const letters = builder.letters;
  const letter = i8x16.splat(<i8>(code >>> LENGTH));
  const places = code & ((1 << LENGTH) - 1);
  const others = places ^ ((1 << LENGTH) - 1);
  const zero = i8x16.splat(0);
  const term = allocateZeroed(bytes);
  // First the column counts each candidate's copies of the letter that no tile turns green.
  const spare = builder.column;
  for (let i = 0; i < bytes; i += 16) {
    let copies = zero;
    for (let rest = others; rest != 0; rest &= rest - 1) {
      copies = i8x16.sub(copies, i8x16.eq(v128.load(letters + ctz(rest) * bytes + i), letter));
    }
    v128.store(spare + i, copies);
  }
  for (let rest = places; rest != 0; rest &= rest - 1) {
    const row = letters + ctz(rest) * bytes;
    const ifYellow = i8x16.splat(<i8>(POWERS_OF_THREE >> (8 * ctz(rest))));
    const ifGreen = i8x16.add(ifYellow, ifYellow);
    for (let i = 0; i < bytes; i += 16) {
      const green = i8x16.eq(v128.load(row + i), letter);
      const copies = v128.load(spare + i);
      const yellow = v128.andnot(i8x16.gt_s(copies, zero), green);
      v128.store(spare + i, i8x16.add(copies, yellow));
      const value = v128.or(v128.and(green, ifGreen), v128.and(yellow, ifYellow));
      v128.store(term + i, i8x16.add(v128.load(term + i), value));
    }
  }
  put(builder.terms, code, <i32>term);
  return term;
}

/** The term for a tile of a guess. */
function termAt(builder: ColumnBuilder, word: i32, tile: i32): usize {
  const code = at(inline.always(termsOf(word)), tile);
  const term = at(builder.terms, code);
  return term != 0 ? term : makeTerm(builder, code);
}

/**
 * The guess's pattern for the first `count` candidates, which must fill whole vectors. The result
 * lasts until the builder is next used.
 */
export function buildColumn(builder: ColumnBuilder, word: i32, count: i32): usize {
  const a = inline.always(termAt(builder, word, 0));
  const b = inline.always(termAt(builder, word, 1));
  const c = inline.always(termAt(builder, word, 2));
  const d = inline.always(termAt(builder, word, 3));
  const e = inline.always(termAt(builder, word, 4));
  const column = builder.column;
  for (let i = 0; i < count; i += 16) {
    const ab = i8x16.add(v128.load(a + i), v128.load(b + i));
    const cd = i8x16.add(v128.load(c + i), v128.load(d + i));
    v128.store(column + i, i8x16.add(i8x16.add(ab, cd), v128.load(e + i)));
  }
  return column;
}
