// Words as features. A pattern is exactly the replies to two questions for each tile of a guess:
// "is this letter here?" and, for its r-th copy, "are there at least r of it?". The last tile of
// LEVEL asks "is L fifth?" and "are there at least two Ls?". Each question is a feature, which a
// word has if its reply is yes.
import { CELL } from "./cells";
import {
  ALPHABET,
  ANSWER_WORDS,
  BITSET_BYTES,
  FEATURE_WORDS,
  FEATURES,
  LENGTH,
  LETTERS,
  TERMS,
  WORD_ANSWERS,
  WORDS,
} from "./host";
import { allocateZeroed, at, increase, put } from "./stack";

/** A set of candidates is an ascending array of 16-bit answer numbers. */
export function member(set: usize, i: i32): i32 {
  return load<u16>(set + (i << 1));
}

export function wordOf(answer: i32): i32 {
  return at(ANSWER_WORDS, answer);
}

export function wordAt(set: usize, i: i32): i32 {
  return wordOf(member(set, i));
}

export function hasWord(set: usize, size: i32, word: i32): bool {
  const answer = at(WORD_ANSWERS, word);
  if (answer < 0) return false;
  let low = 0;
  let high = size - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (member(set, middle) < answer) low = middle + 1;
    else high = middle;
  }
  return member(set, low) == answer;
}

export function letterOf(word: i32, i: i32): i32 {
  return at(LETTERS, word * LENGTH + i);
}

export function featureCount(): i32 {
  return 2 * LENGTH * ALPHABET;
}

export function placeFeature(position: i32, letter: i32): i32 {
  return position * ALPHABET + letter;
}

/** `copy` counts from 0. */
export function copyFeature(copy: i32, letter: i32): i32 {
  return (LENGTH + copy) * ALPHABET + letter;
}

/** The copy feature that this feature implies, or -1 for a first copy, which implies none. */
export function parentOf(feature: i32): i32 {
  if (feature < LENGTH * ALPHABET) return copyFeature(0, feature % ALPHABET);
  return feature < copyFeature(1, 0) ? -1 : feature - ALPHABET;
}

/** A word's 2 × LENGTH features. */
export function featuresOf(word: i32): usize {
  return FEATURES + word * LENGTH * 8;
}

/** A word has an entry for at least so many tiles. Those past its end are 0, and add nothing. */
const MIN_TILES = 5;

/** The bytes of a word's entries in TILES or TERMS. One-byte cells make this a constant. */
export function entryBytes(): i32 {
  return (CELL == 1 ? MIN_TILES : max(LENGTH, MIN_TILES)) << 2;
}

/** A term for each tile: letter << LENGTH | a bit for each of its places, or 0 for a later copy. */
export function termsOf(word: i32): usize {
  return TERMS + word * entryBytes();
}

export function wordsWith(feature: i32): usize {
  return FEATURE_WORDS + feature * BITSET_BYTES;
}

export function hasBit(bits: usize, i: i32): bool {
  return ((load<u8>(bits + (i >> 3)) >> ((<u8>i) & 7)) & 1) != 0;
}

export function setBit(bits: usize, i: i32): void {
  store<u8>(bits + (i >> 3), (<i32>load<u8>(bits + (i >> 3))) | (1 << (i & 7)));
}

/** How many of the set's words have each feature. */
export function countFeatures(set: usize, size: i32): usize {
  const counts = allocateZeroed(featureCount() << 2);
  for (let i = 0; i < size; i++) {
    const features = featuresOf(wordAt(set, i));
    for (let j = 0; j < 2 * LENGTH; j++) increase(counts, at(features, j), 1);
  }
  return counts;
}

/** Fills TERMS, FEATURES and FEATURE_WORDS from LETTERS. */
export function indexFeatures(): void {
  for (let word = 0; word < WORDS; word++) {
    const features = featuresOf(word);
    for (let i = 0; i < LENGTH; i++) {
      const letter = letterOf(word, i);
      let places = 0;
      for (let j = 0; j < LENGTH; j++) places |= i32(letterOf(word, j) == letter) << j;
      const copy = popcnt(places & ((1 << i) - 1));
      put(termsOf(word), i, copy == 0 ? (letter << LENGTH) | places : 0);
      put(features, i, placeFeature(i, letter));
      put(features, LENGTH + i, copyFeature(copy, letter));
    }
    for (let j = 0; j < 2 * LENGTH; j++) setBit(wordsWith(at(features, j)), word);
  }
}
