// The traps that this thread has met. A trap is a set that can't always be won in so many turns. A
// strategy for a set also wins each of its subsets, so any position that contains a trap is lost,
// if it has at least the same constraints. That fails in strict mode, which uses no traps.
import { ANSWERS } from "./host";
import { Node } from "./node";
import { constraintsOn, dictionary, mode, STRICT } from "./rules";
import { allocate, allocateZeroed } from "./stack";
import { member } from "./words";

/** Followed by its set. */
@unmanaged
export class Trap {
  next: Trap | null;
  size: i32;
  turns: i32;
  /** The constraints under which it is lost, as `constraintsOn` gives them. */
  constraints: i32;
}

@unmanaged
export class TrapList {
  first: Trap | null;
}

/** Puts a trap first. If it is in the list already, `before` must be the trap ahead of it. */
export function putFirst(list: TrapList, trap: Trap, before: Trap | null = null): void {
  if (before) before.next = trap.next;
  trap.next = list.first;
  list.first = trap;
}

/** A full store is emptied, which costs only time. */
const STORE_BYTES: usize = 1 << 22;
const kept = allocate(STORE_BYTES);
let used: usize = 0;
let keptDictionary = 0;

/** Each trap is in one list, chosen by its mode, one of its members, and its turns modulo LEVELS. */
const LEVELS = 4;
const LISTS_BYTES = ((STRICT + 1) * ANSWERS * LEVELS) << 2;
const lists = allocateZeroed(LISTS_BYTES);
/** Only this many of a list's most recently used traps are looked at. */
const MAX_WALKED = 24;

/** For each answer, whether it is in the set that is being looked at. */
const present = allocateZeroed(ANSWERS);

export function setOf(trap: Trap): usize {
  return changetype<usize>(trap) + offsetof<Trap>();
}

export function bytesOf(size: i32): usize {
  return (offsetof<Trap>() + (size << 1) + 3) & ~3;
}

function listOf(answer: i32, turns: i32): TrapList {
  const list = (mode * ANSWERS + answer) * LEVELS + (turns & (LEVELS - 1));
  return changetype<TrapList>(lists + (list << 2));
}

/** Makes room, and forgets what was learnt with another dictionary. */
function prepareStore(bytes: usize): void {
  if (dictionary == keptDictionary && used + bytes <= STORE_BYTES) return;
  memory.fill(lists, 0, LISTS_BYTES);
  keptDictionary = dictionary;
  used = 0;
}

/** The result lasts until the next trap is kept. */
export function keepTrap(set: usize, size: i32, turns: i32): Trap {
  prepareStore(bytesOf(size));
  const trap = changetype<Trap>(kept + used);
  used += bytesOf(size);
  trap.size = size;
  trap.turns = turns;
  trap.constraints = constraintsOn(set);
  memory.copy(setOf(trap), set, size << 1);
  putFirst(listOf(member(set, i32(used >> 2) % size), turns), trap);
  return trap;
}

function markPresent(node: Node, value: u8): void {
  for (let i = 0; i < node.size; i++) store<u8>(present + member(node.set, i), value);
}

function applies(trap: Trap, turns: i32): bool {
  const set = setOf(trap);
  for (let i = trap.size - 1; i >= 0; i--) if (!load<u8>(present + member(set, i))) return false;
  return trap.turns >= turns && (trap.constraints & ~constraintsOn(set)) == 0;
}

function findIn(list: TrapList, turns: i32): Trap | null {
  let before: Trap | null = null;
  let trap = list.first;
  for (let left = MAX_WALKED; left > 0; left--) {
    if (!trap) break;
    if (applies(trap, turns)) {
      if (before) putFirst(list, trap, before);
      return trap;
    }
    before = trap;
    trap = trap.next;
  }
  return null;
}

/** A known trap within the node. */
export function findTrap(node: Node): Trap | null {
  if (mode == STRICT) return null;
  prepareStore(0);
  markPresent(node, 1);
  let trap: Trap | null = null;
  for (let i = 0; i < node.size && !trap; i++) {
    trap = findIn(listOf(member(node.set, i), node.turns), node.turns);
  }
  markPresent(node, 0);
  return trap;
}
