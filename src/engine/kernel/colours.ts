// How a set of candidates colours each kind of tile. A colour here is the pair of replies to the
// tile's two features, so two candidates share a bucket just if they colour all its tiles alike. A
// tile's minority colours are all but its commonest, and each has a rarity from 0 to 3.
import { ALPHABET, LENGTH } from "./host";
import { Node } from "./node";
import {
  allocate,
  allocateAligned,
  allocateZeroed,
  at,
  create,
  increase,
  put,
  room,
} from "./stack";
import { KIND_BYTES, kindAt, kindCount } from "./tiles";
import { weightAt } from "./weights";
import { featureCount, featuresOf, setBit, wordAt } from "./words";

/** A bitset of so many candidates fits a vector. */
const CHUNK = 128;
/** The bits of one level's count in `Tile.patterns`. */
export const LEVEL_BITS = 12;
/** A last chunk is left out if it weighs at most the wanted saving over this. */
const TAIL_DIVISOR = 24;

/** One kind of tile. Three bitsets follow. Each further chunk has its own copy, a `stride` on. */
@unmanaged
export class Tile {
  /**
   * Field k counts its colours of rarity k. These are the coefficients of a polynomial, so
   * multiplying the tiles gives the same counts for the patterns of a whole guess.
   */
  patterns: u64;
  /** How many minority colours it gets, and the weight of the candidates that give it one. */
  minorities: i32;
  minority: i32;
}

/** The offsets in a tile of the candidates with a minority colour, and of their rarities' bits. */
export const MINORITY = 16;
export const ONES = 32;
export const TWOS = 48;

@unmanaged
export class Colours {
  /** The candidates in the bitsets, and the weight of the rest, which the filters count as saved. */
  size: i32;
  tail: i32;
  chunks: i32;
  tiles: usize;
  stride: usize;
  /** Element k is the weight of the k heaviest candidates. */
  heaviest: usize;
  /** For each chunk, 16-bit weights for the even bytes of a bitset, and then for the odd ones. */
  byteWeights: usize;
  /** For each bit, its candidate's weight or 0. For each chunk, the weight of those after it. */
  bitWeights: usize;
  later: usize;
  unit: i32;
}

export function tileAt(colours: Colours, kind: i32): Tile {
  return changetype<Tile>(colours.tiles + kind * KIND_BYTES);
}

/** The most that so many buckets can save, leaving out the tail. */
export function mostSavedBy(colours: Colours, buckets: i32): i32 {
  return at(colours.heaviest, min(buckets, colours.size));
}

/**
 * Gives each candidate a bit. A byte's bits all count as its heaviest, so where there are bytes to
 * spare, a new one starts once the weights have fallen. The more there are, the less it takes.
 */
function assignBits(colours: Colours, set: usize): void {
  const size = colours.size;
  const end = colours.chunks * CHUNK;
  colours.unit = (weightAt(set, 0) >> 12) + 1;
  colours.byteWeights = allocateZeroed(end >> 2);
  colours.bitWeights = allocateZeroed(end << 2);
  colours.later = allocateZeroed(colours.chunks << 2);
  for (let i = 0, bit = 0, first = 0; i < size; i++, bit++) {
    const weight = weightAt(set, i);
    const next = (bit + 7) & ~7;
    const spare = end - next - (size - i);
    if (spare >= 0 && <f32>(first - weight) * <f32>(spare + 8) > <f32>first * 8) bit = next;
    if ((bit & 7) == 0) {
      const byte = bit >> 3;
      const offset = ((byte >> 4) << 5) + ((byte & 1) << 4) + (byte & 14);
      store<u16>(colours.byteWeights + offset, ((first = weight) - 1) / colours.unit + 1);
    }
    put(colours.bitWeights, bit, weight);
    put(colours.later, bit / CHUNK, mostSavedBy(colours, size) - mostSavedBy(colours, i + 1));
  }
}

/** The weight of the candidates that are in both bitsets. */
function weightOfBoth(colours: Colours, a: usize, b: usize): i32 {
  let weight = 0;
  for (let i = 0; i < colours.chunks << 4; i += 8) {
    for (let rest = load<u64>(a + i) & load<u64>(b + i); rest != 0; rest &= rest - 1) {
      weight += at(colours.bitWeights, (i << 3) + <i32>ctz(rest));
    }
  }
  return weight;
}

/** The weight of each colour of one tile: 1 for the letter being present, plus 2 for it being here. */
const weights = allocate(4 << 2);

function fillTile(colours: Colours, tile: Tile, present: usize, placed: usize, all: usize): void {
  const most = max(max(at(weights, 0), at(weights, 1)), max(at(weights, 2), at(weights, 3)));
  const start = changetype<usize>(tile);
  const end = start + colours.chunks * colours.stride;
  const zero = i32x4.splat(0);
  for (let to = start; to < end; to += colours.stride) {
    v128.store(to, zero);
    v128.store(to, zero, MINORITY);
    v128.store(to, zero, ONES);
    v128.store(to, zero, TWOS);
  }
  tile.patterns = 1;
  let hasCommonest = false;
  for (let colour = 0; colour < 4; colour++) {
    const weight = at(weights, colour);
    if (weight == 0) continue;
    if (weight == most && !hasCommonest) {
      hasCommonest = true;
      continue;
    }
    // It rises by one for each factor of four.
    const share = <f32>weight / <f32>most;
    const rarity = i32(share <= 0.67) + i32(share <= 0.167) + i32(share <= 0.042);
    tile.patterns += (<u64>1) << (LEVEL_BITS * rarity);
    tile.minorities++;
    tile.minority += weight;
    const flipPresent = i32x4.splat((colour & 1) - 1);
    const flipPlaced = i32x4.splat((colour >> 1) - 1);
    const ones = i32x4.splat(-(rarity & 1));
    const twos = i32x4.splat(-(rarity >> 1));
    for (let to = start, i = 0; to < end; to += colours.stride, i += 16) {
      const have = v128.and(
        v128.and(v128.load(all + i), v128.xor(v128.load(present + i), flipPresent)),
        v128.xor(v128.load(placed + i), flipPlaced),
      );
      v128.store(to, v128.or(v128.load(to, MINORITY), have), MINORITY);
      v128.store(to, v128.or(v128.load(to, ONES), v128.and(have, ones)), ONES);
      v128.store(to, v128.or(v128.load(to, TWOS), v128.and(have, twos)), TWOS);
    }
  }
  for (let to = start + colours.stride; to < end; to += colours.stride) {
    v128.store(to, v128.load(start));
  }
}

/** Adds a candidate to the weight and the bitset of each of its features. */
function addFeatures(
  features: usize,
  weight: i32,
  totals: usize,
  having: usize,
  mask: i32,
  bytes: i32,
): void {
  for (const end = features + (LENGTH << 3); features < end; features += 4) {
    const feature = load<i32>(features);
    increase(totals, feature, weight);
    store<u8>(having + feature * bytes, load<u8>(having + feature * bytes) | mask);
  }
}

function fillTiles(colours: Colours, set: usize): void {
  const bytes = colours.chunks << 4;
  const totals = allocateZeroed(featureCount() << 2);
  const having = allocateZeroed(featureCount() * bytes);
  const all = allocateZeroed(bytes);
  for (let i = 0, bit = 0; i < colours.size; bit++) {
    const weight = at(colours.bitWeights, bit);
    if (weight == 0) continue;
    setBit(all, bit);
    addFeatures(
      featuresOf(wordAt(set, i++)),
      weight,
      totals,
      having + (bit >> 3),
      1 << (bit & 7),
      bytes,
    );
  }
  const whole = mostSavedBy(colours, colours.size);
  for (let i = 0, count = kindCount(); i < count; i++) {
    const kind = kindAt(i);
    const present = having + kind.present * bytes;
    const placed = having + kind.placed * bytes;
    const ifPresent = i == 0 ? 0 : at(totals, kind.present);
    const ifPlaced = i == 0 ? 0 : at(totals, kind.placed);
    const isFirstCopy = kind.present < (LENGTH + 1) * ALPHABET;
    const both = isFirstCopy ? ifPlaced : weightOfBoth(colours, present, placed);
    put(weights, 0, whole - ifPresent - ifPlaced + both);
    put(weights, 1, ifPresent - both);
    put(weights, 2, ifPlaced - both);
    put(weights, 3, both);
    fillTile(colours, tileAt(colours, i), present, placed, all);
  }
}

/** For a scan in which a guess must save at least `wanted`. */
export function findColours(node: Node, wanted: i32): Colours {
  const colours = create<Colours>();
  colours.heaviest = allocate((node.size + 1) << 2);
  put(colours.heaviest, 0, 0);
  for (let i = 0; i < node.size; i++) {
    put(colours.heaviest, i + 1, at(colours.heaviest, i) + weightAt(node.set, i));
  }
  colours.stride = kindCount() * KIND_BYTES;
  // With a huge alphabet the bitsets may not all fit. A longer tail only filters less.
  const fitting = <i32>((room() >> 2) / (colours.stride + (featureCount() << 4)));
  let chunks = min((node.size + CHUNK - 1) / CHUNK, max(fitting, 1));
  const least = node.weight - wanted / TAIL_DIVISOR;
  while (chunks > 1 && at(colours.heaviest, (chunks - 1) * CHUNK) >= least) chunks--;
  colours.chunks = chunks;
  colours.size = min(node.size, chunks * CHUNK);
  colours.tail = node.weight - mostSavedBy(colours, colours.size);
  colours.tiles = allocateAligned(chunks * colours.stride);
  assignBits(colours, node.set);
  fillTiles(colours, node.set);
  return colours;
}

/** The most minority colours that a guess can get, at three to a tile. */
export function mostMinorities(): i32 {
  return 3 * LENGTH;
}

const patternCounts = allocateZeroed(((mostMinorities() + 1) * (LENGTH + 1)) << 2);

function countsFor(minorities: i32): usize {
  return patternCounts + ((minorities * (LENGTH + 1)) << 2);
}

// Colours that are spread evenly over the tiles make the most patterns.
for (let minorities = 0; minorities <= mostMinorities(); minorities++) {
  const counts = countsFor(minorities);
  put(counts, 0, 1);
  for (let tile = 0; tile < LENGTH; tile++) {
    const own = (minorities + tile) / LENGTH;
    for (let i = LENGTH; i > 0; i--) increase(counts, i, own * at(counts, i - 1));
  }
  for (let i = 1; i <= LENGTH; i++) increase(counts, i, at(counts, i - 1));
}

/** For a guess with so many minority colours in all, the most patterns that have `upTo` or fewer. */
export function patternsWith(minorities: i32, upTo: i32): i32 {
  return at(countsFor(minorities), upTo);
}
