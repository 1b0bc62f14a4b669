import { byFamiliarity } from "../../game/familiar.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import { alphabetical } from "../../game/spelling.ts";
import type { Found } from "./kernel.ts";

export type Order = (a: Found, b: Found) => number;

/**
 * Orders strategies by total, and then by worst case. Ties go to the commonest word if `familiar`
 * is set. Otherwise they go to a candidate, and then to the first in the alphabet.
 */
export function orderFor(lexicon: Lexicon, { candidates }: Position, familiar: boolean): Order {
  const byWord = familiar ? byFamiliarity(lexicon, candidates) : candidatesFirst(candidates);
  return (a, b) => a.total - b.total || a.worst - b.worst || byWord(a.guess, b.guess);
}

function candidatesFirst(candidates: readonly string[]): (a: string, b: string) => number {
  const set = new Set(candidates);
  return (a, b) => Number(set.has(b)) - Number(set.has(a)) || alphabetical(a, b);
}
