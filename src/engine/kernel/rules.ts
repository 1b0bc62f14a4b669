// The guesses played so far, and the constraints that they put on later ones. All the candidates
// gave those guesses the same patterns, so the constraints can be read from any one of them.
import { BITSET_BYTES, LENGTH, outOfStack } from "./host";
import { allocate, allocateZeroed, at, increase, put } from "./stack";
import { featureCount, featuresOf, hasBit, wordAt, wordsWith } from "./words";

export const NORMAL = 0;
export const HARD = 1;
export const STRICT = 2;

export const MAX_PLAYED = 4096;

export let mode = NORMAL;
/** Tells apart positions that bar different words. */
export let dictionary = 0;
export let playedCount = 0;
export const played = allocate(MAX_PLAYED << 2);

/** For each feature, how many of the guesses played have it. */
const asked = allocateZeroed(featureCount() << 2);

function ask(word: i32, by: i32): void {
  for (let j = 0; j < 2 * LENGTH; j++) increase(asked, at(featuresOf(word), j), by);
}

export function play(word: i32): void {
  if (mode == NORMAL) return;
  if (playedCount == MAX_PLAYED) outOfStack();
  put(played, playedCount++, word);
  ask(word, 1);
}

export function unplay(): void {
  if (mode != NORMAL) ask(at(played, --playedCount), -1);
}

export function resetRules(newMode: i32, newDictionary: i32): void {
  while (playedCount > 0) unplay();
  mode = newMode;
  dictionary = newDictionary;
}

/** Hard mode's rule, as a bit for each feature of the set's first word that a guess must have. */
export function constraintsOn(set: usize): i32 {
  if (mode == NORMAL) return 0;
  const features = featuresOf(wordAt(set, 0));
  let bits = 0;
  for (let j = 0; j < 2 * LENGTH; j++) bits |= i32(at(asked, at(features, j)) != 0) << j;
  return bits;
}

function keep(words: usize, feature: i32, wanted: bool): void {
  const having = wordsWith(feature);
  const flip = i32x4.splat(wanted ? 0 : -1);
  for (let i: usize = 0, end = BITSET_BYTES; i < end; i += 16) {
    v128.store(words + i, v128.and(v128.load(words + i), v128.xor(v128.load(having + i), flip)));
  }
}

/** Clears the illegal words from a bitset. */
export function keepLegal(words: usize, set: usize): void {
  const candidate = wordAt(set, 0);
  for (let rest = constraintsOn(set); rest != 0; rest &= rest - 1) {
    keep(words, at(featuresOf(candidate), ctz(rest)), true);
  }
  if (mode != STRICT) return;
  for (let i = 0; i < playedCount; i++) {
    for (let j = 0; j < 2 * LENGTH; j++) {
      const feature = at(featuresOf(at(played, i)), j);
      if (!hasBit(wordsWith(feature), candidate)) keep(words, feature, false);
    }
  }
}
