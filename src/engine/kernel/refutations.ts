// Why the guesses in one position have failed. A guess fails if it leaves a trap whole, and a few
// traps soon account for nearly every guess, at far less cost than trying them.
import { cellAt } from "./cells";
import { ANSWERS } from "./host";
import { makeNode, Node } from "./node";
import { constraints } from "./rules";
import { allocate, allocateZeroed, at } from "./stack";
import { rowOf } from "./table";
import { bytesOf, isTrap, NO_TRAP, setOf, Trap } from "./trap-store";
import { featuresOf, hasBit, wordsWith, member, wordOf } from "./words";

@unmanaged
export class Refutations {
  /** Copies of the traps, each with only the demands that a guess must add. */
  first: Trap;
}

export function makeRefutations(): Refutations {
  return changetype<Refutations>(allocateZeroed(offsetof<Refutations>()));
}

export function addRefutation(refutations: Refutations, trap: Trap): void {
  const copy = changetype<Trap>(allocate(bytesOf(trap.size)));
  memory.copy(changetype<usize>(copy), changetype<usize>(trap), bytesOf(trap.size));
  copy.constraints &= ~constraints(wordOf(member(setOf(trap), 0)));
  copy.next = refutations.first;
  refutations.first = copy;
}

function fallsInto(guess: i32, trap: Trap): bool {
  const set = setOf(trap);
  const pattern = cellAt(rowOf(member(set, 0)), guess);
  for (let i = trap.size - 1; i > 0; i--) {
    if (cellAt(rowOf(member(set, i)), guess) != pattern) return false;
  }
  const features = featuresOf(wordOf(member(set, 0)));
  for (let rest = trap.constraints; rest != 0; rest &= rest - 1) {
    if (!hasBit(wordsWith(at(features, ctz(rest))), guess)) return false;
  }
  return true;
}

/** The trap that does it moves to the front. */
export function isRefuted(refutations: Refutations, guess: i32): bool {
  let before: Trap = NO_TRAP;
  for (let trap = refutations.first; isTrap(trap); trap = trap.next) {
    if (fallsInto(guess, trap)) {
      if (isTrap(before)) {
        before.next = trap.next;
        trap.next = refutations.first;
        refutations.first = trap;
      }
      return true;
    }
    before = trap;
  }
  return false;
}

/** By answer; zero between uses. */
const involved = allocateZeroed(ANSWERS);

/** The node's candidates that are in any of the traps. If those refute every guess, it is a trap too. */
export function coreOf(refutations: Refutations, node: Node): Node {
  for (let trap = refutations.first; isTrap(trap); trap = trap.next) {
    for (let i = 0; i < trap.size; i++) store<u8>(involved + member(setOf(trap), i), 1);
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
