// Rules out guesses from their tiles alone, 16 at a time. Different patterns need different minority
// colours (see `colours.ts`). If the candidates give a guess only two of those in all, it makes three
// buckets at most.
import { Colours, mostMinorities, mostSavedBy, patternsWith, tileAt } from "./colours";
import { LENGTH } from "./host";
import { allocateZeroed, create } from "./stack";
import { CODES, codesAt, kindAt, kindCount, tilesOf } from "./tiles";
import { entryBytes } from "./words";

/** Scores are scaled so that a guess at first needs about this, which leaves a byte room to grow. */
const FIRST_NEEDED = 200;

@unmanaged
class LetterFilter {
  colours: Colours;
  /** A tile's score is its minority weight, plus this for each of its minority colours. */
  bonus: f64;
  unit: f64;
  /** A byte for each slot of `tiles.ts`: the highest score of its kinds, rounded up. */
  scores: usize;
  wanted: i32;
  /** The least that a guess's scores add up to if it saves `wanted`. */
  needed: i32;
}

/** The least minority weight with which a guess that has so many minority colours saves `wanted`. */
function minorityNeeded(colours: Colours, minorities: i32, wanted: i32): f64 {
  let needed: f64 = 0;
  // What the patterns with so many of those colours can't save must come from patterns with more.
  for (let upTo = 0; upTo <= LENGTH; upTo++) {
    needed += max(0, wanted - colours.tail - mostSavedBy(colours, patternsWith(minorities, upTo)));
  }
  return needed;
}

function scoreNeeded(filter: LetterFilter, wanted: i32): f64 {
  let least = Infinity;
  for (let i = 0; i <= mostMinorities(); i++) {
    least = min(least, minorityNeeded(filter.colours, i, wanted) + i * filter.bonus);
  }
  return least;
}

export function makeLetterFilter(colours: Colours, wanted: i32): LetterFilter {
  const filter = create<LetterFilter>();
  filter.colours = colours;
  // Any bonus is sound. This one is exact for the usual guesses: with one wasted tile, or none.
  const full = minorityNeeded(colours, 2 * LENGTH, wanted);
  filter.bonus = (minorityNeeded(colours, 2 * LENGTH - 2, wanted) - full) / 2;
  filter.unit = Math.floor(scoreNeeded(filter, wanted) / FIRST_NEEDED) + 1;
  filter.scores = allocateZeroed(LENGTH * CODES);
  for (let kind = 1, count = kindCount(); kind < count; kind++) {
    const tile = tileAt(colours, kind);
    const score = Math.ceil((tile.minority + tile.minorities * filter.bonus) / filter.unit);
    const slot = filter.scores + kindAt(kind).slot;
    store<u8>(slot, max(<i32>load<u8>(slot), <i32>min(score, 255)));
  }
  return filter;
}

function addScores(sum: v128, low: v128, high: v128, codes: v128): v128 {
  const above = i8x16.swizzle(high, i8x16.sub(codes, i8x16.splat(16)));
  return i8x16.add_sat_u(sum, v128.or(i8x16.swizzle(low, codes), above));
}

function reaching(sum: v128, needed: v128): u64 {
  return <u64>i8x16.bitmask(i8x16.ge_u(sum, needed));
}

/** Writes a `Listed` for each bit, four at a time. With so few branches, it may write past the end that it returns. */
function listBits(bits: u64, tiles: usize, out: usize): usize {
  const step = entryBytes();
  const end = out + ((<usize>popcnt(bits)) << 3);
  for (; out < end; out += 32) {
    store<u64>(out, tiles + <usize>ctz(bits) * step);
    store<u64>(out, tiles + <usize>ctz((bits &= bits - 1)) * step, 8);
    store<u64>(out, tiles + <usize>ctz((bits &= bits - 1)) * step, 16);
    store<u64>(out, tiles + <usize>ctz((bits &= bits - 1)) * step, 24);
    bits &= bits - 1;
  }
  return end;
}

/**
 * Lists those of the words from `first` on that are in the bitset and might save `wanted`. Returns the
 * list's end.
 */
export function filterByLetters(
  filter: LetterFilter,
  wanted: i32,
  bits: usize,
  first: i32,
  count: i32,
  out: usize,
): usize {
  if (wanted != filter.wanted) {
    filter.wanted = wanted;
    filter.needed = <i32>min(Math.ceil(scoreNeeded(filter, wanted) / filter.unit), 255);
  }
  const needed = i8x16.splat(<i8>filter.needed);
  const scores = filter.scores;
  for (let i = 0; i < count; i += 64) {
    let kept = load<u64>(bits + ((first + i) >> 3));
    if (kept != 0) {
      let a = i8x16.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let place = 0; place < LENGTH; place++) {
        const low = v128.load(scores + place * CODES);
        const high = v128.load(scores + place * CODES, 16);
        const codes = codesAt(place) + first + i;
        a = inline.always(addScores(a, low, high, v128.load(codes)));
        b = inline.always(addScores(b, low, high, v128.load(codes, 16)));
        c = inline.always(addScores(c, low, high, v128.load(codes, 32)));
        d = inline.always(addScores(d, low, high, v128.load(codes, 48)));
      }
      kept &=
        reaching(a, needed) |
        (reaching(b, needed) << 16) |
        (reaching(c, needed) << 32) |
        (reaching(d, needed) << 48);
    }
    out = listBits(kept, tilesOf(first + i), out);
  }
  return out;
}
