// The search for a win against the adversary. Its reply to a guess is fixed, so a strategy is one path.
import { max, range } from "d3-array";
import { adversaryReply } from "../../game/adversary.ts";
import { byFamiliarity, familiarTo } from "../../game/familiar.ts";
import { advance, candidatesAfter, keyOf, type Position } from "../../game/position.ts";
import { type Kernel, SECOND } from "../host/kernel.ts";

/** The kernel counts no work for scoring. */
const NODE_WORK = SECOND / 2000;

/** Past so many dead ends, all are forgotten. */
const MAX_KEPT = 200_000;

/** The guesses of a win in the position's turns, which may be Infinity; null if there is none. */
export function winWithin(kernel: Kernel, start: Position, familiar: boolean): string[] | null {
  const { lexicon } = kernel;
  /** With the most turns that were too few. */
  const deadEnds = new Map<string, number>();

  const pathFrom = (position: Position): string[] | null => {
    const { candidates, turns } = position;
    if (candidates.length === 1 && turns > 0) return [...candidates];
    const key = keyOf(position);
    if (turns <= (deadEnds.get(key) ?? 1)) return null;
    kernel.charge(NODE_WORK);
    kernel.open(position);
    // With two turns left the host has no power, and the usual search is far quicker to say no.
    if (turns === 2 && !kernel.draft(1)) return null;
    const { words, largest, buckets } = kernel.score();
    // No later guess makes more buckets than the most that one makes here, and the last needs one word.
    const most = Math.min(candidates.length - 1, max(buckets)! ** (turns - 2));
    const isAllowed = familiar ? familiarTo(lexicon, candidates) : () => true;
    const commoner = byFamiliarity(lexicon, candidates);
    const tried = range(words.length)
      .filter((i) => largest[i] <= most && isAllowed(words[i]))
      .sort((i, j) => largest[i] - largest[j] || commoner(words[i], words[j]));
    for (const guess of tried.map((i) => words[i])) {
      const clue = { guess, pattern: adversaryReply(lexicon, guess, candidates) };
      const rest = pathFrom(advance(position, clue, candidatesAfter(lexicon, [clue], candidates)));
      if (rest) return [guess, ...rest];
    }
    if (deadEnds.size > MAX_KEPT) deadEnds.clear();
    deadEnds.set(key, turns);
    return null;
  };
  return pathFrom(start);
}
