// How often perfect play guesses a word that can't be the answer.
import { groups } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { outcomesOf, type Position } from "../../game/position.ts";
import type { Tree } from "../../strategy/tree.ts";

/** Positions of one size in the best strategy, and how many of them call for a splitter. */
export interface SplitRow {
  readonly candidates: number;
  readonly positions: number;
  readonly splitterBest: number;
}

function positionsOf(lexicon: Lexicon, position: Position, tree: Tree): Position[] {
  return outcomesOf(lexicon, position, tree.guess).flatMap((outcome, i) => [
    outcome,
    ...positionsOf(lexicon, outcome, tree.branches[i][1]),
  ]);
}

export async function countSplits(
  pool: Pool,
  opening: Position,
  tree: Tree,
): Promise<SplitRow[] | null> {
  const positions = positionsOf(pool.lexicon, opening, tree).filter(
    ({ candidates }) => candidates.length > 2,
  );
  const best = await pool.map(positions, (position) => pool.attempt("bestGuess", position));
  if (best.includes(undefined)) return null;
  const splitting = new Set(
    positions.filter(({ candidates }, i) => !candidates.includes(best[i]!)),
  );
  return groups(positions, ({ candidates }) => candidates.length)
    .map(([candidates, own]) => ({
      candidates,
      positions: own.length,
      splitterBest: own.filter((position) => splitting.has(position)).length,
    }))
    .sort((a, b) => a.candidates - b.candidates);
}
