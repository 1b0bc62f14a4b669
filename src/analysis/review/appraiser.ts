import { type Crew, STOPPED } from "../../engine/crew.ts";
import { rankGuesses, type Ranking, valueGuess, valueGuesses } from "../../engine/solver.ts";
import type { Valued } from "../../engine/solver.ts";
import type { Position } from "../../game/position.ts";
import { bestOpeners } from "../best-opener.ts";
import { bucketRows, entropyOf } from "../buckets.ts";

/** With no guess limit, every position has a strategy. */
export interface Appraisal {
  readonly guess: string;
  readonly total: number;
  readonly worst: number;
  readonly proved: boolean;
}

function appraisalOf({ guess, total, worst, status }: Valued, sure = true): Appraisal {
  return { guess, total: total!, worst: worst!, proved: sure && status === "proved" };
}

function first({ status, ranking }: Ranking): Appraisal {
  return appraisalOf(ranking[0], status === "proved");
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
export class Appraiser {
  readonly #crew: Crew;
  readonly #contenders: readonly string[] | null;
  readonly #appraisals = cache<Promise<Appraisal>>();
  readonly #safeGuesses = cache<Promise<string | null>>();
  readonly #entropies = cache<number>();

  constructor(crew: Crew, contenders: readonly string[] | null) {
    this.#crew = crew;
    this.#contenders = contenders;
  }

  /**
   * The best guess. An opening with added words is all but the same as the `usual` one, whose
   * best guess stands in, unproved, if time has run out.
   */
  best(position: Position, usual: Position): Promise<Appraisal> {
    const crew = this.#crew;
    return this.#appraisals(position, "", async () => {
      const { candidates, clues } = position;
      if (candidates.length <= 2) {
        const size = candidates.length;
        return { guess: candidates[0], total: 2 * size - 1, worst: size, proved: true };
      }
      if (clues.length > 0) return first(await rankGuesses(crew, position));
      if (position !== usual) {
        const { guess } = await this.best(usual, usual);
        if ((await crew.attempt("draft", position, 1, guess)) === STOPPED) {
          return { ...(await this.played(position, guess)), proved: false };
        }
      }
      return first(await bestOpeners(crew, position, this.#contenders, 1));
    });
  }

  /** `alone` puts every thread on this one guess. */
  played(position: Position, guess: string, alone: boolean = false): Promise<Appraisal> {
    return this.#appraisals(position, guess, async () =>
      appraisalOf(
        alone
          ? await valueGuess(this.#crew, position, guess)
          : (await valueGuesses(this.#crew, position, [guess]))[0],
      ),
    );
  }

  entropy(position: Position, guess: string): number {
    return this.#entropies(position, guess, () =>
      entropyOf(bucketRows(this.#crew.lexicon, guess, position.candidates)),
    );
  }

  /**
   * A guess that was sure to win in the turns left, if the one played is proved not to be; or
   * STOPPED, if time ran out before that was known.
   */
  safeGuess(
    position: Position,
    turns: number,
    played: Appraisal,
    best: Appraisal,
  ): Promise<string | null> {
    return this.#safeGuesses(position, `${turns} ${played.guess}`, async () => {
      if (played.worst <= turns) return null;
      const winner = (guesses?: readonly string[] | null): Promise<string | null> =>
        this.#crew.attempt("firstWinner", { ...position, turns }, guesses ?? undefined);
      const own = await winner([played.guess]);
      if (own !== null) return own === STOPPED ? STOPPED : null;
      if (best.worst <= turns) return best.guess;
      return winner(position.clues.length === 0 ? this.#contenders : null);
    });
  }
}
