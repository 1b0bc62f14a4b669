// What a search says of a guess.
import { meanOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import type { Tree } from "../../strategy/tree.ts";
import { NEVER } from "../host/instance.ts";
import type { Found } from "../host/kernel.ts";
import { orderFor } from "../host/rank-order.ts";

export type Status = "proved" | "best-found" | "impossible" | "unknown";

/** What a guess totals. The figures are null if the status is `impossible` or `unknown`. */
export interface Valued {
  readonly guess: string;
  readonly status: Status;
  readonly total: number | null;
  readonly mean: number | null;
  readonly worst: number | null;
}

export const STATUS_TEXT: Readonly<Record<Status, string>> = {
  proved: "proved",
  "best-found": "best found",
  impossible: "impossible",
  unknown: "unknown",
};

export interface Planned extends Valued {
  readonly tree: Tree | null;
}

export interface Ranking {
  /** Of the order. A guess can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly Valued[];
}

export interface Recommendation extends Ranking {
  /** The best familiar guess. Null if none is known that always wins. */
  readonly familiar: Valued | null;
}

export interface Lead {
  /** The familiar guess if it has the best total, or else the best guess. */
  readonly lead: Valued;
  /** The familiar guess, if it is worse. */
  readonly beside: Valued | null;
}

/** How to put a recommendation to a person. Null if it has no guess that always wins. */
export function leadOf({ ranking, familiar }: Recommendation): Lead | null {
  const best = ranking.at(0);
  if (!best?.total) return null;
  const isAsGood = familiar !== null && familiar.total! <= best.total;
  return isAsGood ? { lead: familiar, beside: null } : { lead: best, beside: familiar };
}

export function valued(
  lexicon: Lexicon,
  position: Position,
  { guess, total, worst }: Found,
  proved: boolean,
): Valued {
  const status = proved ? "proved" : "best-found";
  return { guess, status, total, mean: meanOf(lexicon, total, position.candidates), worst };
}

/** Without a tree, or anything else that was added. */
export function figuresOf({ guess, status, total, mean, worst }: Valued): Valued {
  return { guess, status, total, mean, worst };
}

export function unvalued(guess: string, status: Status): Valued {
  return { guess, status, total: null, mean: null, worst: null };
}

/** Sorts results as a ranking does, those without a total last. */
export function inOrder<T extends Valued>(
  lexicon: Lexicon,
  position: Position,
  results: readonly T[],
  familiar: boolean = false,
): T[] {
  const order = orderFor(lexicon, position, familiar);
  const found = ({ guess, total, worst }: T): Found => ({
    guess,
    total: total ?? NEVER,
    worst: worst ?? 0,
  });
  return [...results].sort((a, b) => order(found(a), found(b)));
}
