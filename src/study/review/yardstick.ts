// What a guess is judged against: the best word that a person could have found, within the guess
// limit. Cost ignores both, so it would blame the very words that `solve` advises.
import { NEVER, NO_CAP } from "../../engine/host/instance.ts";
import { SECOND } from "../../engine/host/kernel.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { inBatches } from "../../engine/search/batches.ts";
import { choicesIn, MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { meanOf } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import type { Evaluation } from "./evaluator.ts";
import { MIN_FALL, MIN_SAVING, type Yardstick } from "./judgement.ts";

/** The least loss of any word only shortens a search, or excuses a guess, so it gets little work. */
const LEAST_LOSS_WORK = SECOND / 10;
const BEAM_WIDTH = 4;

/** A word, and the weight of the answers that it can't win in time. */
interface Loser {
  readonly guess: string;
  readonly lost: number;
}

/** The first familiar word that loses least, of those that lose `most` or less. None loses under `least`. */
async function safestFamiliar(
  pool: Pool,
  position: Position,
  least: number,
  most: number,
): Promise<Loser | null> {
  const isFamiliar = familiarTo(pool.lexicon, position.candidates);
  const { guesses } = await choicesIn(pool, position, isFamiliar);
  let [place, lost] = [Infinity, most];
  const tryEach = async (some: readonly string[]): Promise<unknown[] | undefined> => {
    const batch = { guesses: some, beamWidth: NO_CAP, work: Infinity };
    const outcomes = await pool.attempt("losses", position, batch, lost + 1);
    for (const { guess, value = NEVER } of outcomes ?? []) {
      // Threads finish in any order, and the earlier word must win a tie.
      if (value < lost || (value === lost && guesses.indexOf(guess) < place))
        [place, lost] = [guesses.indexOf(guess), value];
    }
    return outcomes;
  };
  await inBatches(pool, guesses, tryEach, () => place === Infinity || lost > least);
  return place === Infinity ? null : { guess: guesses[place], lost };
}

function beside(played: Evaluation, other: Pick<Evaluation, "guess" | "mean">): Yardstick {
  const saving = Math.max(0, played.mean - other.mean);
  return { better: saving > 0 ? other.guess : null, saving, isSafest: false, risk: null };
}

const SAFEST: Yardstick = { better: null, saving: 0, isSafest: true, risk: null };

/** For a guess that is sure to win, beside a familiar word that may be quicker only by risking a loss. */
async function amongSure(
  pool: Pool,
  position: Position,
  played: Evaluation,
  familiar: Evaluation,
): Promise<Yardstick> {
  const mean = (total: number): number => meanOf(pool.lexicon, total, position.candidates);
  const drafted = await pool.attempt("draft", position, 1, familiar.guess);
  if (drafted === undefined || (drafted && played.mean - mean(drafted.total) >= MIN_SAVING))
    return beside(played, familiar);
  const own = await pool.attempt("prove", position, played.guess);
  const other = own && (await pool.attempt("bestFamiliar", position));
  if (other === undefined && drafted) return beside(played, familiar);
  if (!other || other.total >= own!.total) return SAFEST;
  return beside({ ...played, mean: mean(own!.total) }, { ...other, mean: mean(other.total) });
}

/**
 * `position` has the guess limit, which the evaluations ignore. `familiar` is the best familiar word
 * by those. Nothing is searched unless a win is in doubt. If the pool is spent, the result rests on
 * what was found by then.
 */
export async function yardstickOf(
  pool: Pool,
  position: Position,
  played: Evaluation,
  familiar: Evaluation,
  evaluate: (guess: string) => Promise<Evaluation>,
): Promise<Yardstick> {
  const { candidates, turns } = position;
  const plain = beside(played, familiar);
  if (candidates.length > MAX_SMALL_LIST || turns <= 0) return plain;
  const share = (weight: number): number => meanOf(pool.lexicon, weight, candidates);
  const lostAfter = async (
    { guess, worst }: Evaluation,
    beamWidth: number = NO_CAP,
  ): Promise<number | undefined> =>
    worst <= turns ? 0 : pool.attempt("lostAfterOpening", position, [guess], beamWidth);

  // The limit can't excuse such a guess, so only a fall in its chance is left to look for.
  const isSettled = plain.saving < MIN_SAVING || familiar.worst <= turns;
  // A narrow search is quick. It mostly shows that too little is at stake, or else stands in for a proof.
  const most = await lostAfter(played, isSettled ? 1 : BEAM_WIDTH);
  if (most === undefined || (isSettled && share(most) < MIN_FALL)) return plain;
  const seemsSafer =
    !isSettled && most > 0 && most < ((await lostAfter(familiar, BEAM_WIDTH)) ?? 0);
  const unproved = seemsSafer ? SAFEST : plain;
  const lost = most && (await lostAfter(played));
  if (lost === undefined) return unproved;
  const isInDoubt = share(lost) >= MIN_FALL;
  if (isSettled && !isInDoubt) return plain;
  if (lost === 0) return amongSure(pool, position, played, familiar);

  const usual = await lostAfter(familiar);
  if (usual === undefined) return unproved;
  if (!isInDoubt && usual < lost) return plain;
  const least =
    usual && (await pool.upTo(LEAST_LOSS_WORK).attempt("lostAfterOpening", position, [], NO_CAP));
  const known = usual < lost ? { guess: familiar.guess, lost: usual } : null;
  const other =
    (known && usual === least
      ? null
      : await safestFamiliar(pool, position, least ?? 0, Math.min(usual, lost))) ?? known;

  const fall = (from: number, keeper: string | null): Yardstick["risk"] =>
    share(lost - from) >= MIN_FALL ? { from: 1 - share(from), to: 1 - share(lost), keeper } : null;
  const rare = fall(least ?? lost, null);
  if (!other || other.guess === played.guess || (isInDoubt && other.lost === lost))
    return { ...SAFEST, isSafest: plain.saving > 0, risk: rare };
  const rival = usual === other.lost ? familiar : await evaluate(other.guess);
  return { ...beside(played, rival), risk: fall(other.lost, rival.guess) ?? rare };
}
