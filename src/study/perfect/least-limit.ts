// The least guess limit within which every game can be won.
import { least } from "d3-array";
import { SECOND } from "../../engine/host/kernel.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { type Choices, choicesIn } from "../../engine/search/choices.ts";
import { Drafts } from "../../engine/search/drafts.ts";
import type { GuessValue } from "../../engine/search/values.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import { summaryOf, type Tree } from "../../strategy/tree.ts";

export interface LeastLimit {
  /** Every game can be won within so many guesses. */
  readonly limit: number;
  readonly opener: string;
  /** Whether one guess fewer was shown impossible, for all the openers tried. */
  readonly least: boolean;
  /** How many of the top openers by entropy were tried; null for all openers. */
  readonly tried: number | null;
  /** A familiar opener that does as well, if one was found. */
  readonly familiar: string | null;
}

/**
 * A bucket that can't be won in so many turns shows that the whole list can't, in any mode. The memo
 * often has one already, from valuing a poor opener, so this looks only briefly.
 */
async function leavesLostBucket(
  pool: Pool,
  opening: Position,
  guess: string,
  turns: number,
): Promise<boolean> {
  const before = { ...opening, mode: "normal", turns: turns + 1 } as const;
  return (await pool.upTo(SECOND / 50).attempt("firstWinner", before, [guess])) === null;
}

/** Looks down from the shortest of the `known` strategies, which are best first. */
export async function findLeastLimit(
  pool: Pool,
  opening: Position,
  among: readonly string[] | null,
  known: readonly GuessValue[],
): Promise<LeastLimit> {
  const shortest = least(known, (row) => row.worst ?? undefined)!;
  let found = { limit: shortest.worst!, opener: shortest.guess, least: false };
  while (found.limit > 1 && !found.least) {
    const turns = found.limit - 1;
    const winner = (await leavesLostBucket(pool, opening, known.at(-1)!.guess, turns))
      ? null
      : await pool.attempt("firstWinner", { ...opening, turns }, among ?? undefined);
    if (winner === undefined) break;
    found = winner ? { limit: turns, opener: winner, least: false } : { ...found, least: true };
  }
  const { limit, opener } = found;
  const shown = known
    .filter(({ worst }) => worst !== null && worst <= limit)
    .map(({ guess }) => guess);
  const familiar =
    [...shown, opener].find(familiarTo(pool.lexicon, opening.candidates)) ??
    (await pool.attempt("familiarWinner", { ...opening, turns: limit }, among ?? undefined));
  return { ...found, tried: among?.length ?? null, familiar: familiar ?? null };
}

/** The same where no win is known to be certain: down from a best try's longest game. */
export async function findWinnableLimit(
  pool: Pool,
  opening: Position,
  bestTry: Tree,
  isImpossible: boolean,
): Promise<LeastLimit> {
  const { lexicon } = pool;
  const isFamiliar = familiarTo(lexicon, opening.candidates);
  let choices: Choices | undefined;
  let found = [{ guess: bestTry.guess, worst: summaryOf(lexicon, bestTry).worst }];
  /** The greatest limit that is proved too low. */
  let tooLow = isImpossible ? opening.turns : 0;
  while (found[0].worst > Math.max(tooLow, opening.turns) + 1 && !pool.isSpent) {
    const turns = found[0].worst - 1;
    const drafts = new Drafts({ ...opening, turns }, (choices ??= await choicesIn(pool, opening)));
    while (drafts.leaders.length === 0 && !drafts.impossible && !pool.isSpent) {
      await drafts.round(pool, 1);
    }
    if (drafts.impossible) tooLow = turns;
    if (drafts.leaders.length > 0) found = drafts.leaders.toSorted((a, b) => a.worst - b.worst);
  }
  const [{ guess: opener, worst: limit }] = found;
  const familiar = found.find(({ guess, worst }) => worst === limit && isFamiliar(guess));
  const isLeast = limit === tooLow + 1;
  return { limit, opener, least: isLeast, tried: null, familiar: familiar?.guess ?? null };
}

/** Lowers the limit if a strategy that was found later has a shorter longest game. */
export function withKnown(found: LeastLimit, known: readonly GuessValue[]): LeastLimit {
  const { guess: opener, worst: limit } = least(known, (row) => row.worst ?? undefined) ?? {};
  if (!opener || limit! >= found.limit) return found;
  return { limit: limit!, opener, least: false, tried: null, familiar: null };
}
