// A quick proof that a family of look-alikes is lost. Suppose that each guess gets the pattern of
// its largest bucket, and so rules out a fixed set of words: among the _ATCH words, BLIMP rules out
// BATCH, LATCH, MATCH and PATCH. The guesses before the last must then rule out all the words but
// one between them, which is a set cover problem.
import { Columns } from "./columns";
import { GuessList } from "./guess-list";
import { Node } from "./node";
import { addWork } from "./scan";
import { isKept } from "./search";
import { outsideLargest } from "./split";
import { allocate, allocateZeroed, at, increase, mark, put, release } from "./stack";

/** A set of candidates is a 32-bit mask here. */
const MAX_CANDIDATES = 32;
/** With fewer turns, the search itself is as quick. */
const MIN_TURNS = 4;
/** The proof is given up after looking at this many masks. */
const MAX_STEPS = 4_000_000;

let stepsLeft = 0;

/** The bit of the word, among those not yet ruled out, that is in the fewest masks. */
function rarestOf(masks: usize, count: i32, open: i32): i32 {
  const counts = allocateZeroed(MAX_CANDIDATES << 2);
  for (let i = 0; i < count; i++) {
    for (let rest = at(masks, i); rest != 0; rest &= rest - 1) increase(counts, ctz(rest), 1);
  }
  let rarest = ctz(open);
  for (let rest = open; rest != 0; rest &= rest - 1) {
    if (at(counts, ctz(rest)) < at(counts, rarest)) rarest = ctz(rest);
  }
  return 1 << rarest;
}

/** False only if no `guesses` of the masks cover all but `spare` of the open words. */
function mayCover(masks: usize, count: i32, open: i32, guesses: i32, spare: i32): bool {
  const needed = popcnt(open) - spare;
  if (needed <= 0 || (stepsLeft -= count) < 0) return true;
  let most = 0;
  for (let i = 0; i < count; i++) most = max(most, popcnt(at(masks, i) & open));
  if (most * guesses < needed || most >= needed) return most * guesses >= needed;

  const marked = mark();
  // A mask is of use only if the others could make up the rest.
  const least = max(1, needed - most * (guesses - 1));
  const useful = allocate(count << 2);
  let kept = 0;
  for (let i = 0; i < count; i++) {
    put(useful, kept, at(masks, i) & open);
    kept += i32(popcnt(at(masks, i) & open) >= least);
  }
  const word = rarestOf(useful, kept, open);
  let may = spare > 0 && mayCover(useful, kept, open & ~word, guesses, spare - 1);
  for (let i = 0; i < kept && !may; i++) {
    const mask = at(useful, i);
    may = (mask & word) != 0 && mayCover(useful, kept, open & ~mask, guesses - 1, spare);
  }
  release(marked);
  return may;
}

/** Whether the node is lost, given all the guesses that split it. False proves nothing. */
export function lacksCover(node: Node, columns: Columns, list: GuessList): bool {
  if (node.size > MAX_CANDIDATES || node.turns < MIN_TURNS) return false;
  const marked = mark();
  const masks = allocate(list.count << 2);
  let count = 0;
  let isAlike = true;
  for (let i = 0; i < list.count && isAlike; i++) {
    if (!isKept(node, columns, at(list.words, i))) continue;
    const mask = outsideLargest(node, at(list.words, i));
    put(masks, count++, mask);
    // If one guess can rule out most of the words, a cover almost surely exists.
    isAlike = popcnt(mask) * 3 <= node.size * 2;
  }
  stepsLeft = MAX_STEPS;
  const all = <i32>((<u32>-1) >> (MAX_CANDIDATES - node.size));
  const lacks = isAlike && !mayCover(masks, count, all, node.turns - 1, 1);
  addWork(<u64>(MAX_STEPS - stepsLeft + count * node.size) * 64);
  release(marked);
  return lacks;
}
