import type { Pool } from "../engine/pool/pool.ts";
import { bestGuesses, valueGuesses } from "../engine/search/solver.ts";
import { inOrder, type Ranking } from "../engine/search/valued.ts";
import type { Position } from "../game/position.ts";
import type { OpenerRow } from "./openers.ts";
import { counting } from "./progress.ts";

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

/** The `top` openers of all; or every contender in order, whose best is only ever `best-found`. */
export async function bestOpeners(
  pool: Pool,
  opening: Position,
  contenders: readonly string[] | null,
  top: number,
  tell: (done: number) => void = () => {},
): Promise<Ranking> {
  if (!contenders) return bestGuesses(pool, opening, { top, watch: (_, done) => tell(done) });
  const step = counting(2 * contenders.length, tell);
  const ranking = inOrder(opening, await valueGuesses(pool, opening, contenders, step));
  return { status: ranking[0].total === null ? "unknown" : "best-found", ranking };
}
