// A search can be capped, to try only the most promising guesses in each position. The strategies
// that it finds are real, but its lower bounds hold only for searches with the same cap.
import { Node } from "./node";

export const NO_CAP: i32 = i32.MAX_VALUE;

export let breadth = NO_CAP;

export function setBreadth(guesses: i32): void {
  breadth = guesses;
}

/** Smaller positions are quick to search in full, and proofs can then use the results. */
const MAX_UNCAPPED = 12;

export function isCapped(node: Node): bool {
  return breadth != NO_CAP && node.size > MAX_UNCAPPED && node.turns > 2;
}

export function breadthAt(node: Node): i32 {
  return isCapped(node) ? breadth : NO_CAP;
}
