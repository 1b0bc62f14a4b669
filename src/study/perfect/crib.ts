// What to play second, after each pattern of an opener.
import { sort } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import { meanOf } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Pattern } from "../../game/pattern.ts";
import { outcomesOf, type Position } from "../../game/position.ts";
import { summaryOf, type Tree } from "../../strategy/tree.ts";

export interface CribRow {
  readonly pattern: Pattern;
  readonly candidates: readonly string[];
  /** What the opener's tree plays. */
  readonly guess: string;
  readonly isCandidate: boolean;
  /** The best familiar word. Null if none always wins, or none was found in time. */
  readonly familiar: string | null;
  /** The guesses that it takes beyond `guess`, on average from here. */
  readonly familiarCost: number | null;
}

export interface Crib {
  readonly opener: string;
  readonly basis: "proved" | "best found" | "best try";
  readonly rows: readonly CribRow[];
  /** Whether time ran out in the search for familiar words. */
  readonly cutShort: boolean;
}

export async function cribOf(
  pool: Pool,
  opening: Position,
  tree: Tree,
  basis: Crib["basis"],
): Promise<Crib> {
  const { lexicon } = pool;
  const outcomes = outcomesOf(lexicon, opening, tree.guess);
  // Small buckets first, as a large one may take all the time.
  const order = sort(outcomes.keys(), (i) => outcomes[i].candidates.length);
  const rows = new Array<CribRow>(outcomes.length);
  await pool.map(order, async (i) => {
    const position = outcomes[i];
    const { candidates } = position;
    const [pattern, next] = tree.branches[i];
    const { total, worst } = summaryOf(lexicon, next);
    const own = { guess: next.guess, total };
    const isOpen = candidates.length > 2 && worst <= position.turns;
    const found = isOpen ? await pool.attempt("bestFamiliar", position) : null;
    const isOwnBest =
      !(found && found.total <= total) && familiarTo(lexicon, candidates)(own.guess);
    const familiar = isOwnBest ? own : found;
    rows[i] = {
      pattern,
      candidates,
      guess: next.guess,
      isCandidate: next.wins,
      familiar: familiar?.guess ?? null,
      familiarCost: familiar
        ? meanOf(lexicon, Math.max(0, familiar.total - total), candidates)
        : null,
    };
  });
  return {
    opener: tree.guess,
    basis,
    rows,
    cutShort: pool.isSpent && rows.some((row) => row.familiarCost !== 0),
  };
}
