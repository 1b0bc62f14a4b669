import { type Attempt, finished } from "../../engine/pool/job.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { bestGuesses, valueGuess, valueGuesses } from "../../engine/search/solver.ts";
import type { Ranking, Valued } from "../../engine/search/valued.ts";
import type { Position } from "../../game/position.ts";
import { obviousGuess } from "../../strategy/chooser.ts";
import { lengthsOf, summarise } from "../../strategy/lengths.ts";
import { growTree } from "../../strategy/tree.ts";
import { bestOpeners } from "../best-opener.ts";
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

function first({ status, ranking }: Ranking): Evaluation {
  return evaluationOf(ranking[0], status === "proved");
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
  readonly #contenders: readonly string[] | null;
  readonly #evaluations = cache<Promise<Evaluation>>();
  readonly #safeGuesses = cache<Promise<Attempt<string | null>>>();
  readonly #entropies = cache<number>();

  constructor(pool: Pool, contenders: readonly string[] | null) {
    this.#pool = pool;
    this.#contenders = contenders;
  }

  /**
   * The best guess. An opening with added words is all but the same as the `usual` one, whose
   * best guess stands in, unproved, if time has run out.
   */
  best(position: Position, usual: Position): Promise<Evaluation> {
    const pool = this.#pool;
    return this.#evaluations(position, "", async () => {
      const { candidates, clues } = position;
      const obvious = obviousGuess(candidates);
      if (obvious !== null) {
        const tree = growTree(pool.lexicon, position, obvious, (next) => next.candidates[0]);
        const { total, mean, worst } = summarise(lengthsOf(tree), candidates);
        return { guess: obvious, total, mean, worst, proved: true };
      }
      if (clues.length > 0) return first(await bestGuesses(pool, position));
      if (position !== usual) {
        const { guess } = await this.best(usual, usual);
        if (!(await pool.attempt("draft", position, 1, guess)).finished) {
          return { ...(await this.played(position, guess)), proved: false };
        }
      }
      return first(await bestOpeners(pool, position, this.#contenders, 1));
    });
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
    best: Evaluation,
  ): Promise<Attempt<string | null>> {
    return this.#safeGuesses(position, `${turns} ${played.guess}`, async () => {
      if (played.worst <= turns) return finished(null);
      const winner = (guesses?: readonly string[] | null): Promise<Attempt<string | null>> =>
        this.#pool.attempt("firstWinner", { ...position, turns }, guesses ?? undefined);
      const own = await winner([played.guess]);
      if (!own.finished) return own;
      if (own.value !== null) return finished(null);
      if (best.worst <= turns) return finished(best.guess);
      return winner(position.clues.length === 0 ? this.#contenders : null);
    });
  }
}
