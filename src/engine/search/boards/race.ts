// Races guesses on sampled deals. The field widens and then narrows, and each round plays more games.
import { sort } from "d3-array";
import type { BoardsPosition } from "../../../game/boards.ts";
import type { Words } from "../../../game/lexicon.ts";
import type { Pool } from "../../pool/pool.ts";
import { type Estimate, Samples } from "./samples.ts";

export interface Raced extends Estimate {
  readonly guess: string;
}

/** Merit alone chooses better than a few games would, so the first rounds only value its choice. */
const ROUNDS = [
  { field: 1, lots: 1 },
  { field: 1, lots: 8 },
  { field: 5, lots: 12 },
  { field: 12, lots: 16 },
  { field: 6, lots: 32 },
  { field: 3, lots: 64 },
  { field: 2, lots: 128 },
];

export const WIDEST: number = Math.max(...ROUNDS.map(({ field }) => field));

const SEED = 1;

interface Entrants {
  /** By falling merit. */
  readonly contenders: Words;
  /** The field has at least so many, once there is one. */
  readonly top: number;
  /** For each of these tests, the first guess that passes it is in every round. */
  readonly keeps: readonly ((guess: string) => boolean)[];
  /** Played after each of them, whatever the colours. */
  readonly then: Words;
}

export class Race {
  /** Of the last round that was finished, best first. */
  results: readonly Raced[] = [];
  /** Those of them that raced for the lead. */
  ranking: readonly Raced[] = [];

  readonly #entrants: Entrants;
  readonly #samples: ReadonlyMap<string, Samples>;
  #round = 0;

  constructor(position: BoardsPosition, entrants: Entrants) {
    this.#entrants = entrants;
    this.#samples = new Map(
      entrants.contenders.map((guess) => [
        guess,
        new Samples(position, { opening: [guess, ...entrants.then] }, SEED),
      ]),
    );
  }

  get isOver(): boolean {
    return this.#round === ROUNDS.length;
  }

  /** Plays the next round, and says whether there was one and time for it. */
  async step(pool: Pool): Promise<boolean> {
    if (this.isOver) return false;
    const { field, lots } = ROUNDS[this.#round];
    const { contenders, top, keeps } = this.#entrants;
    const narrows = field < (ROUNDS[this.#round - 1]?.field ?? 0);
    const order = narrows ? this.results.map(({ guess }) => guess) : contenders;
    const kept = keeps.flatMap((test) => order.find(test) ?? []);
    const size = field === 1 ? 1 : Math.max(field, top);
    const guesses = [...new Set([...order.slice(0, size), ...kept])];
    const filled = await pool.map(guesses, (guess) => this.#samples.get(guess)!.fill(pool, lots));
    if (filled.includes(false)) return false;
    const results = guesses.map((guess) => ({
      guess,
      ...this.#samples.get(guess)!.estimate(lots),
    }));
    this.results = sort(results, ({ mean }) => mean);
    // A guess that is only kept for its value mustn't lead by the luck of a few games.
    this.ranking = field === 1 ? results.slice(0, 1) : this.results;
    this.#round++;
    return true;
  }
}
