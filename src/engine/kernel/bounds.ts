// The arithmetic of every bound on a total. No other file knows these formulas.
//
// A guess's reach is its number of buckets, plus one for a candidate, whose own bucket needs no
// second guess.

/** What playing any guess adds to the total: every candidate pays for it. */
export function costOfGuess(size: i32): i32 {
  return size;
}

/** No position totals less: at most one candidate is won at the next guess. */
export function sizeBound(size: i32): i32 {
  return 2 * size - 1;
}

/**
 * Every candidate won at the second guess. It is the least total where no candidate tells the rest
 * apart, and the most that can be won in two turns.
 */
export function totalInTwo(size: i32): i32 {
  return 2 * size;
}

export function reachOf(buckets: i32, isCandidate: bool): i32 {
  return buckets + i32(isCandidate);
}

/** The inverse of `reachOf`. */
export function bucketsFor(reach: i32, isCandidate: bool): i32 {
  return reach - i32(isCandidate);
}

/** The reach of a guess that tells all the candidates apart. */
export function fullReach(size: i32, isCandidate: bool): i32 {
  return reachOf(size, isCandidate);
}

/**
 * The least that a guess can total. All candidates pay for it; then one in each bucket can be won
 * at the second guess, and the rest need a third.
 */
export function boundOf(size: i32, reach: i32): i32 {
  return 3 * size - reach;
}

/** The inverse of `boundOf`. */
export function reachFor(size: i32, bound: i32): i32 {
  return 3 * size - bound;
}

/** The least reach with which a guess could total less than the limit. */
export function reachToBeat(size: i32, limit: i32): i32 {
  return reachFor(size, limit - 1);
}
