import { least } from "d3-array";
import type { Pool } from "../../../engine/pool/pool.ts";
import type { Valued } from "../../../engine/search/valued.ts";
import { familiarTo } from "../../../game/familiar.ts";
import type { Position } from "../../../game/position.ts";

/** A guess limit within which every game can be won. */
export interface LeastLimit {
  readonly limit: number;
  readonly opener: string;
  /** Whether one guess fewer was shown impossible, for all the openers tried. */
  readonly least: boolean;
  /** A familiar opener that does as well, if one was found. */
  readonly familiar: string | null;
}

/** Looks down from a known strategy, or else up. Null if time runs out before any limit is met. */
async function searchLimits(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  known: Valued | undefined,
): Promise<Omit<LeastLimit, "familiar"> | null> {
  let found = known?.worst ? { limit: known.worst, opener: known.guess, least: false } : null;
  let failedAt = 0;
  for (
    let limit = found ? found.limit - 1 : opening.turns;
    limit > failedAt;
    limit += found ? -1 : 1
  ) {
    const position = { ...opening, turns: limit };
    const { finished, value: opener } = await pool.attempt(
      "firstWinner",
      position,
      contenders ?? undefined,
    );
    if (!finished) return found;
    if (opener === null) failedAt = limit;
    else found = { limit, opener, least: false };
  }
  return found && { ...found, least: true };
}

/** `known` are the openers that have been valued, best first. */
export async function findLeastLimit(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  known: readonly Valued[],
): Promise<LeastLimit | null> {
  const found = await searchLimits(
    pool,
    opening,
    contenders,
    least(known, (row) => row.worst ?? undefined),
  );
  if (!found) return null;
  const { limit, opener } = found;
  const shown = known
    .filter(({ worst }) => worst !== null && worst <= limit)
    .map(({ guess }) => guess);
  const familiar =
    [...shown, opener].find(familiarTo(pool.lexicon, opening.candidates)) ??
    (await pool.attempt("familiarWinner", { ...opening, turns: limit }, contenders ?? undefined))
      .value;
  return { ...found, familiar: familiar ?? null };
}
