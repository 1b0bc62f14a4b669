// Ranks the guesses on several boards by exact search. It can be stopped, and taken up again.
import { type BoardsPosition, candidatesIn, familiarOn, knownWords } from "../../../game/boards.ts";
import { weightOf } from "../../../game/chance.ts";
import { byFamiliarity } from "../../../game/familiar.ts";
import type { Lexicon, Words } from "../../../game/lexicon.ts";
import { type Measure, ROUNDING } from "../../boards/search.ts";
import type { Listed } from "../../pool/boards.ts";
import type { Pool } from "../../pool/pool.ts";
import { inBatches } from "../batches.ts";

export interface Row {
  readonly guess: string;
  readonly value: number;
}

/** So many of the best guesses, of all or of the familiar ones. */
export interface Wanted {
  readonly top: number;
  readonly familiar?: boolean;
}

const unbounded = (guess: string): Listed => ({ guess, bound: 0, dominator: null });

export class Proof {
  /** The guesses whose values are exact and finite, best first. */
  readonly rows: Row[] = [];

  readonly #position: BoardsPosition;
  readonly #measure: Measure;
  readonly #isFamiliar: (word: string) => boolean;
  /** Ties go to the likelier answer, and then to the commoner word. */
  readonly #tieOrder: (a: string, b: string) => number;
  /** The least that each guess that has been tried can be worth. */
  readonly #lower = new Map<string, number>();
  readonly #exact = new Set<string>();
  readonly #known: Words;

  constructor(lexicon: Lexicon, position: BoardsPosition, measure: Measure) {
    this.#position = position;
    this.#measure = measure;
    this.#isFamiliar = familiarOn(lexicon, position);
    const chances = new Map(
      position.groups.flatMap(({ candidates, boards }) => {
        const whole = weightOf(lexicon, candidates);
        const chanceOf = (word: string): number => (boards * lexicon.weightOf(word)) / whole;
        return candidates.map((word) => [
          word,
          candidates.length > boards ? chanceOf(word) : Infinity,
        ]);
      }),
    );
    const commoner = byFamiliarity(lexicon);
    this.#tieOrder = (a, b) => (chances.get(b) ?? 0) - (chances.get(a) ?? 0) || commoner(a, b);
    this.#known = knownWords(position).sort(commoner);
  }

  get familiar(): Row | undefined {
    return this.rows.find(({ guess }) => this.#isFamiliar(guess));
  }

  /** Finds one guess's exact value, and says whether there was time. */
  async value(pool: Pool, guess: string): Promise<boolean> {
    return this.#try(pool, [unbounded(guess)], () => Infinity);
  }

  /** Says whether the ranking is proved. `first` are the guesses that are likeliest to be best. */
  async rank(pool: Pool, wanted: Wanted, first: Words, onBatch?: () => void): Promise<boolean> {
    const [position, measure] = [this.#position, this.#measure];
    const isRival = wanted.familiar ? this.#isFamiliar : () => true;
    const last = (): Row | undefined =>
      this.rows.filter(({ guess }) => isRival(guess))[wanted.top - 1];
    let toPass = last();
    const limitOf = (guess: string): number => {
      if (!toPass) return Infinity;
      return toPass.value + (this.#tieOrder(guess, toPass.guess) < 0 ? ROUNDING : -ROUNDING);
    };
    const attempt = (listed: readonly Listed[]): Promise<boolean> =>
      this.#try(pool, listed, limitOf, () => ((toPass = last()), onBatch?.()));

    const near = [...this.#known, ...first, ...candidatesIn(position).sort(this.#tieOrder)];
    const [leader, ...others] = new Set(near.filter(isRival));
    // One guess goes alone, so that the others have a limit to fail against.
    if (leader !== undefined && !(await attempt([unbounded(leader)]))) return false;
    // No guess beats a known answer.
    const bound = this.#known.length > 0 ? this.#lower.get(leader)! : 0;
    if (!(await attempt(others.map((guess) => ({ ...unbounded(guess), bound }))))) return false;
    if (bound === Infinity || (toPass && this.#known.includes(toPass.guess))) return true;

    const limit = (toPass?.value ?? Infinity) + ROUNDING;
    const probes = await pool.attempt("boardsProbes", position, measure, limit, wanted.familiar);
    if (!probes) return false;
    // A guess waits for the one that dominates it, as that one's failure is usually its own.
    const [free, dominated] = [false, true].map((has) =>
      probes.filter(({ dominator }) => (dominator !== null) === has),
    );
    return (await attempt(free)) && attempt(dominated);
  }

  #try(
    pool: Pool,
    listed: readonly Listed[],
    limitOf: (guess: string) => number,
    onBatch?: () => void,
  ): Promise<boolean> {
    const matters = ({ guess, bound, dominator }: Listed): boolean => {
      const known = [guess, dominator ?? guess].map((word) => this.#lower.get(word) ?? 0);
      return !this.#exact.has(guess) && Math.max(bound, ...known) < limitOf(guess);
    };
    const work = async (batch: readonly Listed[]): Promise<number[] | undefined> => {
      const trials = batch.map(({ guess }) => ({ guess, limit: limitOf(guess) }));
      const values = await pool.attempt("boardsValues", this.#position, this.#measure, trials);
      values?.forEach((value, i) => this.#note(trials[i].guess, value, trials[i].limit));
      onBatch?.();
      return values;
    };
    return inBatches(pool, listed, work, matters);
  }

  #note(guess: string, value: number, limit: number): void {
    this.#lower.set(guess, value);
    if (value >= limit) return;
    this.#exact.add(guess);
    const isAfter = (row: Row): boolean =>
      Math.abs(row.value - value) > ROUNDING
        ? row.value > value
        : this.#tieOrder(row.guess, guess) > 0;
    const place = this.rows.findIndex(isAfter);
    this.rows.splice(place < 0 ? this.rows.length : place, 0, { guess, value });
  }
}
