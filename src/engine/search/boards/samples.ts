import { range, sum } from "d3-array";
import { type BoardsPosition, openBoards } from "../../../game/boards.ts";
import type { Plan, Tally } from "../../boards/games.ts";
import type { Pool } from "../../pool/pool.ts";

export interface Estimate {
  /** The guesses to expect, with the limit ignored. */
  readonly mean: number;
  /** Its standard error. */
  readonly error: number;
  readonly winChance: number;
  readonly games: number;
}

/** The games of one job. */
const LOT = 64;

/** The games that have been sampled for one plan. More can be added at any time. */
export class Samples {
  readonly #position: BoardsPosition;
  readonly #plan: Plan;
  readonly #seed: number;
  readonly #lots: Tally[] = [];

  constructor(position: BoardsPosition, plan: Plan, seed: number) {
    this.#position = position;
    this.#plan = plan;
    this.#seed = seed;
  }

  /** Plays until it has so many lots, and says whether there was time. */
  async fill(pool: Pool, lots: number): Promise<boolean> {
    const lacking = range(lots).filter((lot) => !this.#lots[lot]);
    await pool.map(lacking, async (lot) => {
      const games = { seed: this.#seed, first: lot * LOT, end: (lot + 1) * LOT };
      const tally = await pool.attempt("boardsGames", this.#position, this.#plan, games);
      if (tally) this.#lots[lot] = tally;
    });
    return lacking.every((lot) => this.#lots[lot]);
  }

  /** From the first so many lots, which must be filled. */
  estimate(lots: number): Estimate {
    const games = lots * LOT;
    const meanOf = (field: keyof Tally): number =>
      sum(this.#lots.slice(0, lots), (tally) => tally[field]) / games;
    const variance = Math.max(0, meanOf("squares") - meanOf("misses") ** 2);
    return {
      mean: openBoards(this.#position) + meanOf("misses"),
      error: Math.sqrt(variance / (games - 1)),
      winChance: 1 - meanOf("lost"),
      games,
    };
  }
}
