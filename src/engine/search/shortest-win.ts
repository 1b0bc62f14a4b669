import type { Position } from "../../game/position.ts";
import { SECOND } from "../host/kernel.ts";
import type { Pool } from "../pool/pool.ts";
import type { Status } from "./values.ts";

export interface ShortestWin {
  readonly status: Extract<Status, "proved" | "best-found">;
  readonly path: readonly string[];
}

const FAMILIAR_WORK = 2 * SECOND;

/** A shortest win against the adversary, in familiar words if they soon give one as short. */
export async function shortestWin(pool: Pool, position: Position): Promise<ShortestWin> {
  const within = (turns: number): Position => ({ ...position, turns });
  let path = (await pool.run("winWithin", within(Infinity), false))!;
  let shorter: string[] | null | undefined;
  while ((shorter = await pool.attempt("winWithin", within(path.length - 1), false)))
    path = shorter;
  const brief = pool.finishing().upTo(FAMILIAR_WORK);
  const familiar = await brief.attempt("winWithin", within(path.length), true);
  return { status: shorter === null ? "proved" : "best-found", path: familiar ?? path };
}
