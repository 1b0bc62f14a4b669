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
  /** By number, each `Term`; 0 until it is needed. */
  terms: usize;
  /** Two rows to work in. */
  colours: usize;
  spare: usize;
}

/** What one letter of a guess adds. Two rows follow: to each pattern, and to how surprising that is. */
@unmanaged
export class Term {
  /** In byte k, how many ways its tiles can be coloured with a surprise of k. Products multiply out. */
  patterns: u64;
}

export function valuesOf(term: Term): usize {
  return changetype<usize>(term) + 16;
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
  palette.colours = allocate(bytes);
  palette.spare = allocate(bytes);
  palette.terms = allocateZeroed((ALPHABET << LENGTH) << 2);
  put(palette.terms, 0, changetype<i32>(blankTerm(bytes)));
  return palette;
}

/** How rare a colour is beside the tile's commonest: about a step for each factor of four. */
function surpriseOf(count: i32, commonest: i32): i32 {
  let surprise = 0;
  for (let scaled = 3 * count; scaled > 0 && scaled <= 2 * commonest; scaled *= 4) surprise++;
  return min(surprise, 7);
}

/** Adds one tile to a term. `spare` has each candidate's copies of the letter that are unclaimed. */
function addTile(palette: Palette, term: Term, letter: v128, place: i32, spare: usize): void {
  const bytes = palette.bytes;
  const letters = palette.letters + place * bytes;
  const colours = palette.colours;
  const zero = i8x16.splat(0);
  let greens = 0;
  let yellows = 0;
  for (let i = 0; i < bytes; i += 16) {
    const green = i8x16.eq(v128.load(letters + i), letter);
    const yellow = v128.andnot(i8x16.gt_s(v128.load(spare + i), zero), green);
    v128.store(spare + i, i8x16.add(v128.load(spare + i), yellow));
    v128.store(colours + i, i8x16.neg(i8x16.add(yellow, i8x16.add(green, green))));
    greens += popcnt(i8x16.bitmask(green));
    yellows += popcnt(i8x16.bitmask(yellow));
  }
  const greys = bytes - greens - yellows;
  const commonest = max(greys, max(yellows, greens));
  let weight = 1;
  for (let i = 0; i < place; i++) weight *= 3;
  let surprises = 0;
  let choices: u64 = 0;
  for (let colour = 0; colour < 3; colour++) {
    const count = colour == 0 ? greys : colour == 1 ? yellows : greens;
    const surprise = surpriseOf(count, commonest);
    surprises |= surprise << (8 * colour);
    choices += u64(count > 0) << (8 * surprise);
  }
  term.patterns *= choices;
  const toValue = i32x4.splat((weight << 8) | (weight << 17));
  const toSurprise = i32x4.splat(surprises);
  for (let i = 0, row = valuesOf(term); i < bytes; i += 16, row += 16) {
    const colour = v128.load(colours + i);
    v128.store(row, i8x16.add(v128.load(row), i8x16.swizzle(toValue, colour)));
    v128.store(row + bytes, i8x16.add(v128.load(row + bytes), i8x16.swizzle(toSurprise, colour)));
  }
}

function blankTerm(bytes: i32): Term {
  const term = changetype<Term>(allocateZeroed(16 + 2 * bytes));
  term.patterns = 1;
  return term;
}

function mix(palette: Palette, number: i32): Term {
  const bytes = palette.bytes;
  const letter = i8x16.splat(<i8>(number >>> LENGTH));
  const places = number & ((1 << LENGTH) - 1);
  const spare = palette.spare;
  for (let i = 0; i < bytes; i += 16) {
    let copies = i8x16.splat(0);
    for (let rest = places ^ ((1 << LENGTH) - 1); rest != 0; rest &= rest - 1) {
      copies = i8x16.sub(
        copies,
        i8x16.eq(v128.load(palette.letters + ctz(rest) * bytes + i), letter),
      );
    }
    v128.store(spare + i, copies);
  }
  const term = blankTerm(bytes);
  for (let rest = places; rest != 0; rest &= rest - 1)
    addTile(palette, term, letter, ctz(rest), spare);
  put(palette.terms, number, changetype<i32>(term));
  return term;
}

/** The term for a tile of a guess. A tile past the word's end adds nothing. */
export function termAt(palette: Palette, word: i32, tile: i32): Term {
  const number = tile < LENGTH ? at(termsOf(word), tile) : 0;
  const term = at(palette.terms, number);
  return term != 0 ? changetype<Term>(term) : mix(palette, number);
}

/** The five rows' vectors at one offset, added up. */
export function sumAt(a: usize, b: usize, c: usize, d: usize, e: usize, i: i32): v128 {
  const ab = i8x16.add(v128.load(a + i), v128.load(b + i));
  const cd = i8x16.add(v128.load(c + i), v128.load(d + i));
  return i8x16.add(i8x16.add(ab, cd), v128.load(e + i));
}

/** The guess's pattern for each candidate. The row lasts until the palette is next used. */
export function patternsOf(palette: Palette, word: i32): usize {
  const a = valuesOf(termAt(palette, word, 0));
  const b = valuesOf(termAt(palette, word, 1));
  const c = valuesOf(termAt(palette, word, 2));
  const d = valuesOf(termAt(palette, word, 3));
  const e = valuesOf(termAt(palette, word, 4));
  const row = palette.colours;
  for (let i = 0, end = palette.bytes; i < end; i += 16) {
    v128.store(row + i, inline.always(sumAt(a, b, c, d, e, i)));
  }
  return row;
}

/** Times a number's bytes, this gives their running sums. */
const ONES: u64 = <u64>-1 / 0xff;

/**
 * Whether a guess might make so many buckets. Few patterns are unsurprising, and each of the others
 * needs a candidate of its own to give it.
 */
export function mayMake(palette: Palette, word: i32, buckets: i32): bool {
  const a = inline.always(termAt(palette, word, 0));
  const b = inline.always(termAt(palette, word, 1));
  const c = inline.always(termAt(palette, word, 2));
  const d = inline.always(termAt(palette, word, 3));
  const e = inline.always(termAt(palette, word, 4));
  // The bound is tightest where the unsurprising patterns are about three quarters of those wanted.
  const upTo = a.patterns * b.patterns * (c.patterns * d.patterns) * (e.patterns * ONES);
  const most = i8x16.splat(<i8>min((buckets * 3) >> 2, 255));
  const levels = popcnt(i8x16.bitmask(i8x16.le_u(i64x2.splat(upTo), most)) & 255);
  const level = i8x16.splat(<i8>(levels - 1));
  let count = levels == 0 ? 0 : <i32>((upTo >> (8 * (levels - 1))) & 255);
  const bytes = palette.bytes;
  for (let i = bytes; i < 2 * bytes; i += 16) {
    const surprise = inline.always(
      sumAt(valuesOf(a), valuesOf(b), valuesOf(c), valuesOf(d), valuesOf(e), i),
    );
    count += popcnt(i8x16.bitmask(i8x16.gt_s(surprise, level)));
  }
  return count >= buckets;
}
