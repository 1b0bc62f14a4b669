// Where a strategy falls short of perfect play from its own first guess.
import { sum } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import { MIN_SHARED, valueGuess } from "../../engine/search/solver.ts";
import type { Watcher } from "../../engine/search/values.ts";
import { outcomesOf, type Position } from "../../game/position.ts";
import { summaryOf, type Tree } from "../../strategy/tree.ts";

/** A guess that totals more than the best one would, were both followed up perfectly. */
export interface Loss {
  readonly position: Position;
  readonly guess: string;
  readonly better: string;
  readonly loss: number;
}

export interface Shortfall {
  /** The least total from the first guess; or, if not `proved`, the least that is known. */
  readonly total: number;
  readonly proved: boolean;
  /** Each is exact. If they are `complete`, they add up to all that the tree gives away. */
  readonly losses: readonly Loss[];
  readonly complete: boolean;
}

/** The tree must always win within the position's turns. */
export async function findLosses(
  pool: Pool,
  start: Position,
  tree: Tree,
  watch: Watcher,
): Promise<Shortfall> {
  const losses: Loss[] = [];
  const optimal = valueGuess(pool, start, tree.guess, watch);
  const totalOf = (own: Tree): number => summaryOf(pool.lexicon, own).total;

  /** All that is lost below a guess; null if time ran out. */
  async function lostAfter(position: Position, { guess, branches }: Tree): Promise<number | null> {
    const outcomes = outcomesOf(pool.lexicon, position, guess);
    const each = await Promise.all(outcomes.map((next, i) => lostFrom(next, branches[i][1])));
    return each.includes(null) ? null : sum(each);
  }

  /** From the leaves up, so that a time limit still finds the losses in small positions. */
  async function lostFrom(position: Position, own: Tree): Promise<number | null> {
    if (own.branches.length === 0) return 0;
    const below = await lostAfter(position, own);
    if (below === null) return null;
    // All threads share the search of a large position there, and leave its total in the memo.
    if (position.candidates.length >= MIN_SHARED) await optimal;
    const least = await pool.attempt("leastTotal", position);
    if (least === undefined) return null;
    const lost = totalOf(own) - least!;
    if (lost === below) return lost;
    const better = await pool.attempt("bestGuess", position);
    if (!better) return null;
    losses.push({ position, guess: own.guess, better, loss: lost - below });
    return lost;
  }

  const [found, lost] = await Promise.all([optimal, lostAfter(start, tree)]);
  const mended = totalOf(tree) - sum(losses, ({ loss }) => loss);
  return {
    total: Math.min(found.total ?? Infinity, mended),
    proved: found.status === "proved" || lost !== null,
    losses,
    complete: lost !== null,
  };
}
