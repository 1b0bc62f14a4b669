// What a search says of a guess.
import { meanOf } from "../../game/chance.ts";
import type { Position } from "../../game/position.ts";
import type { Tree } from "../../strategy/tree.ts";
import { NEVER } from "../host/instance.ts";
import type { Found } from "../host/kernel.ts";
import { rankOrder } from "../host/rank-order.ts";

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

export function valued(
  position: Position,
  { guess, total, worst }: Found,
  proved: boolean,
): Valued {
  const status = proved ? "proved" : "best-found";
  return { guess, status, total, mean: meanOf(total, position.candidates), worst };
}

export function unvalued(guess: string, status: Status): Valued {
  return { guess, status, total: null, mean: null, worst: null };
}

/** Sorts results as a ranking does, those without a total last. */
export function inOrder<T extends Valued>(position: Position, results: readonly T[]): T[] {
  const order = rankOrder(position.candidates);
  const found = ({ guess, total, worst }: T): Found => ({
    guess,
    total: total ?? NEVER,
    worst: worst ?? 0,
  });
  return [...results].sort((a, b) => order(found(a), found(b)));
}
