// The traps that have refuted guesses in one position. A guess fails if it leaves a whole trap in
// one bucket. A few traps soon refute nearly every guess, at far less cost than a search of each.
import { cellAt } from "./cells";
import { ANSWERS } from "./host";
import { makeNode, Node } from "./node";
import { constraintsOn } from "./rules";
import { allocate, allocateZeroed, at } from "./stack";
import { rowOf } from "./table";
import { bytesOf, putFirst, setOf, Trap, TrapList } from "./trap-store";
import { featuresOf, hasBit, member, wordAt, wordsWith } from "./words";

/** Adds a copy of the trap, with only the constraints that a guess would have to add. */
export function addRefutation(refutations: TrapList, trap: Trap): void {
  const copy = changetype<Trap>(allocate(bytesOf(trap.size)));
  memory.copy(changetype<usize>(copy), changetype<usize>(trap), bytesOf(trap.size));
  copy.constraints &= ~constraintsOn(setOf(trap));
  putFirst(refutations, copy);
}

function fallsInto(guess: i32, trap: Trap): bool {
  const set = setOf(trap);
  const pattern = cellAt(rowOf(member(set, 0)), guess);
  for (let i = trap.size - 1; i > 0; i--) {
    if (cellAt(rowOf(member(set, i)), guess) != pattern) return false;
  }
  const features = featuresOf(wordAt(set, 0));
  for (let rest = trap.constraints; rest != 0; rest &= rest - 1) {
    if (!hasBit(wordsWith(at(features, ctz(rest))), guess)) return false;
  }
  return true;
}

/** Whether the guess leaves a known trap whole. That trap moves to the front, to be tried first. */
export function isRefuted(refutations: TrapList, guess: i32): bool {
  let before: Trap | null = null;
  let trap = refutations.first;
  while (trap) {
    if (fallsInto(guess, trap)) {
      if (before) putFirst(refutations, trap, before);
      return true;
    }
    before = trap;
    trap = trap.next;
  }
  return false;
}

/** A flag for each answer. All are zero between uses. */
const involved = allocateZeroed(ANSWERS);

/** The node's candidates that are in any trap. If every guess was refuted, they are a trap too. */
export function coreOf(refutations: TrapList, node: Node): Node {
  let trap = refutations.first;
  while (trap) {
    for (let i = 0; i < trap.size; i++) store<u8>(involved + member(setOf(trap), i), 1);
    trap = trap.next;
  }
  const set = allocate((node.size << 1) + 8);
  let size = 0;
  for (let i = 0; i < node.size; i++) {
    const answer = member(node.set, i);
    store<u16>(set + (size << 1), answer);
    size += load<u8>(involved + answer);
    store<u8>(involved + answer, 0);
  }
  return makeNode(set, size, node.turns);
}
