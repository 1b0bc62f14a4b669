// Rules out guesses by how few candidates give them rare patterns. Call any few patterns common. A
// guess saves at most the heaviest words' weight for each of those, plus the weight of every
// candidate that gives it another. Bitsets find those candidates, a chunk at a time.
//
// Each test is one flat loop over a list, as V8 spills registers in anything more nested.
import { CELL } from "./cells";
import {
  Colours,
  LEVEL_BITS,
  MINORITY,
  mostMinorities,
  mostSavedBy,
  ONES,
  patternsWith,
  Tile,
  TWOS,
} from "./colours";
import { LENGTH, WEIGHTED } from "./host";
import { allocate, at, put } from "./stack";
import { entryBytes } from "./words";

/** A guess in a list. */
@unmanaged
export class Listed {
  tiles: usize;
  /** The weight of the candidates so far that give it a rare pattern, in `Colours.unit`. */
  rare: i32;
}

/** The weight of a chunk's bitset, given those of its bytes. It may be too much. */
function weigh(bits: v128, even: v128, odd: v128, weighted: bool): i32 {
  if (!weighted) {
    return <i32>(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
  }
  const counts = i8x16.popcnt(bits);
  const sums = i32x4.add(
    i32x4.dot_i16x8_s(v128.and(counts, i16x8.splat(255)), even),
    i32x4.dot_i16x8_s(i16x8.shr_u(counts, 8), odd),
  );
  const halves = i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1);
  return <i32>halves + <i32>(halves >> 32);
}

/** Writes a guess to a list, and returns where the next goes: over it, unless it is kept. */
function keep(to: usize, tiles: usize, rare: i32, least: i32): usize {
  changetype<Listed>(to).tiles = tiles;
  changetype<Listed>(to).rare = rare;
  return to + (usize(rare >= least) << 3);
}

function minoritiesOf(tile: usize): i32 {
  return changetype<Tile>(tile).minorities;
}

function patternsOf(tile: usize): u64 {
  return changetype<Tile>(tile).patterns;
}

/** For each number of minority colours or of common patterns, what the rare ones must save. */
const needed = allocate(256 << 2);

/** The quick test. A pattern is common if it has one minority colour at most, or else two. */
function keepByMinorities(
  start: usize,
  weights: usize,
  two: bool,
  from: usize,
  end: usize,
  weighted: bool,
): usize {
  const even = v128.load(weights);
  const odd = v128.load(weights, 16);
  const isOne = i32x4.splat(i32(two) - 1);
  const needs = needed;
  let to = from;
  do {
    const tiles = changetype<Listed>(from).tiles;
    // The candidates with at least one, two and three minority colours so far.
    let tile = start + load<i32>(tiles);
    let minorities = minoritiesOf(tile);
    let once = v128.load(tile, MINORITY);
    tile = start + load<i32>(tiles, 4);
    minorities += minoritiesOf(tile);
    let next = v128.load(tile, MINORITY);
    let twice = v128.and(once, next);
    once = v128.or(once, next);
    tile = start + load<i32>(tiles, 8);
    minorities += minoritiesOf(tile);
    next = v128.load(tile, MINORITY);
    let thrice = v128.and(twice, next);
    twice = v128.or(twice, v128.and(once, next));
    once = v128.or(once, next);
    tile = start + load<i32>(tiles, 12);
    minorities += minoritiesOf(tile);
    next = v128.load(tile, MINORITY);
    for (let i = 4; i < entryBytes() >> 2; i++) {
      thrice = v128.or(thrice, v128.and(twice, next));
      twice = v128.or(twice, v128.and(once, next));
      once = v128.or(once, next);
      tile = start + at(tiles, i);
      minorities += minoritiesOf(tile);
      next = v128.load(tile, MINORITY);
      // This spares five tiles the cost of a loop.
      if (CELL == 1) break;
    }
    thrice = v128.or(thrice, v128.and(twice, next));
    twice = v128.or(twice, v128.and(once, next));
    const others = v128.or(thrice, v128.and(twice, isOne));
    const rare = changetype<Listed>(from).rare + inline.always(weigh(others, even, odd, weighted));
    to = inline.always(keep(to, tiles, rare, at(needs, minorities)));
  } while ((from += 8) < end);
  return to;
}

/** The levels of rarity that a tile's `patterns` has room for. */
const LEVELS = 5;
/** A 1 in each level's field. Multiplying by it turns the fields into their running sums. */
const EACH_LEVEL: u64 = (((<u64>1) << (LEVELS * LEVEL_BITS)) - 1) / ((1 << LEVEL_BITS) - 1);

/** For each number of levels, three masks: the bits of what takes a rarity of that many to 8. */
const addends = allocate((LEVELS + 1) * 64);
for (let levels = 1; levels <= LEVELS; levels++) {
  for (let bit = 0; bit < 3; bit++) {
    v128.store(addends + levels * 64 + bit * 16, i32x4.splat(-(((8 - levels) >> bit) & 1)));
  }
}

function parity(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/** The candidates whose rarities for five tiles, with the addend, come to 8 or more. */
function rareAmong(a: usize, b: usize, c: usize, d: usize, e: usize, addend: usize): v128 {
  const a1 = v128.load(a, ONES);
  const b1 = v128.load(b, ONES);
  const c1 = v128.load(c, ONES);
  const d1 = v128.load(d, ONES);
  const e1 = v128.load(e, ONES);
  const abc1 = inline.always(parity(a1, b1, c1));
  const f2 = inline.always(carry(a1, b1, c1));
  const g2 = inline.always(carry(abc1, d1, e1));
  const h2 = v128.and(inline.always(parity(abc1, d1, e1)), v128.load(addend));
  const a2 = v128.load(a, TWOS);
  const b2 = v128.load(b, TWOS);
  const c2 = v128.load(c, TWOS);
  const d2 = v128.load(d, TWOS);
  const e2 = v128.load(e, TWOS);
  const abc2 = inline.always(parity(a2, b2, c2));
  const def2 = inline.always(parity(d2, e2, f2));
  const a4 = inline.always(carry(a2, b2, c2));
  const b4 = inline.always(carry(d2, e2, f2));
  const c4 = inline.always(carry(abc2, def2, g2));
  const rest2 = inline.always(parity(abc2, def2, g2));
  const d4 = inline.always(carry(rest2, h2, v128.load(addend, 16)));
  const abc4 = inline.always(parity(a4, b4, c4));
  const late = inline.always(carry(abc4, d4, v128.load(addend, 32)));
  return v128.or(inline.always(carry(a4, b4, c4)), late);
}

/** The close test, for five tiles at most. A pattern is common if its rarities add up to little. */
function keepByRarity(
  start: usize,
  weights: usize,
  mostCommon: i32,
  from: usize,
  end: usize,
  weighted: bool,
): usize {
  const even = v128.load(weights);
  const odd = v128.load(weights, 16);
  const top = EACH_LEVEL << (LEVEL_BITS - 1);
  const room = top + EACH_LEVEL * mostCommon;
  const firstAddend = addends;
  const needs = needed;
  let to = from;
  do {
    const tiles = changetype<Listed>(from).tiles;
    const a = start + load<i32>(tiles);
    const b = start + load<i32>(tiles, 4);
    const c = start + load<i32>(tiles, 8);
    const d = start + load<i32>(tiles, 12);
    const e = start + load<i32>(tiles, 16);
    const upTo =
      patternsOf(a) *
      patternsOf(b) *
      (patternsOf(c) * patternsOf(d)) *
      (patternsOf(e) * EACH_LEVEL);
    const levels = popcnt((room - upTo) & top);
    const common = select<i32>((<i32>(upTo >> ((levels - 1) * LEVEL_BITS))) & 255, 0, levels != 0);
    const others = inline.always(rareAmong(a, b, c, d, e, firstAddend + ((<i32>levels) << 6)));
    const rare = changetype<Listed>(from).rare + inline.always(weigh(others, even, odd, weighted));
    to = inline.always(keep(to, tiles, rare, at(needs, common)));
  } while ((from += 8) < end);
  return to;
}

/** Inlining compiles each loop once with weights and once without, so neither slows the other. */
function testQuickly(tiles: usize, weights: usize, two: bool, from: usize, end: usize): usize {
  if (WEIGHTED) return inline.always(keepByMinorities(tiles, weights, two, from, end, true));
  return inline.always(keepByMinorities(tiles, weights, two, from, end, false));
}

function testClosely(tiles: usize, weights: usize, most: i32, from: usize, end: usize): usize {
  if (WEIGHTED) return inline.always(keepByRarity(tiles, weights, most, from, end, true));
  return inline.always(keepByRarity(tiles, weights, most, from, end, false));
}

/** Cuts a list of guesses down to those that might save `wanted`, and returns its new end. */
export function filterByRarity(colours: Colours, wanted: i32, list: usize, end: usize): usize {
  wanted -= colours.tail;
  // The bound is tightest if the common patterns could save about three quarters of what is wanted.
  let most = 0;
  const enough = wanted - (wanted >> 2);
  while (most < min(colours.size, 255) && mostSavedBy(colours, most + 1) <= enough) most++;
  const two = patternsWith(2 * LENGTH, 2) <= most + (most >> 1);

  for (let test = 0; test < (CELL == 1 ? 2 : 1); test++) {
    const isQuick = test == 0;
    for (let next = list; next < end && !isQuick; next += 8) changetype<Listed>(next).rare = 0;
    for (let chunk = 0; chunk < colours.chunks && list < end; chunk++) {
      const lacking = wanted - at(colours.later, chunk);
      for (let i = 0; i <= (isQuick ? mostMinorities() : most); i++) {
        const rest = lacking - mostSavedBy(colours, isQuick ? patternsWith(i, two ? 2 : 1) : i);
        // A guess with too many patterns at even the first level comes out as having none.
        put(needed, i, !isQuick && i == 0 ? 0 : colours.unit > 1 ? rest / colours.unit : rest);
      }
      const tiles = colours.tiles + colours.stride * chunk;
      const weights = colours.byteWeights + (chunk << 5);
      end = isQuick
        ? testQuickly(tiles, weights, two, list, end)
        : testClosely(tiles, weights, most, list, end);
    }
  }
  return end;
}
