// One guess's patterns against a set, a vector of candidates at a time: `colour.ts` turned round.
// For a large set that beats reading the table, whose rows lie far apart. Only for one-byte cells,
// and so for five tiles at most.
import { ALPHABET, LENGTH } from "./host";
import { allocate, allocateZeroed, at, put } from "./stack";
import { letterOf, member, termsOf, wordOf } from "./words";

@unmanaged
export class Palette {
  /** A byte for each candidate, and copies of the last to fill the vector. */
  bytes: i32;
  /** Such a row for each position. */
  letters: usize;
  /** By term, the row of what it adds to each pattern; 0 until it is needed. */
  rows: usize;
}

export function makePalette(set: usize, size: i32): Palette {
  const palette = changetype<Palette>(allocate(offsetof<Palette>()));
  const bytes = (size + 15) & ~15;
  const letters = allocate(bytes * LENGTH);
  for (let i = 0; i < bytes; i++) {
    const word = wordOf(member(set, min(i, size - 1)));
    for (let j = 0; j < LENGTH; j++) store<u8>(letters + j * bytes + i, letterOf(word, j));
  }
  palette.bytes = bytes;
  palette.letters = letters;
  palette.rows = allocateZeroed((ALPHABET << LENGTH) << 2);
  put(palette.rows, 0, <i32>allocateZeroed(bytes));
  return palette;
}

function mix(palette: Palette, term: i32): usize {
  const bytes = palette.bytes;
  const length = LENGTH;
  const letter = i8x16.splat(<i8>(term >>> length));
  const zero = i8x16.splat(0);
  const row = allocate(bytes);
  for (let offset = 0; offset < bytes; offset += 16) {
    const letters = palette.letters + offset;
    let spare = zero;
    for (let rest = ~term & ((1 << length) - 1); rest != 0; rest &= rest - 1) {
      spare = i8x16.sub(spare, i8x16.eq(v128.load(letters + ctz(rest) * bytes), letter));
    }
    let value = zero;
    for (let i = 0, weight = 1; i < length; i++, weight *= 3) {
      if (!(term & (1 << i))) continue;
      const green = i8x16.eq(v128.load(letters + i * bytes), letter);
      const yellow = v128.andnot(i8x16.gt_s(spare, zero), green);
      value = i8x16.add(value, v128.and(green, i8x16.splat(<i8>(2 * weight))));
      value = i8x16.add(value, v128.and(yellow, i8x16.splat(<i8>weight)));
      spare = i8x16.add(spare, yellow);
    }
    v128.store(row + offset, value);
  }
  put(palette.rows, term, <i32>row);
  return row;
}

/** What a tile of a guess adds to each pattern. A tile past the word's end adds nothing. */
export function tileRow(palette: Palette, word: i32, tile: i32): usize {
  const term = tile < LENGTH ? at(termsOf(word), tile) : 0;
  const row = <usize>at(palette.rows, term);
  return row != 0 ? row : mix(palette, term);
}
