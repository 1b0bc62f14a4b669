import type { Pool } from "../engine/pool/pool.ts";
import { bestGuesses } from "../engine/search/best-guesses.ts";
import { valueGuesses, type Watcher } from "../engine/search/solver.ts";
import { inOrder, type Recommendation } from "../engine/search/valued.ts";
import { familiarTo } from "../game/familiar.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Position } from "../game/position.ts";
import { type OpenerRow, rankByEntropy, rankOpeners } from "./openers.ts";
import { SILENT } from "./progress.ts";

/** Up to this many answers, the best opener of all is proved. */
export const MOST_ANSWERS_PROVED = 1000;
/** Above that, this many of the top openers by entropy are tried. */
export const CONTENDERS = 10;

/** The openers to try, or null for all of them. */
export function contendersOf(answers: number, openers: readonly OpenerRow[]): string[] | null {
  return answers <= MOST_ANSWERS_PROVED || openers.length <= CONTENDERS
    ? null
    : openers.slice(0, CONTENDERS).map(({ guess }) => guess);
}

/** As `contendersOf`, for a lexicon that the pool's contains. */
export async function contendersFor(pool: Pool, base: Lexicon): Promise<string[] | null> {
  if (base.answers.length <= MOST_ANSWERS_PROVED) return null;
  const openers = await rankOpeners(pool, SILENT, base);
  return contendersOf(base.answers.length, openers);
}

/**
 * The `top` openers of all; or every contender in order, whose best is only ever `best-found`. If
 * no contender is familiar, the first familiar opener by entropy is valued beside them.
 */
export async function bestOpeners(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  top: number,
  watch?: Watcher,
): Promise<Recommendation> {
  if (!contenders) return bestGuesses(pool, opening, { top, watch });
  const { lexicon } = pool;
  const isFamiliar = familiarTo(lexicon, opening.candidates);
  const rivals = contenders.some(isFamiliar)
    ? []
    : await rankByEntropy(pool, opening, lexicon.guesses.filter(isFamiliar), () => {});
  const all = await valueGuesses(
    pool,
    opening,
    [...contenders, ...rivals.slice(0, 1).map(({ guess }) => guess)],
    { watch },
  );
  const ranking = inOrder(lexicon, opening, all.slice(0, contenders.length));
  const familiar = inOrder(lexicon, opening, all, true).find(
    ({ guess, total }) => total !== null && isFamiliar(guess),
  );
  return {
    status: ranking[0].total === null ? "unknown" : "best-found",
    ranking,
    familiar: familiar ?? null,
  };
}
