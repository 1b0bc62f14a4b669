import { allocate, allocateZeroed, at, increase, put } from "./stack";

/** Words with their reach (see `boundOf`). */
@unmanaged
export class Finds {
  count: i32;
  words: usize;
  reaches: usize;
  /** The least reach wanted. */
  least: i32;
  /** Whether each find raises `least` past it, so that the last find is the best. */
  climbing: bool;
}

export function makeFinds(capacity: i32, least: i32, climbing: bool): Finds {
  const finds = changetype<Finds>(allocate(offsetof<Finds>()));
  finds.count = 0;
  finds.words = allocate(capacity << 2);
  finds.reaches = allocate(capacity << 2);
  // A guess with one bucket tells nothing.
  finds.least = max(least, 2);
  finds.climbing = climbing;
  return finds;
}

export function note(finds: Finds, word: i32, reach: i32): void {
  if (reach < finds.least) return;
  put(finds.words, finds.count, word);
  put(finds.reaches, finds.count++, reach);
  if (finds.climbing) finds.least = reach + 1;
}

/** By falling reach, and otherwise in the order found. */
export function sortFinds(finds: Finds, size: i32): Finds {
  const sorted = makeFinds(finds.count, finds.least, false);
  sorted.count = finds.count;
  const starts = allocateZeroed((size + 3) << 2);
  for (let i = 0; i < finds.count; i++) increase(starts, size + 2 - at(finds.reaches, i), 1);
  for (let j = 0; j <= size; j++) increase(starts, j + 1, at(starts, j));
  for (let i = 0; i < finds.count; i++) {
    const reach = at(finds.reaches, i);
    const place = at(starts, size + 1 - reach);
    increase(starts, size + 1 - reach, 1);
    put(sorted.words, place, at(finds.words, i));
    put(sorted.reaches, place, reach);
  }
  return sorted;
}
