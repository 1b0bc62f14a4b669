import { fullReach } from "./bounds";
import { allocate, allocateZeroed, at, increase, put } from "./stack";

/** Words with their reach (see `bounds.ts`). */
@unmanaged
export class GuessList {
  count: i32;
  words: usize;
  reaches: usize;
  /** The least reach wanted. */
  least: i32;
  /** Whether each word noted raises `least` past it, so that the last is the best. */
  climbing: bool;
}

export function makeGuessList(capacity: i32, least: i32, climbing: bool): GuessList {
  const list = changetype<GuessList>(allocate(offsetof<GuessList>()));
  list.count = 0;
  list.words = allocate(capacity << 2);
  list.reaches = allocate(capacity << 2);
  // A guess with one bucket tells nothing.
  list.least = max(least, 2);
  list.climbing = climbing;
  return list;
}

export function note(list: GuessList, word: i32, reach: i32): void {
  if (reach < list.least) return;
  put(list.words, list.count, word);
  put(list.reaches, list.count++, reach);
  if (list.climbing) list.least = reach + 1;
}

/** By falling reach, and otherwise in the order found. */
export function sortByReach(list: GuessList, size: i32): GuessList {
  const sorted = makeGuessList(list.count, list.least, false);
  sorted.count = list.count;
  const most = fullReach(size, true);
  const starts = allocateZeroed((most + 2) << 2);
  for (let i = 0; i < list.count; i++) increase(starts, most + 1 - at(list.reaches, i), 1);
  for (let j = 0; j < most; j++) increase(starts, j + 1, at(starts, j));
  for (let i = 0; i < list.count; i++) {
    const reach = at(list.reaches, i);
    const place = at(starts, most - reach);
    increase(starts, most - reach, 1);
    put(sorted.words, place, at(list.words, i));
    put(sorted.reaches, place, reach);
  }
  return sorted;
}
