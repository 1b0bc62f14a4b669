// Rules out guesses from their letters alone, before any bucket is counted. A tile's minority
// colours are those other than its commonest, and different patterns need different ones. If the
// candidates give a guess only two minority colours in all, it makes three buckets at most.
import { ALPHABET, LENGTH, TILES } from "./host";
import { allocate, at, create, increase, put } from "./stack";
import { copyFeature, countFeatures, placeFeature, tileOffset } from "./words";

// A tile's profile has four fields, which add up over a word in one 64-bit sum.
/** Bits 0 to 23: the candidates that give this tile a minority colour. */
const MINORITY_MASK: u64 = 0xffffff;
/** Bits 24 to 47: the candidates on the rarer side of its "is this letter here?". */
const PLACED_SHIFT: u64 = 24;
/** Bits 48 to 56: the shape, which is 32 × the three-colour tiles + the two-way questions. */
const SHAPE_SHIFT: u64 = 48;
/** Bits 57 up: its informative "are there r of it?" questions. */
const COPIES_SHIFT: u64 = 57;

@unmanaged
class LetterFilter {
  profiles: usize;
  /** For each shape, the minority colours that it takes to make `buckets` different patterns. */
  needed: usize;
  buckets: i32;
}

function profileOf(size: i32, placed: i32, present: i32, firstCopy: bool): u64 {
  const rarePlaced = min(placed, size - placed);
  const rarePresent = min(present, size - present);
  let minority = rarePlaced + rarePresent;
  let shape = i32(rarePlaced > 0) + i32(rarePresent > 0);
  if (firstCopy) {
    // A letter in place is present, so the two replies make three colours, not four.
    const colours = i32(placed > 0) + i32(present > placed) + i32(size > present);
    minority = size - max(placed, max(present - placed, size - present));
    shape = colours == 3 ? 32 : colours - 1;
  }
  return (
    (<u64>minority) |
    ((<u64>rarePlaced) << PLACED_SHIFT) |
    ((<u64>shape) << SHAPE_SHIFT) |
    (u64(rarePresent > 0) << COPIES_SHIFT)
  );
}

export function makeLetterFilter(set: usize, size: i32): LetterFilter {
  const filter = create<LetterFilter>();
  const counts = countFeatures(set, size);
  const profiles = allocate(tileOffset(LENGTH, 0, 0));
  for (let position = 0; position < LENGTH; position++) {
    for (let copy = 0; copy <= position; copy++) {
      for (let letter = 0; letter < ALPHABET; letter++) {
        const placed = at(counts, placeFeature(position, letter));
        const present = at(counts, copyFeature(copy, letter));
        const profile = profileOf(size, placed, present, copy == 0);
        store<u64>(profiles + tileOffset(position, copy, letter), profile);
      }
    }
  }
  filter.profiles = profiles;
  filter.needed = allocate((LENGTH + 1) << 7);
  filter.buckets = -1;
  return filter;
}

/** For each number of minority colours, how many of a shape's patterns have that many. */
const patternCounts = allocate((2 * LENGTH + 2) << 2);

/** The fewest minority colours that so many different patterns can have between them. */
function minorityNeeded(parts: i32, buckets: i32): i32 {
  let minority = 0;
  for (let each = 0; each <= parts && buckets > 0; each++) {
    const taken = min(buckets, at(patternCounts, each));
    minority += taken * each;
    buckets -= taken;
  }
  return buckets > 0 ? i32.MAX_VALUE : minority;
}

/** Multiplies the polynomial in `patternCounts` by one more tile or question. */
function extend(parts: i32, minorityColours: i32): void {
  put(patternCounts, parts + 1, 0);
  for (let each = parts + 1; each > 0; each--) {
    increase(patternCounts, each, minorityColours * at(patternCounts, each - 1));
  }
}

function fillNeeded(filter: LetterFilter, buckets: i32): void {
  filter.buckets = buckets;
  for (let threes = 0; threes <= LENGTH; threes++) {
    put(patternCounts, 0, 1);
    for (let parts = 0; parts < threes; parts++) extend(parts, 2);
    for (let twos = 0; twos <= 2 * (LENGTH - threes); twos++) {
      put(filter.needed, 32 * threes + twos, minorityNeeded(threes + twos, buckets));
      extend(threes + twos, 1);
    }
  }
}

/** Lists the columns from `first` to `end` whose words might make so many buckets. */
export function applyFilter(
  filter: LetterFilter,
  buckets: i32,
  words: usize,
  first: i32,
  end: i32,
  out: usize,
): i32 {
  if (buckets != filter.buckets) fillNeeded(filter, buckets);
  const profiles = filter.profiles;
  const needed = filter.needed;
  const length = LENGTH;
  const allTiles = TILES;
  const stride = length << 2;
  let count = 0;
  for (let column = first; column < end; column++) {
    const tiles = allTiles + at(words, column) * stride;
    let sum =
      load<u64>(profiles + load<i32>(tiles)) +
      load<u64>(profiles + load<i32>(tiles, 4)) +
      load<u64>(profiles + load<i32>(tiles, 8));
    if (length == 5) {
      sum +=
        load<u64>(profiles + load<i32>(tiles, 12)) + load<u64>(profiles + load<i32>(tiles, 16));
    } else {
      for (let i = 3; i < length; i++) sum += load<u64>(profiles + at(tiles, i));
    }

    // Different patterns need minority colours, and the candidates supply only so many.
    const enough = <i32>(sum & MINORITY_MASK) >= at(needed, (<i32>(sum >> SHAPE_SHIFT)) & 511);
    // Candidates with the majority reply about every place can differ only about copies.
    const most = (1 << i32(sum >> COPIES_SHIFT)) + i32((sum >> PLACED_SHIFT) & MINORITY_MASK);
    put(out, count, column);
    count += i32(enough) & i32(most >= buckets);
  }
  return count;
}
