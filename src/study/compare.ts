// Named openers, side by side: what each takes on average, and its chance of winning in time.
// The two figures may come from different strategies.
import { sum } from "d3-array";
import { NO_CAP } from "../engine/host/instance.ts";
import type { Figures } from "../engine/host/opening-calls.ts";
import { SECOND } from "../engine/host/kernel.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { settleAll } from "../engine/search/solver.ts";
import type { BestTry } from "../engine/search/values.ts";
import { meanOf, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { outcomesOf, type Position } from "../game/position.ts";

export interface OpenerRating {
  readonly guess: string;
  /** The least mean with the guess limit ignored. */
  readonly mean: number;
  readonly meanStatus: BestTry["status"];
  /** The greatest chance of winning within the limit. It is exactly 1 where a win is certain. */
  readonly winChance: number;
  readonly winStatus: BestTry["status"];
  /** `proved` if both figures are. */
  readonly status: BestTry["status"];
}

interface Round {
  readonly beamWidth: number;
  /** The most that an opener's mean gets, and as much again for its chance. */
  readonly work: number;
  /** The most that a bucket gets to show a certain win. Most need very little, or else a great deal. */
  readonly draftWork: number;
}

/** A draft with no guess limit and the narrowest try never back up, so this is brief. */
const FIRST: Round = { beamWidth: 1, work: Infinity, draftWork: 0 };
const WIDER: readonly Round[] = [
  { beamWidth: 4, work: SECOND / 2, draftWork: SECOND / 100 },
  { beamWidth: 16, work: SECOND, draftWork: 0 },
  { beamWidth: 64, work: 2 * SECOND, draftWork: SECOND / 8 },
];
/** Proving a loss can take hours and gives nothing until it ends, so more beams go first. */
const LOSS_PROOF: readonly Round[] = [64, 256, NO_CAP].map((beamWidth) => ({
  beamWidth,
  work: Infinity,
  draftWork: (beamWidth * SECOND) / 64,
}));

/** A bucket that no known strategy always wins in time. */
interface Risk {
  readonly position: Position;
  /** The weight that the best try so far loses. */
  lost: number;
  /** Whether it is proved that something must be lost, and that this much must. */
  isTrap: boolean;
  isProved: boolean;
}

/** Seeks a certain win and then a better try. A draft finds wins that far wider beams miss. */
async function lessen(pool: Pool, risk: Risk, { beamWidth, draftWork }: Round): Promise<void> {
  const { position } = risk;
  if (!risk.isTrap) {
    const found = await pool.upTo(draftWork).attempt("draft", position, 1);
    if (found) risk.lost = 0;
    risk.isTrap = found === null;
  }
  if (risk.lost === 0) return;
  const lost = await pool.attempt("lostAfterOpening", position, [], beamWidth);
  risk.lost = Math.min(risk.lost, lost ?? Infinity);
  risk.isProved = lost !== undefined && beamWidth === NO_CAP;
}

/** What is known of one opener. */
class Opener {
  readonly #guess: string;
  readonly #start: Position;
  readonly #unlimited: Position;
  #total = Infinity;
  #isLeast = false;
  /** Smallest first, so that a hard one leaves the others their share of a round. */
  #risks: Risk[];

  constructor(lexicon: Lexicon, start: Position, guess: string) {
    this.#guess = guess;
    this.#start = start;
    this.#unlimited = { ...start, turns: Infinity };
    this.#risks = outcomesOf(lexicon, start, guess)
      .filter(({ candidates, turns }) => candidates.length > turns)
      .sort((a, b) => a.candidates.length - b.candidates.length)
      .map((position) => {
        const [lost, isOver] = [weightOf(lexicon, position.candidates), position.turns === 0];
        return { position, lost, isTrap: isOver, isProved: isOver };
      });
  }

  rating(lexicon: Lexicon): OpenerRating {
    const { candidates } = this.#start;
    const statusOf = (isProved: boolean): BestTry["status"] => (isProved ? "proved" : "best-found");
    const weight = weightOf(lexicon, candidates);
    const isSafest = this.#open().length === 0;
    return {
      guess: this.#guess,
      mean: meanOf(lexicon, this.#total, candidates),
      meanStatus: statusOf(this.#isLeast),
      winChance: (weight - sum(this.#risks, ({ lost }) => lost)) / weight,
      winStatus: statusOf(isSafest),
      status: statusOf(this.#isLeast && isSafest),
    };
  }

  async improve(pool: Pool, round: Round): Promise<void> {
    const { beamWidth, work } = round;
    const task = ["draft", this.#unlimited, beamWidth, this.#guess] as const;
    this.#adopt(await (round === FIRST ? pool.run(...task) : pool.upTo(work).attempt(...task)));
    const own = pool.upTo(work);
    await own.map(this.#open(), (risk) => lessen(own, risk, round));
  }

  /** The mean and each bucket's loss are goals of their own, so the cheap ones are settled first. */
  async prove(pool: Pool, tell: () => void): Promise<void> {
    const proveLoss = async (own: Pool, risk: Risk): Promise<void> => {
      for (const round of LOSS_PROOF) await lessen(own, risk, round);
    };
    const losses = pool.goal("background");
    const proofs = [
      this.#proveMean(pool.goal("headline")),
      ...this.#open().map((risk) => proveLoss(losses.goal("headline"), risk)),
    ];
    await Promise.all(proofs.map((proof) => proof.then(tell)));
  }

  async #proveMean(pool: Pool): Promise<void> {
    if (pool.isSpent) return;
    const [position, guess] = [this.#unlimited, this.#guess];
    await settleAll(pool, outcomesOf(pool.lexicon, position, guess));
    const trial = { opening: [guess], limit: this.#total };
    const proved = await pool.attempt("tryOpenings", position, [trial]);
    this.#isLeast = proved !== undefined;
    // A proof that was cut short has still left its finished buckets in the memo.
    this.#adopt(proved ? proved[0] : await pool.run("draft", position, 1, guess));
  }

  #adopt(found: Figures | null | undefined): void {
    if (!found) return;
    this.#total = Math.min(this.#total, found.total);
    if (found.worst <= this.#start.turns) this.#risks = [];
  }

  #open(): Risk[] {
    return this.#risks.filter(({ lost, isProved }) => lost > 0 && !isProved);
  }
}

/**
 * Rates each word as the next guess, in the order given. The words must be legal guesses of the
 * dictionary, and a turn must be left. Every word gets its first figures even if the pool is spent.
 * Then all get the same ever wider beams, so that unproved figures can be compared, and proofs come
 * last. `watch` hears the ratings after each round and each proof.
 */
export async function rateOpeners(
  pool: Pool,
  start: Position,
  words: readonly string[],
  watch: (soFar: OpenerRating[]) => void = () => {},
): Promise<OpenerRating[]> {
  const { lexicon } = pool;
  const openers = words.map((guess) => new Opener(lexicon, start, guess));
  const goals = openers.map(() => pool.goal("headline"));
  const ratings = (): OpenerRating[] => openers.map((opener) => opener.rating(lexicon));
  const tell = (): void => watch(ratings());

  const brief = pool.untimed();
  await brief.map(openers, (opener) => opener.improve(brief, FIRST));
  tell();
  for (const round of WIDER) {
    await Promise.all(openers.map((opener, i) => opener.improve(goals[i], round)));
    tell();
  }
  await Promise.all(openers.map((opener, i) => opener.prove(goals[i], tell)));
  return ratings();
}
