// Plans that a person could follow, and what each is worth.
import { sum } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import {
  draftOpenings,
  type FixedOpening,
  type RandomPlay,
  tryOpening,
  valueOpenings,
} from "../../engine/search/openings/value.ts";
import type { Status, GuessValue } from "../../engine/search/values.ts";
import { chanceOf, drawFrom, meanOf } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Opening } from "../../game/opening.ts";
import type { Position } from "../../game/position.ts";
import { pathsOf, type Tree } from "../../strategy/tree.ts";
import type { Crib, CribRow } from "../perfect/crib.ts";
import type { PocketRule } from "./pocket-rule.ts";

export type PlanId =
  "nothing" | "opener" | "pair" | "triple" | "pocket-rule" | "hard-rule" | "crib-sheet" | "perfect";

export interface Plan {
  readonly id: PlanId;
  /** The words that it plays in every game. */
  readonly opening: Opening;
  /** Those, and one for each position in which it names a guess. */
  readonly wordsToRemember: number;
  /** What it plays against which answers, before the player is left to choose. */
  readonly cases: readonly FixedOpening[];
  readonly rule?: PocketRule;
}

/** With perfect play afterwards. */
export interface Optimal {
  /** Of the totals that it rests on. */
  readonly status: Status;
  /** Null unless every game is won. */
  readonly mean: number | null;
  /** Of a mean that comes from a sample of first words; otherwise 0. */
  readonly error: number;
  /** Where a game must be lost, that of the best try found. Null if it is not known. */
  readonly winChance: number | null;
}

export interface Priced extends Omit<Plan, "cases"> {
  readonly random: RandomPlay;
  /** Null without exact search. */
  readonly optimal: Optimal | null;
}

/** Where no win is certain, the best strategy plays for the chance of a win, not for the mean. */
export function isBestTry({ id, random }: Priced): boolean {
  return id === "perfect" && random.winChance < 1;
}

/** With fewer candidates, any of them is as good a guess as can be taught. */
const MIN_WORTH_A_WORD = 3;

export function fixedPlan(id: PlanId, position: Position, opening: Opening): Plan {
  return { id, opening, wordsToRemember: opening.length, cases: [{ position, opening }] };
}

export function pocketPlan(id: PlanId, rule: PocketRule): Plan {
  const { opener, seconds, cases } = rule;
  return {
    id,
    opening: [opener],
    wordsToRemember: 1 + seconds.length,
    cases,
    rule,
  };
}

export function isWorthLearning({ candidates, familiar }: CribRow): boolean {
  return familiar !== null && candidates.length >= MIN_WORTH_A_WORD;
}

/** The rows of a sheet that are worth learning, if its opener is familiar. Null if there are none. */
export function familiarCrib(lexicon: Lexicon, crib: Crib): Crib | null {
  const rows = crib.rows.filter(isWorthLearning);
  const isFamiliar = familiarTo(lexicon, lexicon.answers)(crib.opener);
  return isFamiliar && rows.length > 0 ? { ...crib, rows } : null;
}

export function cribPlan(start: Position, { opener, rows: taught }: Crib): Plan {
  const covered = new Set(taught.flatMap(({ candidates }) => candidates));
  const rest = start.candidates.filter((word) => !covered.has(word));
  const cases = [
    ...taught.map(({ candidates, familiar }) => ({ candidates, opening: [opener, familiar!] })),
    ...(rest.length > 0 ? [{ candidates: rest, opening: [opener] }] : []),
  ].map(({ candidates, opening }) => ({ position: { ...start, candidates }, opening }));
  return { id: "crib-sheet", opening: [opener], wordsToRemember: 1 + taught.length, cases };
}

/** The guesses of a tree that have to be learnt. */
export function choicesIn(tree: Tree): number {
  if (pathsOf(tree).length < MIN_WORTH_A_WORD) return 0;
  return 1 + sum(tree.branches, ([, branch]) => choicesIn(branch));
}

/** The least sure of some statuses, where all must hold together. */
function statusOf(values: readonly GuessValue[]): Status {
  const order = ["impossible", "unknown", "best-found"] as const;
  return order.find((status) => values.some((value) => value.status === status)) ?? "proved";
}

/** `values` are those of the fixed openings. */
export async function optimalOf(
  pool: Pool,
  cases: readonly FixedOpening[],
  values: readonly GuessValue[],
): Promise<Optimal> {
  const { lexicon } = pool;
  const status = statusOf(values);
  if (status === "unknown") return { status, mean: null, error: 0, winChance: null };
  if (status !== "impossible") {
    const total = sum(values, (value) => value.total);
    return { status, mean: meanOf(lexicon, total, lexicon.answers), error: 0, winChance: 1 };
  }
  const risky = cases.filter((_, i) => values[i].total === null);
  const losses = await pool.map(risky, async (fixed) => {
    const { winChance } = await tryOpening(pool, fixed);
    return (1 - winChance) * chanceOf(lexicon, fixed.position.candidates, lexicon.answers);
  });
  return { status, mean: null, error: 0, winChance: 1 - sum(losses) };
}

const SAMPLED_OPENERS = 8;

/**
 * Perfect play after any answer as the first word. Unless the answers are few, a sample stands in
 * for them: at even steps of chance down their order by entropy, from a start that the seed sets.
 */
export async function optimalAfterAny(
  pool: Pool,
  position: Position,
  byEntropy: readonly string[],
  { seed, proves }: { seed: number; proves: boolean },
): Promise<Optimal> {
  const { lexicon } = pool;
  const isAll = byEntropy.length <= 3 * SAMPLED_OPENERS;
  const offset = (Math.abs(seed) * Math.SQRT2) % 1;
  const words = isAll
    ? byEntropy
    : Array.from({ length: SAMPLED_OPENERS }, (_, i) =>
        drawFrom(lexicon, byEntropy, (i + offset) / SAMPLED_OPENERS),
      );
  const cases = words.map((word) => ({ position, opening: [word] }));
  const values = await (proves ? valueOpenings : draftOpenings)(pool, cases);
  const status = statusOf(values);
  if (values.some(({ mean }) => mean === null))
    return { status, mean: null, error: 0, winChance: null };

  const share = (word: string): number =>
    isAll ? chanceOf(lexicon, [word], byEntropy) : 1 / words.length;
  const mean = sum(values, (value) => share(value.guess) * value.mean!);
  // Neighbours in such a sample differ by what chance adds, and little else.
  const squares = sum(values.slice(1), (value, i) => (value.mean! - values[i].mean!) ** 2);
  const error = isAll ? 0 : Math.sqrt(squares / (2 * words.length * (words.length - 1)));
  return { status, mean, error, winChance: 1 };
}
