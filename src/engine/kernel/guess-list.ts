import { Node } from "./node";
import { allocate, allocateZeroed, at, increase, put } from "./stack";
import { weightAt } from "./weights";

/** Words with their reach (see `bounds.ts`). */
@unmanaged
export class GuessList {
  count: i32;
  words: usize;
  reaches: usize;
  /** The least reach wanted. */
  least: i32;
  /** Whether each word noted replaces the last, and raises `least` past itself. */
  climbing: bool;
}

function makeList(capacity: i32, least: i32, climbing: bool): GuessList {
  const list = changetype<GuessList>(allocate(offsetof<GuessList>()));
  list.count = 0;
  list.words = allocate(capacity << 2);
  list.reaches = allocate(capacity << 2);
  list.least = least;
  list.climbing = climbing;
  return list;
}

/** A guess with one bucket tells nothing, and reaches only the heaviest word. */
function useful(node: Node, least: i32): i32 {
  return max(least, weightAt(node.set, 0) + 1);
}

/** For all the guesses that reach so far. */
export function makeGuessList(node: Node, capacity: i32, least: i32): GuessList {
  return makeList(capacity, useful(node, least), false);
}

/** For the first guess of greatest reach, if that is so far. */
export function makeClimbingList(node: Node, least: i32): GuessList {
  return makeList(1, useful(node, least), true);
}

export function note(list: GuessList, word: i32, reach: i32): void {
  if (reach < list.least) return;
  if (list.climbing) {
    list.count = 0;
    list.least = reach + 1;
  }
  put(list.words, list.count, word);
  put(list.reaches, list.count++, reach);
}

/** One pass of a radix sort, by a byte of how far each word falls short of `most`. */
function sortByByte(list: GuessList, most: i32, range: i32, shift: i32): GuessList {
  const count = list.count;
  const sorted = makeList(count, list.least, false);
  sorted.count = count;
  const last = min(range >> shift, 255);
  const starts = allocateZeroed((last + 2) << 2);
  for (let i = 0; i < count; i++) {
    increase(starts, (((most - at(list.reaches, i)) >> shift) & 255) + 1, 1);
  }
  for (let j = 0; j < last; j++) increase(starts, j + 1, at(starts, j));
  for (let i = 0; i < count; i++) {
    const reach = at(list.reaches, i);
    const byte = ((most - reach) >> shift) & 255;
    const place = at(starts, byte);
    put(starts, byte, place + 1);
    put(sorted.words, place, at(list.words, i));
    put(sorted.reaches, place, reach);
  }
  return sorted;
}

/** By falling reach, and otherwise in the order found. */
export function sortByReach(list: GuessList): GuessList {
  let most = list.least;
  for (let i = 0; i < list.count; i++) most = max(most, at(list.reaches, i));
  const range = list.count > 1 ? most - list.least : 0;
  for (let shift = 0; shift < 32 && range >> shift > 0; shift += 8) {
    list = sortByByte(list, most, range, shift);
  }
  return list;
}
