import { type Attempt, finished } from "../../engine/pool/job.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { bestGuesses, GuessSearch } from "../../engine/search/best-guesses.ts";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { valueGuess, valueGuesses } from "../../engine/search/solver.ts";
import { bestAmong, type Recommendation, type Valued } from "../../engine/search/valued.ts";
import type { Position } from "../../game/position.ts";
import { obviousGuess } from "../../strategy/chooser.ts";
import { summaryOf } from "../../strategy/lengths.ts";
import { growTree } from "../../strategy/tree.ts";
import { bucketRows, entropyOf } from "../buckets.ts";

/** With no guess limit, every position has a strategy. */
export interface Evaluation {
  readonly guess: string;
  readonly total: number;
  readonly mean: number;
  readonly worst: number;
  readonly proved: boolean;
}

function evaluationOf({ guess, total, mean, worst, status }: Valued, sure = true): Evaluation {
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

/** Remembers a result for each position and key. */
function cache<T>(): (position: Position, key: string, make: () => T) => T {
  const known = new Map<Position, Map<string, T>>();
  return (position, key, make) => {
    const own = known.get(position) ?? new Map<string, T>();
    known.set(position, own);
    if (!own.has(key)) own.set(key, make());
    return own.get(key)!;
  };
}

/** Answers a review's questions about positions, each only once. */
export class Evaluator {
  readonly #pool: Pool;
  /** For each opening that has too many answers for every opener to be tried. */
  readonly #contenders = new Map<Position, readonly string[]>();
  readonly #bests = cache<Promise<Best>>();
  readonly #evaluations = cache<Promise<Evaluation>>();
  readonly #safeGuesses = cache<Promise<Attempt<Safe | null>>>();
  readonly #entropies = cache<number>();

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /**
   * The best guess. An opening with added words is all but the same as the `usual` one, whose
   * best guess stands in, unproved, if time has run out.
   */
  best(position: Position, usual: Position): Promise<Best> {
    const pool = this.#pool;
    const { lexicon } = pool;
    return this.#bests(position, "", async () => {
      const { candidates, clues } = position;
      const obvious = obviousGuess(lexicon, candidates);
      if (obvious !== null) {
        const tree = growTree(lexicon, position, obvious, (next) => next.candidates[0]);
        const { total, mean, worst } = summaryOf(lexicon, tree);
        const best = { guess: obvious, total, mean, worst, proved: true };
        return { ...best, familiar: best };
      }
      if (clues.length > 0) return bestOf(await bestGuesses(pool, position));
      if (position !== usual) {
        const standIn = await this.best(usual, usual);
        if (!(await pool.attempt("draft", position, 1, standIn.guess)).finished) {
          const familiar = await this.played(position, standIn.familiar.guess);
          return { ...(await this.played(position, standIn.guess)), proved: false, familiar };
        }
      }
      return this.#bestOpener(position, usual);
    });
  }

  async #bestOpener(opening: Position, usual: Position): Promise<Best> {
    const pool = this.#pool;
    if (usual.candidates.length <= MAX_SMALL_LIST) return bestOf(await bestGuesses(pool, opening));
    if (opening === usual) {
      const search = await GuessSearch.open(pool, opening);
      const found = await search.ofContenders(pool);
      this.#contenders.set(opening, search.contenders(pool));
      return bestOf(found);
    }
    const contenders = this.#contenders.get(usual)!;
    this.#contenders.set(opening, contenders);
    const results = await valueGuesses(pool, opening, contenders);
    const { best, familiar } = bestAmong(pool.lexicon, opening, results);
    return bestOf({ status: "best-found", ranking: [best!], familiar });
  }

  /** `alone` puts every thread on this one guess. */
  played(position: Position, guess: string, alone: boolean = false): Promise<Evaluation> {
    return this.#evaluations(position, guess, async () =>
      evaluationOf(
        alone
          ? await valueGuess(this.#pool, position, guess)
          : (await valueGuesses(this.#pool, position, [guess]))[0],
      ),
    );
  }

  entropy(position: Position, guess: string): number {
    return this.#entropies(position, guess, () =>
      entropyOf(bucketRows(this.#pool.lexicon, guess, position.candidates)),
    );
  }

  /** A guess that was sure to win in the turns left, if the one played is proved not to be. */
  safeGuess(
    position: Position,
    turns: number,
    played: Evaluation,
    best: Best,
  ): Promise<Attempt<Safe | null>> {
    return this.#safeGuesses(position, `${turns} ${played.guess}`, async () => {
      if (played.worst <= turns) return finished(null);
      const limited = { ...position, turns };
      const own = await this.#pool.attempt("firstWinner", limited, [played.guess]);
      if (!own.finished) return own;
      if (own.value !== null) return finished(null);
      const among = this.#contenders.get(position);
      const winner = async (
        task: "firstWinner" | "familiarWinner",
        known: Evaluation,
      ): Promise<Attempt<string | null>> =>
        known.worst <= turns ? finished(known.guess) : this.#pool.attempt(task, limited, among);
      const better = await winner("firstWinner", best);
      if (!better.finished) return better;
      if (better.value === null) return finished(null);
      const familiar = (await winner("familiarWinner", best.familiar)).value ?? null;
      return finished({ better: better.value, familiar });
    });
  }
}
