// The best guesses so far in one position, which set the total that another guess must beat.
import { byFamiliarity, familiarTo } from "../../game/familiar.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import { alphabetical } from "../../game/spelling.ts";
import { NEVER } from "./instance.ts";
import type { Found } from "./kernel.ts";

/** Plain data, so that it can be posted to a thread. */
export interface Wanted {
  /** How many guesses to rank. */
  readonly top: number;
  /** Whether equal totals are to be told apart. If not, only a lower total is of interest. */
  readonly ties: boolean;
  /** Whether the best familiar guess is sought too. */
  readonly familiar: boolean;
}

/** The best few guesses among those that `admits` accepts. */
class Race<T extends Found> {
  leaders: readonly T[] = [];
  readonly places: number;
  readonly order: Order;
  readonly admits: (guess: string) => boolean;

  constructor(places: number, order: Order, admits: (guess: string) => boolean) {
    this.places = places;
    this.order = order;
    this.admits = admits;
  }

  /** A new strategy replaces any older one for the same guess. */
  add(found: readonly T[]): void {
    const newer = new Map(
      found.filter(({ guess }) => this.admits(guess)).map((one) => [one.guess, one]),
    );
    const older = this.leaders.filter(({ guess }) => !newer.has(guess));
    this.leaders = [...older, ...newer.values()].sort(this.order).slice(0, this.places);
  }

  /** The one to beat; none while a place is free. */
  get last(): T | undefined {
    return this.leaders[this.places - 1];
  }
}

export class Leaderboard<T extends Found = Found> {
  readonly wantsTies: boolean;
  readonly #all: Race<T>;
  readonly #familiar: Race<T>;
  readonly #races: readonly Race<T>[];
  readonly #leastWorst: number;

  constructor(lexicon: Lexicon, position: Position, wanted: Wanted, known: readonly T[]) {
    const { candidates } = position;
    const isFamiliar = familiarTo(lexicon, candidates);
    this.#all = new Race(wanted.top, orderFor(lexicon, position, false), () => true);
    this.#familiar = new Race(
      Number(wanted.familiar),
      orderFor(lexicon, position, true),
      isFamiliar,
    );
    this.#races = [this.#all, this.#familiar].filter(({ places }) => places > 0);
    this.wantsTies = wanted.ties;
    this.#leastWorst = Math.min(2, candidates.length);
    this.add(known);
  }

  get leaders(): readonly T[] {
    return this.#all.leaders;
  }

  get familiar(): T | undefined {
    return this.#familiar.leaders[0];
  }

  /** Every strategy that it holds, from which a thread can rebuild it. */
  get known(): T[] {
    return [...new Set(this.#races.flatMap(({ leaders }) => leaders))];
  }

  /** No guess matters whose total is this or more. */
  get limit(): number {
    return Math.max(...this.#races.map((race) => this.#limitOf(race)));
  }

  add(found: readonly T[]): void {
    for (const race of this.#races) race.add(found);
  }

  /** The total that a guess must get below; 0 if it couldn't matter even by meeting its bound. */
  limitFor(guess: string, bound: number): number {
    const atBest = { guess, total: bound, worst: this.#leastWorst };
    let most = 0;
    for (const race of this.#races) {
      const limit = this.#limitOf(race);
      if (limit <= Math.max(most, bound) || !race.admits(guess)) continue;
      if (!race.last || race.order(atBest, race.last) <= 0) most = limit;
    }
    return most;
  }

  #limitOf({ last }: Race<T>): number {
    return last ? last.total + Number(this.wantsTies) : NEVER;
  }
}

export type Order = (a: Found, b: Found) => number;

/**
 * Orders strategies by total, and then by worst case. Ties go to the commonest word if `familiar`
 * is set. Otherwise they go to a candidate, and then to the first in the alphabet.
 */
export function orderFor(lexicon: Lexicon, { candidates }: Position, familiar: boolean): Order {
  const byWord = familiar ? byFamiliarity(lexicon, candidates) : candidatesFirst(candidates);
  return (a, b) => a.total - b.total || a.worst - b.worst || byWord(a.guess, b.guess);
}

function candidatesFirst(candidates: readonly string[]): (a: string, b: string) => number {
  const set = new Set(candidates);
  return (a, b) => Number(set.has(b)) - Number(set.has(a)) || alphabetical(a, b);
}
