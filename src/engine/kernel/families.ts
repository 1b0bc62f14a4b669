// Finds families: words that differ in one place only, such as _ATCH. A position is lost if a
// family within it is. Families are small and recur often, so that is quick to find out.
import { ANSWERS, LENGTH } from "./host";
import { makeNode, Node } from "./node";
import { allocate, allocateZeroed, put } from "./stack";
import { letterOf, member, wordOf } from "./words";

/** For each answer and place, a hash of its other letters. A clash only makes a larger subset. */
const keys = allocate((ANSWERS * LENGTH) << 1);
/** A count for each key. All are zero between uses. */
const counts = allocateZeroed(2 << 16);

for (let answer = 0; answer < ANSWERS; answer++) {
  for (let gap = 0; gap < LENGTH; gap++) {
    let hash = gap;
    for (let i = 0; i < LENGTH; i++) {
      if (i != gap) hash = (rotl(hash, 5) + letterOf(wordOf(answer), i) + 1) * 0x2545f491;
    }
    store<u16>(keys + ((answer * LENGTH + gap) << 1), hash >>> 16);
  }
}

function countOf(answer: i32, gap: i32): usize {
  return counts + (i32(load<u16>(keys + ((answer * LENGTH + gap) << 1))) << 1);
}

/** Lists a node for each family with more members than there are turns, and returns how many. */
export function listFamilies(node: Node, families: usize): i32 {
  const size = node.size;
  let found = 0;
  for (let gap = 0; gap < LENGTH; gap++) {
    for (let i = 0; i < size; i++) {
      const cell = countOf(member(node.set, i), gap);
      store<u16>(cell, load<u16>(cell) + 1);
    }
    for (let i = 0; i < size; i++) {
      const cell = countOf(member(node.set, i), gap);
      const count = i32(load<u16>(cell));
      store<u16>(cell, 0);
      if (count <= node.turns || count == size) continue;
      const set = allocate((count << 1) + 8);
      for (let j = i, taken = 0; taken < count; j++) {
        const answer = member(node.set, j);
        if (countOf(answer, gap) == cell) store<u16>(set + (taken++ << 1), answer);
      }
      put(families, found++, changetype<i32>(makeNode(set, count, node.turns)));
    }
  }
  return found;
}
