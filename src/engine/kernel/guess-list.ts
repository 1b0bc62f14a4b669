import { Colours } from "./colours";
import { ColumnBuilder } from "./column-builder";
import { Node } from "./node";
import { allocate, allocateZeroed, at, increase, put } from "./stack";
import { weightAt } from "./weights";

/** Guesses, each with its saving (see `bounds.ts`). */
@unmanaged
export class GuessList {
  count: i32;
  words: usize;
  savings: usize;
  /** Guesses that save less than this are not added. */
  minSaving: i32;
  /** If set, each guess added replaces the last, and the next must save more than it. */
  bestOnly: bool;
  /** What its first scan of a large set built, for the next to use. They last until a `release`. */
  builder: ColumnBuilder | null;
  colours: Colours | null;
}

export function makeList(capacity: i32, minSaving: i32): GuessList {
  const list = changetype<GuessList>(allocate(offsetof<GuessList>()));
  list.count = 0;
  list.words = allocate(capacity << 2);
  list.savings = allocate(capacity << 2);
  list.minSaving = minSaving;
  list.bestOnly = false;
  list.builder = null;
  list.colours = null;
  return list;
}

/** For every guess that saves enough, except those that leave all the words in one bucket. */
export function makeGuessList(node: Node, capacity: i32, minSaving: i32): GuessList {
  return makeList(capacity, max(minSaving, weightAt(node.set, 0) + 1));
}

/** For the first guess with the greatest saving, if that is enough. */
export function makeBestOnlyList(node: Node, minSaving: i32): GuessList {
  const list = makeGuessList(node, 1, minSaving);
  list.bestOnly = true;
  return list;
}

export function addGuess(list: GuessList, word: i32, saving: i32): void {
  if (saving < list.minSaving) return;
  if (list.bestOnly) {
    list.count = 0;
    list.minSaving = saving + 1;
  }
  put(list.words, list.count, word);
  put(list.savings, list.count++, saving);
}

/** One pass of a radix sort, by a byte of how far each word falls short of `most`. */
function sortByByte(list: GuessList, most: i32, range: i32, shift: i32): GuessList {
  const count = list.count;
  const sorted = makeList(count, list.minSaving);
  sorted.count = count;
  const last = min(range >> shift, 255);
  const starts = allocateZeroed((last + 2) << 2);
  for (let i = 0; i < count; i++) {
    increase(starts, (((most - at(list.savings, i)) >> shift) & 255) + 1, 1);
  }
  for (let j = 0; j < last; j++) increase(starts, j + 1, at(starts, j));
  for (let i = 0; i < count; i++) {
    const saving = at(list.savings, i);
    const byte = ((most - saving) >> shift) & 255;
    const place = at(starts, byte);
    put(starts, byte, place + 1);
    put(sorted.words, place, at(list.words, i));
    put(sorted.savings, place, saving);
  }
  return sorted;
}

/** Sorts by falling saving. Ties stay in the order in which they were added. */
export function sortBySaving(list: GuessList): GuessList {
  let most = list.minSaving;
  for (let i = 0; i < list.count; i++) most = max(most, at(list.savings, i));
  const range = list.count > 1 ? most - list.minSaving : 0;
  for (let shift = 0; shift < 32 && range >> shift > 0; shift += 8) {
    list = sortByByte(list, most, range, shift);
  }
  return list;
}
