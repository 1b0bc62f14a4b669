// The kinds of tile that the dictionary has: "E fifth", "a second L fifth", and so on. There are
// far fewer kinds than words, so the filters work a thing out for each kind, and look it up by word.
import { ALPHABET, BITSET_BYTES, LENGTH, TILE_CODES, TILE_KINDS, TILES, WORDS } from "./host";
import { allocateZeroed, at, put } from "./stack";
import { entryBytes, featuresOf, placeFeature } from "./words";

/** A vector can look up so many codes in two steps. The rarest kinds of a place share the last. */
export const CODES = 32;

@unmanaged
export class TileKind {
  /** Its two features (see `words.ts`). */
  placed: i32;
  present: i32;
  /** CODES × its place + its code. */
  slot: i32;
  words: i32;
}

export function kindAt(kind: i32): TileKind {
  return changetype<TileKind>(TILE_KINDS + (kind << 4));
}

/** Kind 0 is a tile past a word's end. It has no use for a count of words, which holds this instead. */
export function kindCount(): i32 {
  return kindAt(0).words;
}

/** The bytes that `colours.ts` gives a kind. */
export const KIND_BYTES = 64;

/** KIND_BYTES × the kind of each tile of a word. */
export function tilesOf(word: i32): usize {
  return TILES + word * entryBytes();
}

/** The inverse of `tilesOf`. */
export function wordWith(tiles: usize): i32 {
  return <i32>(tiles - TILES) / entryBytes();
}

/** A byte for each word: the code of its tile in this place. */
export function codesAt(place: i32): usize {
  return TILE_CODES + place * (BITSET_BYTES << 3);
}

/** Gives the commonest kinds a code each. */
function giveCodes(first: i32, end: i32, place: i32): void {
  const shared = place * CODES + CODES - 1;
  for (let kind = first; kind < end; kind++) kindAt(kind).slot = shared;
  for (let slot = place * CODES; slot < shared; slot++) {
    let best = 0;
    for (let kind = first, most = 0; kind < end; kind++) {
      if (kindAt(kind).slot != shared || kindAt(kind).words <= most) continue;
      best = kind;
      most = kindAt(kind).words;
    }
    kindAt(best).slot = slot;
  }
}

/** Fills TILES, TILE_KINDS and TILE_CODES from the words' features. */
export function indexTiles(): void {
  let count = 1;
  for (let place = 0; place < LENGTH; place++) {
    // Within one place, a tile's feature about copies says which kind it is.
    const kinds = allocateZeroed((LENGTH * ALPHABET) << 2);
    const first = count;
    for (let word = 0; word < WORDS; word++) {
      const present = at(featuresOf(word), LENGTH + place);
      const key = present - LENGTH * ALPHABET;
      if (at(kinds, key) == 0) put(kinds, key, count++);
      const kind = kindAt(at(kinds, key));
      kind.placed = placeFeature(place, key % ALPHABET);
      kind.present = present;
      kind.words++;
      put(tilesOf(word), place, at(kinds, key) * KIND_BYTES);
    }
    giveCodes(first, count, place);
    for (let word = 0; word < WORDS; word++) {
      store<u8>(codesAt(place) + word, kindAt(at(tilesOf(word), place) / KIND_BYTES).slot % CODES);
    }
  }
  kindAt(0).words = count;
}
