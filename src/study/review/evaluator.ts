import { SECOND } from "../../engine/host/kernel.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import type { Priority } from "../../engine/pool/scheduler.ts";
import { bestGuesses, GuessSearch } from "../../engine/search/best-guesses.ts";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { MIN_SHARED, valueGuess, valueGuesses } from "../../engine/search/solver.ts";
import { bestAmong, type Recommendation, type GuessValue } from "../../engine/search/values.ts";
import { type Position, PositionCache } from "../../game/position.ts";
import { obviousGuess } from "../../strategy/chooser.ts";
import { growTree, summaryOf } from "../../strategy/tree.ts";
import { bucketRows, entropyOf } from "../buckets.ts";
import type { Yardstick } from "./judgement.ts";
import { yardstickOf } from "./yardstick.ts";

/** With no guess limit, every position has a strategy. */
export interface Evaluation {
  readonly guess: string;
  readonly total: number;
  readonly mean: number;
  readonly worst: number;
  readonly proved: boolean;
}

function evaluationOf({ guess, total, mean, worst, status }: GuessValue, sure = true): Evaluation {
  return { guess, total: total!, mean: mean!, worst: worst!, proved: sure && status === "proved" };
}

/** The best guess in a position, with the best familiar one. A candidate is always familiar. */
export interface Best extends Evaluation {
  readonly familiar: Evaluation;
}

function bestOf({ status, ranking, familiar }: Recommendation): Best {
  return { ...evaluationOf(ranking[0], status === "proved"), familiar: evaluationOf(familiar!) };
}

/** A guess that was sure to win, and a familiar one that was, if any is known. */
export interface Safe {
  readonly better: string;
  readonly familiar: string | null;
}

type Judged = Yardstick & { readonly isRough: boolean };

/** The work that a first look may put into one question, in a position that is not large. */
const FIRST_LOOK = SECOND / 20;
/** The most that the guess limit's part in one turn is worth. Most need next to none. */
const YARDSTICK_WORK = SECOND / 2;

/** Answers a review's questions about positions, each only once. */
export class Evaluator {
  readonly #pool: Pool;
  readonly #isFirstLook: boolean;
  /** A first look, whose answers stand until better ones are found. */
  #earlier: Evaluator | undefined;
  /** For each opening that has too many answers for every opener to be tried. */
  readonly #contenders = new Map<Position, readonly string[]>();
  readonly #bests = new PositionCache<Promise<Best>>();
  readonly #evaluations = new PositionCache<Promise<Evaluation>>();
  readonly #safeGuesses = new PositionCache<Promise<Safe | null | undefined>>();
  readonly #yardsticks = new PositionCache<Promise<Judged>>();
  #entropies = new PositionCache<number>();

  constructor(pool: Pool, isFirstLook: boolean = false) {
    this.#pool = pool;
    this.#isFirstLook = isFirstLook;
  }

  /** An evaluator that is quick and may prove little. This one goes on from its answers. */
  firstLook(): Evaluator {
    this.#earlier = new Evaluator(this.#pool.goal("headline"), true);
    this.#earlier.#entropies = this.#entropies;
    return this.#earlier;
  }

  /** Each question is a goal of its own, so that a hard one can't take the time of the rest. */
  #poolFor({ candidates }: Position, priority: Priority = "headline"): Pool {
    if (!this.#isFirstLook) return this.#pool.goal(priority);
    return this.#pool.within(candidates.length < MIN_SHARED ? FIRST_LOOK : 0);
  }

  /** Searches unless the earlier answer is proved or time is up, and keeps the better answer. */
  async #improve<T extends Evaluation>(
    earlier: Promise<T> | undefined,
    search: () => Promise<T>,
  ): Promise<T> {
    const known = await earlier;
    if (known && (known.proved || this.#pool.isSpent)) return known;
    const found = await search();
    return known && known.total < found.total ? known : found;
  }

  /** The best guess. `usual` is the opening of the same mode with no words added. */
  best(position: Position, usual: Position): Promise<Best> {
    return this.#bests.get(position, "", () => {
      const earlier = this.#earlier && this.#earlier.#bests.find(position, "");
      return this.#improve(earlier, () => this.#searchBest(position, usual));
    });
  }

  async #searchBest(position: Position, usual: Position): Promise<Best> {
    const pool = this.#poolFor(position);
    const { lexicon } = pool;
    const obvious = obviousGuess(lexicon, position.candidates);
    if (obvious !== null) {
      const tree = growTree(lexicon, position, obvious, (next) => next.candidates[0]);
      const { total, mean, worst } = summaryOf(lexicon, tree);
      const best = { guess: obvious, total, mean, worst, proved: true };
      return { ...best, familiar: best };
    }
    if (position.clues.length === 0 && position !== usual) {
      // An opening with added words is almost the usual one, whose best guess stands in if time is up.
      const standIn = await this.best(usual, usual);
      if (!(await pool.attempt("draft", position, 1, standIn.guess))) {
        const familiar = await this.played(position, standIn.familiar.guess);
        return { ...(await this.played(position, standIn.guess)), proved: false, familiar };
      }
    }
    if (position.clues.length > 0 || usual.candidates.length <= MAX_SMALL_LIST) {
      return bestOf(await bestGuesses(pool, position));
    }
    if (position === usual) {
      const search = await GuessSearch.open(pool, position);
      const found = await search.ofContenders(pool);
      this.#contenders.set(position, search.contenders(pool));
      return bestOf(found);
    }
    const contenders = this.#contenders.get(usual)!;
    this.#contenders.set(position, contenders);
    const results = await valueGuesses(pool, position, contenders);
    const { best, familiar } = bestAmong(lexicon, position, results);
    return bestOf({ status: "best-found", ranking: [best!], familiar });
  }

  played(position: Position, guess: string): Promise<Evaluation> {
    return this.#evaluations.get(position, guess, () => {
      const earlier = this.#earlier && this.#earlier.#evaluations.find(position, guess);
      return this.#improve(earlier, async () => {
        const pool = this.#poolFor(position);
        // Only a large position is worth sharing among the threads.
        const isShared = position.candidates.length > MAX_SMALL_LIST && !pool.isSpent;
        return evaluationOf(
          isShared
            ? await valueGuess(pool, position, guess)
            : (await valueGuesses(pool, position, [guess]))[0],
        );
      });
    });
  }

  entropy(position: Position, guess: string): number {
    return this.#entropies.get(position, guess, () =>
      entropyOf(bucketRows(this.#pool.lexicon, guess, position.candidates)),
    );
  }

  /** What to judge a guess against, with so many turns left. */
  yardstick(
    position: Position,
    turns: number,
    played: Evaluation,
    { familiar }: Best,
  ): Promise<Judged> {
    const key = `${turns} ${played.guess} ${played.total} ${familiar.guess} ${familiar.total}`;
    return this.#yardsticks.get(position, key, async () => {
      const earlier = await (this.#earlier && this.#earlier.#yardsticks.find(position, key));
      if (earlier && (!earlier.isRough || this.#pool.isSpent)) return earlier;
      const pool = this.#poolFor(position, "background").upTo(YARDSTICK_WORK);
      const evaluate = (guess: string): Promise<Evaluation> => this.played(position, guess);
      const found = await yardstickOf(pool, { ...position, turns }, played, familiar, evaluate);
      return { ...found, isRough: pool.isSpent && Math.max(played.worst, familiar.worst) > turns };
    });
  }

  /** A guess that was sure to win in the turns left, if the one played is not. Undefined if time ran out. */
  safeGuess(
    position: Position,
    turns: number,
    played: Evaluation,
    best: Best,
  ): Promise<Safe | null | undefined> {
    const key = `${turns} ${played.guess}`;
    return this.#safeGuesses.get(position, key, async () => {
      if (played.worst <= turns) return null;
      const earlier = await (this.#earlier && this.#earlier.#safeGuesses.find(position, key));
      if (earlier === null || (earlier && this.#pool.isSpent)) return earlier;
      const [pool, limited] = [this.#poolFor(position), { ...position, turns }];
      const own = await pool.attempt("firstWinner", limited, [played.guess]);
      if (own !== null) return own === undefined ? undefined : null;
      const among = this.#contenders.get(position);
      const better =
        best.worst <= turns ? best.guess : await pool.attempt("firstWinner", limited, among);
      if (typeof better !== "string") return better;
      if (best.familiar.worst <= turns) return { better, familiar: best.familiar.guess };
      return { better, familiar: (await pool.attempt("familiarWinner", limited, among)) ?? null };
    });
  }
}
