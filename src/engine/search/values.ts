// What a search says of a guess.
import { meanOf } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import { summaryOf, type Tree } from "../../strategy/tree.ts";
import { NEVER } from "../host/instance.ts";
import type { Found } from "../host/kernel.ts";
import { orderFor } from "../host/leaderboard.ts";

export type Status = "proved" | "best-found" | "impossible" | "unknown";

/** On several boards, a figure may also come from sampled games. */
export type BoardsStatus = Status | "estimated";

/** What a guess totals. The figures are null if the status is `impossible` or `unknown`. */
export interface GuessValue<Statuses = Status> {
  readonly guess: string;
  readonly status: Statuses;
  readonly total: number | null;
  readonly mean: number | null;
  readonly worst: number | null;
}

export interface ValueWithTree extends GuessValue {
  readonly tree: Tree | null;
}

/** A strategy as the search holds it. One that took long to find keeps its tree, as the memo may not. */
export interface Drafted extends Found {
  readonly tree?: Tree;
}

/** Where no win is certain, the guess with the greatest chance of winning in the turns left. */
export interface BestTry {
  readonly guess: string;
  readonly winChance: number;
  readonly status: Extract<Status, "proved" | "best-found">;
}

/** Hears the share of the work that is done, and the best guess or the best try so far. */
export type Watcher<S = Status> = (done: number, best?: GuessValue<S>, bestTry?: BestTry) => void;

export interface Recommendation {
  /** Of the order. A guess can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly GuessValue[];
  /** The best familiar guess. Null if none is known that always wins. */
  readonly familiar: GuessValue | null;
  /** Where no guess is known to win for certain. */
  readonly bestTry?: BestTry | null;
}

export interface Lead {
  /** The familiar guess if it has the best total, or else the best guess. */
  readonly lead: GuessValue;
  /** The familiar guess, if it is worse. */
  readonly beside: GuessValue | null;
}

/** How to put a recommendation to a person. Null if it has no guess that always wins. */
export function leadOf({ ranking, familiar }: Recommendation): Lead | null {
  const best = ranking.at(0);
  if (!best?.total) return null;
  const isAsGood = familiar !== null && familiar.total! <= best.total;
  return isAsGood ? { lead: familiar, beside: null } : { lead: best, beside: familiar };
}

export function guessValue(
  lexicon: Lexicon,
  position: Position,
  { guess, total, worst, tree }: Drafted,
  proved: boolean,
): GuessValue & Partial<ValueWithTree> {
  const status = proved ? "proved" : "best-found";
  return {
    guess,
    status,
    total,
    mean: meanOf(lexicon, total, position.candidates),
    worst,
    ...(tree && !proved && { tree }),
  };
}

export function draftOf(lexicon: Lexicon, tree: Tree): Drafted {
  const { total, worst } = summaryOf(lexicon, tree);
  return { guess: tree.guess, total, worst, tree };
}

/** A tree that always wins in time, as a result that is not proved. */
export function valueOfTree(lexicon: Lexicon, position: Position, tree: Tree): ValueWithTree {
  return { ...guessValue(lexicon, position, draftOf(lexicon, tree), false), tree };
}

/** Whether more time would change nothing. */
export function isSettled({ status }: Pick<GuessValue, "status">): boolean {
  return status === "proved" || status === "impossible";
}

/** Without a tree, or anything else that was added. */
export function figuresOf<S>({ guess, status, total, mean, worst }: GuessValue<S>): GuessValue<S> {
  return { guess, status, total, mean, worst };
}

export function noValue(guess: string, status: Status): GuessValue {
  return { guess, status, total: null, mean: null, worst: null };
}

/** Sorts results as a ranking does, those without a total last. */
export function inOrder<T extends GuessValue>(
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

/** The best of some results, and the best familiar one. Other guesses may do better. */
export function bestAmong<T extends GuessValue>(
  lexicon: Lexicon,
  position: Position,
  results: readonly T[],
): { best: T | null; familiar: T | null } {
  const found = results.filter(({ total }) => total !== null);
  const isFamiliar = familiarTo(lexicon, position.candidates);
  return {
    best: inOrder(lexicon, position, found).at(0) ?? null,
    familiar:
      inOrder(lexicon, position, found, true).find(({ guess }) => isFamiliar(guess)) ?? null,
  };
}

export function tryFigures({ guess, winChance, status }: BestTry): BestTry {
  return { guess, winChance, status };
}
