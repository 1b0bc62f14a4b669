// Computes one guess's column of patterns, for a vector of candidates at a time. It sums terms as
// `row-builder.ts` does, with guess and answer swapped. For a large set, that is quicker than
// reading the table, whose rows lie far apart. It needs one-byte cells, and so five tiles at most.
import { ALPHABET, LENGTH } from "./host";
import { allocate, allocateZeroed, at, create, put } from "./stack";
import { letterOf, termsOf, wordAt } from "./words";

@unmanaged
export class ColumnBuilder {
  /** The length of a row: a byte for each candidate, padded to whole vectors with the last one. */
  bytes: i32;
  /** For each position, a row of the candidates' letters there. */
  letters: usize;
  /** The address of each `Term`, by its code from `termsOf`; 0 until it is first needed. */
  terms: usize;
  /** Two rows to work in. */
  colours: usize;
  spare: usize;
}

/** One letter of a guess. Two rows follow: what it adds to each pattern, and to its rarity. */
@unmanaged
export class Term {
  /**
   * Byte k counts the colourings of its tiles that have rarity k. These are the coefficients of a
   * polynomial, so multiplying the terms gives the same counts for a whole guess.
   */
  patterns: u64;
}

export function valuesOf(term: Term): usize {
  return changetype<usize>(term) + 16;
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
  builder.colours = allocate(bytes);
  builder.spare = allocate(bytes);
  builder.terms = allocateZeroed((ALPHABET << LENGTH) << 2);
  put(builder.terms, 0, changetype<i32>(blankTerm(bytes)));
  return builder;
}

/** How rare a colour is beside the tile's commonest. It rises by one for each factor of four. */
function rarityOf(count: i32, commonest: i32): i32 {
  let rarity = 0;
  for (let scaled = 3 * count; scaled > 0 && scaled <= 2 * commonest; scaled *= 4) rarity++;
  return min(rarity, 7);
}

/** Adds one tile to a term. `spare` counts each candidate's unmatched copies of the letter. */
function addTile(builder: ColumnBuilder, term: Term, letter: v128, place: i32, spare: usize): void {
  const bytes = builder.bytes;
  const letters = builder.letters + place * bytes;
  const colours = builder.colours;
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
  let rarities = 0;
  let choices: u64 = 0;
  for (let colour = 0; colour < 3; colour++) {
    const count = colour == 0 ? greys : colour == 1 ? yellows : greens;
    const rarity = rarityOf(count, commonest);
    rarities |= rarity << (8 * colour);
    choices += u64(count > 0) << (8 * rarity);
  }
  term.patterns *= choices;
  const toValue = i32x4.splat((weight << 8) | (weight << 17));
  const toRarity = i32x4.splat(rarities);
  for (let i = 0, row = valuesOf(term); i < bytes; i += 16, row += 16) {
    const colour = v128.load(colours + i);
    v128.store(row, i8x16.add(v128.load(row), i8x16.swizzle(toValue, colour)));
    v128.store(row + bytes, i8x16.add(v128.load(row + bytes), i8x16.swizzle(toRarity, colour)));
  }
}

function blankTerm(bytes: i32): Term {
  const term = changetype<Term>(allocateZeroed(16 + 2 * bytes));
  term.patterns = 1;
  return term;
}

function makeTerm(builder: ColumnBuilder, number: i32): Term {
  const bytes = builder.bytes;
  const letter = i8x16.splat(<i8>(number >>> LENGTH));
  const places = number & ((1 << LENGTH) - 1);
  const spare = builder.spare;
  for (let i = 0; i < bytes; i += 16) {
    let copies = i8x16.splat(0);
    for (let rest = places ^ ((1 << LENGTH) - 1); rest != 0; rest &= rest - 1) {
      copies = i8x16.sub(
        copies,
        i8x16.eq(v128.load(builder.letters + ctz(rest) * bytes + i), letter),
      );
    }
    v128.store(spare + i, copies);
  }
  const term = blankTerm(bytes);
  for (let rest = places; rest != 0; rest &= rest - 1)
    addTile(builder, term, letter, ctz(rest), spare);
  put(builder.terms, number, changetype<i32>(term));
  return term;
}

/** The term for a tile of a guess. A tile past the word's end adds nothing. */
export function termAt(builder: ColumnBuilder, word: i32, tile: i32): Term {
  const number = tile < LENGTH ? at(termsOf(word), tile) : 0;
  const term = at(builder.terms, number);
  return term != 0 ? changetype<Term>(term) : makeTerm(builder, number);
}

/** The five rows' vectors at one offset, added up. */
export function sumAt(a: usize, b: usize, c: usize, d: usize, e: usize, i: i32): v128 {
  const ab = i8x16.add(v128.load(a + i), v128.load(b + i));
  const cd = i8x16.add(v128.load(c + i), v128.load(d + i));
  return i8x16.add(i8x16.add(ab, cd), v128.load(e + i));
}

/** The guess's pattern for each candidate. The result lasts until the builder is next used. */
export function buildColumn(builder: ColumnBuilder, word: i32): usize {
  const a = valuesOf(termAt(builder, word, 0));
  const b = valuesOf(termAt(builder, word, 1));
  const c = valuesOf(termAt(builder, word, 2));
  const d = valuesOf(termAt(builder, word, 3));
  const e = valuesOf(termAt(builder, word, 4));
  const row = builder.colours;
  for (let i = 0, end = builder.bytes; i < end; i += 16) {
    v128.store(row + i, inline.always(sumAt(a, b, c, d, e, i)));
  }
  return row;
}

/** Multiplying by this turns a number's bytes into their running sums. */
const ONES: u64 = <u64>-1 / 0xff;

/**
 * False if a guess can't make so many buckets. For any level of rarity, it makes at most one bucket
 * for each pattern up to that level, plus one for each candidate whose pattern is rarer.
 */
export function mayMakeBuckets(builder: ColumnBuilder, word: i32, buckets: i32): bool {
  const a = inline.always(termAt(builder, word, 0));
  const b = inline.always(termAt(builder, word, 1));
  const c = inline.always(termAt(builder, word, 2));
  const d = inline.always(termAt(builder, word, 3));
  const e = inline.always(termAt(builder, word, 4));
  // The bound is tightest at the level that has about three quarters of the wanted patterns.
  const upTo = a.patterns * b.patterns * (c.patterns * d.patterns) * (e.patterns * ONES);
  const most = i8x16.splat(<i8>min((buckets * 3) >> 2, 255));
  const levels = popcnt(i8x16.bitmask(i8x16.le_u(i64x2.splat(upTo), most)) & 255);
  const level = i8x16.splat(<i8>(levels - 1));
  let count = levels == 0 ? 0 : <i32>((upTo >> (8 * (levels - 1))) & 255);
  const bytes = builder.bytes;
  for (let i = bytes; i < 2 * bytes; i += 16) {
    const rarity = inline.always(
      sumAt(valuesOf(a), valuesOf(b), valuesOf(c), valuesOf(d), valuesOf(e), i),
    );
    count += popcnt(i8x16.bitmask(i8x16.gt_s(rarity, level)));
  }
  return count >= buckets;
}
