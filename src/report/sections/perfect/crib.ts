// What to play second, after each pattern of an opener.
import type { Pool } from "../../../engine/pool/pool.ts";
import type { Planned } from "../../../engine/search/valued.ts";
import { meanOf } from "../../../game/chance.ts";
import { familiarTo } from "../../../game/familiar.ts";
import type { Pattern } from "../../../game/pattern.ts";
import { outcomesOf, type Position } from "../../../game/position.ts";
import { summaryOf } from "../../../strategy/lengths.ts";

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
  readonly opener: Planned;
  readonly rows: readonly CribRow[];
  /** Whether time ran out in the search for familiar words. */
  readonly cutShort: boolean;
}

/** The opener must have a tree. */
export async function cribOf(pool: Pool, opening: Position, opener: Planned): Promise<Crib> {
  const { lexicon } = pool;
  const { branches } = opener.tree!;
  const outcomes = outcomesOf(lexicon, opening, opener.guess);
  const rows = await pool.map([...outcomes.entries()], async ([i, position]): Promise<CribRow> => {
    const { candidates } = position;
    const [pattern, next] = branches[i];
    const { total } = summaryOf(lexicon, next);
    const own = { guess: next.guess, total };
    const found = candidates.length > 2 ? (await pool.hurry("bestFamiliar", position)).value : null;
    const isOwnBest =
      !(found && found.total <= total) && familiarTo(lexicon, candidates)(own.guess);
    const familiar = isOwnBest ? own : found;
    return {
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
    opener,
    rows,
    cutShort: pool.deadline.reached && rows.some((row) => row.familiarCost !== 0),
  };
}
