// What a guess is judged against: the best word that a person could have found, within the guess
// limit. Cost ignores both, so it would blame the very words that `solve` advises.
import { NEVER, NO_CAP } from "../../engine/host/instance.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { inBatches } from "../../engine/search/batches.ts";
import { choicesIn, MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { meanOf } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import type { Evaluation } from "./evaluator.ts";
import { MIN_FALL, MIN_SAVING, type Yardstick } from "./judgement.ts";

/** The first familiar word that loses least, if that is less than the limit. Undefined if time ran out. */
async function safestFamiliar(
  pool: Pool,
  position: Position,
  least: number,
  limit: number,
): Promise<{ guess: string; lost: number } | null | undefined> {
  const { guesses } = await choicesIn(
    pool,
    position,
    familiarTo(pool.lexicon, position.candidates),
  );
  let [place, lost] = [-1, limit];
  const tryEach = async (some: readonly string[]): Promise<unknown[] | undefined> => {
    const batch = { guesses: some, beamWidth: NO_CAP, work: Infinity };
    const outcomes = await pool.attempt("losses", position, batch, Math.min(limit, lost + 1));
    for (const { guess, value = NEVER } of outcomes ?? []) {
      // Threads finish in any order, and the earlier word must win a tie.
      if (value < lost || (value === lost && guesses.indexOf(guess) < place))
        [place, lost] = [guesses.indexOf(guess), value];
    }
    return outcomes;
  };
  const isComplete = await inBatches(pool, guesses, tryEach, () => lost > least);
  if (place >= 0) return { guess: guesses[place], lost };
  return isComplete ? null : undefined;
}

export function byMean(played: Evaluation, other: Evaluation): Yardstick {
  const saving = Math.max(0, played.mean - other.mean);
  return { better: saving > 0 ? other.guess : null, saving, isSafest: false, risk: null };
}

/**
 * `position` has the guess limit, which the evaluations ignore. `familiar` is the best familiar word
 * by those. Undefined if time ran out. Nothing is searched unless a win is in doubt.
 */
export async function yardstickOf(
  pool: Pool,
  position: Position,
  played: Evaluation,
  familiar: Evaluation,
  evaluate: (guess: string) => Promise<Evaluation>,
): Promise<Yardstick | undefined> {
  const { candidates, turns } = position;
  const plain = byMean(played, familiar);
  const safest: Yardstick = { ...byMean(played, played), isSafest: true };
  const mean = (total: number): number => meanOf(pool.lexicon, total, candidates);
  const lostAfter = async ({ guess, worst }: Evaluation): Promise<number | undefined> =>
    worst <= turns ? 0 : pool.attempt("lostAfterOpening", position, [guess], NO_CAP);
  if (candidates.length > MAX_SMALL_LIST || turns <= 0) return plain;

  const isSlight = plain.saving < MIN_SAVING;
  if (played.worst > turns && (isSlight || familiar.worst <= turns)) {
    // The narrowest search is quick, and nearly always shows that too little is at stake to matter.
    const most = await pool.attempt("lostAfterOpening", position, [played.guess], 1);
    if (most !== undefined && mean(most) < MIN_FALL) return plain;
  }
  const lost = await lostAfter(played);
  if (lost === undefined) return undefined;

  if (lost === 0) {
    if (isSlight || familiar.worst <= turns) return plain;
    const drafted = await pool.attempt("draft", position, 1, familiar.guess);
    if (drafted && played.mean - mean(drafted.total) >= MIN_SAVING) return plain;
    const own = await pool.attempt("prove", position, played.guess);
    const other = await pool.attempt("bestFamiliar", position);
    if (!own || other === undefined) return undefined;
    const saving = other ? mean(own.total - other.total) : 0;
    return saving > 0 ? { ...plain, better: other!.guess, saving } : safest;
  }

  const isInDoubt = mean(lost) >= MIN_FALL;
  const usual = await lostAfter(familiar);
  if (usual === undefined) return undefined;
  if (!isInDoubt && (isSlight || usual < lost)) return plain;
  const least = usual && (await pool.attempt("lostAfterOpening", position, [], NO_CAP));
  if (least === undefined) return undefined;
  const other =
    usual === least && usual < lost
      ? { guess: familiar.guess, lost: usual }
      : await safestFamiliar(pool, position, least, lost + 1);
  if (other === undefined) return undefined;

  const fall = (from: number, keeper: string | null): Yardstick["risk"] =>
    mean(lost - from) >= MIN_FALL ? { from: 1 - mean(from), to: 1 - mean(lost), keeper } : null;
  if (!other || other.guess === played.guess || (isInDoubt && other.lost === lost))
    return { ...safest, isSafest: lost === least || !isSlight, risk: fall(least, null) };
  const rival = usual === other.lost ? familiar : await evaluate(other.guess);
  return { ...byMean(played, rival), risk: fall(other.lost, rival.guess) ?? fall(least, null) };
}
