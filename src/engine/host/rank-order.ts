import { byFamiliarity } from "../../game/familiar.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import { alphabetical } from "../../game/spelling.ts";
import type { Found } from "./kernel.ts";

export type Order = (a: Found, b: Found) => number;

/** By total, then by worst case, then candidates first, then alphabetically. */
function rankOrder(candidates: readonly string[]): Order {
  const hopefuls = new Set(candidates);
  return (a, b) =>
    a.total - b.total ||
    a.worst - b.worst ||
    Number(hopefuls.has(b.guess)) - Number(hopefuls.has(a.guess)) ||
    alphabetical(a.guess, b.guess);
}

/** As `rankOrder`, but the last ties go to the commonest word. */
function familiarOrder(lexicon: Lexicon, candidates: readonly string[]): Order {
  const order = byFamiliarity(lexicon, candidates);
  return (a, b) => a.total - b.total || a.worst - b.worst || order(a.guess, b.guess);
}

/** One of the two, as it is posted to a thread. */
export function orderFor(lexicon: Lexicon, { candidates }: Position, familiar: boolean): Order {
  return familiar ? familiarOrder(lexicon, candidates) : rankOrder(candidates);
}
