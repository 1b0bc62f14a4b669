import type { Pool } from "../engine/pool/pool.ts";
import { bestOpenings, type OpeningGoal } from "../engine/search/openings/best-openings.ts";
import { isSettled, type Status } from "../engine/search/values.ts";
import type { Position } from "../game/position.ts";
import { byTotal, type OpeningRow, openingRows } from "./openings.ts";
import type { Progress } from "./progress.ts";

export interface OpeningRanking {
  /** Of the order. An opening can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly OpeningRow[];
}

export async function rankOpenings(
  pool: Pool,
  position: Position,
  goal: OpeningGoal,
  seed: number,
  progress: Progress,
): Promise<OpeningRanking> {
  const tell = progress("Searching openings");
  const { openings, complete } = await bestOpenings(pool, position, goal, tell);
  progress("Valuing openings");
  const rows = await openingRows(pool.finishing(), position, openings, seed);
  if (goal.by === "entropy") return { status: complete ? "proved" : "best-found", ranking: rows };

  const ranking = byTotal(rows)
    .filter(({ total }) => total !== null)
    .slice(0, goal.top);
  const isSure = complete && rows.every(isSettled);
  if (ranking.length > 0) return { status: isSure ? "proved" : "best-found", ranking };
  return { status: isSure ? "impossible" : "unknown", ranking };
}
