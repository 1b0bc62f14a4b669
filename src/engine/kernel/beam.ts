// A beam search tries only the `beamWidth` most promising guesses in each position. The strategies
// that it finds are real, but its lower bounds hold only for searches of the same width.
import { Node } from "./node";

export const NO_CAP: i32 = i32.MAX_VALUE;

export let beamWidth = NO_CAP;

export function setBeamWidth(guesses: i32): void {
  beamWidth = guesses;
}

/** Smaller positions are quick to search in full, and proofs can then use the results. */
const MAX_SIZE_WITHOUT_BEAM = 12;

export function usesBeam(node: Node): bool {
  return beamWidth != NO_CAP && node.size > MAX_SIZE_WITHOUT_BEAM && node.turns > 2;
}
