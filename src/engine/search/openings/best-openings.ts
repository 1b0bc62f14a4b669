// The best fixed openings: a climb for good ones, and then every opening that could still beat them.
import { bisector, sum } from "d3-array";
import { meanOf } from "../../../game/chance.ts";
import type { Opening } from "../../../game/opening.ts";
import type { Position } from "../../../game/position.ts";
import { NEVER } from "../../host/instance.ts";
import type { Measure } from "../../host/opening-calls.ts";
import type { Query } from "../../pool/openings.ts";
import type { Pool } from "../../pool/pool.ts";
import { inBatches } from "../batches.ts";
import type { GuessValue, Watcher } from "../values.ts";
import { Board } from "./board.ts";
import { entropyBound, type Bound, totalBound } from "./bounds.ts";
import { Climb } from "./climb.ts";
import { scan } from "./scan.ts";
import type { FixedOpening } from "./value.ts";
import { byCost, type Entry, Vocabulary, type Places } from "./vocabulary.ts";

export type By = "entropy" | "guesses";

export interface OpeningGoal {
  /** The words that every opening starts with, and the words that may follow. */
  readonly given: Opening;
  readonly among: readonly string[];
  /** With the given words. */
  readonly size: number;
  readonly by: By;
  readonly top: number;
}

export interface FoundOpenings {
  /** Best first. By guesses, unless the search is complete, others follow that it had no time to value. */
  readonly openings: readonly FixedOpening[];
  readonly complete: boolean;
}

/** A climb's first step, and its steps before the proof. */
const STARTS = 8;
const FIRST_STEPS = 3;
/** The patterns that one thread works out between two looks at the leaders, at most. */
const ROUND_PATTERNS = 4e8;
const MAX_IN_ROUND = 2048;
/** A climb ends after so many steps in a row that meet nothing new. */
const MAX_IDLE_STEPS = 8;

/** The ways to choose so many of some items. */
function ways(items: number, chosen: number): number {
  return chosen === 0 ? 1 : (ways(items - 1, chosen - 1) * items) / chosen;
}

/** By guesses, its cost is its total. */
type Leader = Entry & { readonly worst?: number };

class OpeningSearch {
  readonly #board: Board<Leader>;
  readonly #climb: Climb;
  readonly #vocabulary: Vocabulary;
  /** How many words it chooses. */
  readonly #size: number;
  readonly #goal: OpeningGoal;
  readonly #measure: Measure;
  readonly #bound: Bound;
  /** Each place in the vocabulary, for a binary search. */
  readonly #places: readonly number[];
  readonly #stemsLeft: Generator<Places, void>;

  constructor({ lexicon }: Pool, vocabulary: Vocabulary, goal: OpeningGoal, bound: Bound) {
    this.#vocabulary = vocabulary;
    this.#size = goal.size - goal.given.length;
    this.#goal = goal;
    this.#measure = goal.by === "entropy" ? "logs" : "missed";
    this.#bound = bound;
    this.#places = [...vocabulary.words.keys()];
    this.#board = new Board(goal.top);
    this.#climb = new Climb(
      lexicon,
      vocabulary,
      this.#size,
      this.#measure,
      goal.by === "guesses" ? bound : undefined,
    );
    this.#stemsLeft = this.#stems([]);
  }

  /** Takes a step of the climb, and gives the board what it meets. False if that is nothing new. */
  async improve(pool: Pool): Promise<boolean> {
    const met = await this.#climb.step(pool, pool.size, 2 * pool.size);
    await this.#offer(pool, met.toSorted(byCost));
    return met.length > 0;
  }

  /** Its first step is taken however short the time, so that there are some openings to show. */
  async start(pool: Pool): Promise<void> {
    const met = await this.#climb.step(pool.untimed(), STARTS, 0);
    await this.#offer(pool, met.toSorted(byCost));
    for (let step = 0; step < FIRST_STEPS; step++) await this.improve(pool);
  }

  openings(complete: boolean): FixedOpening[] {
    const [board, vocabulary] = [this.#board, this.#vocabulary];
    const open = this.#climb.entries.filter((entry) => board.awaits(entry));
    const spare: Leader[] = complete ? [] : open.slice(0, this.#goal.top);
    return [...board.leaders, ...spare].map(({ places, cost: total, worst }) => ({
      position: vocabulary.position,
      opening: vocabulary.openingOf(places),
      known: worst === undefined ? undefined : { total, worst },
    }));
  }

  /** Tries every opening that could matter. False if time runs out first. */
  async prove(pool: Pool, tell: (done: number) => void): Promise<boolean> {
    const { words, position } = this.#vocabulary;
    const each = Math.ceil(ROUND_PATTERNS / (words.length * position.candidates.length));
    const perRound = Math.min(each, MAX_IN_ROUND) * pool.size;
    for (let size = 1, done = 0; ; size = Math.min(2 * size, perRound)) {
      const round: Places[] = [];
      for (let next; round.length < size && !(next = this.#stemsLeft.next()).done;)
        round.push(next.value);
      if (round.length === 0) return true;
      const queries = round.map((stem) => this.#query(stem));
      const partners = await scan(pool, this.#vocabulary, this.#measure, queries);
      const entries = partners?.flatMap((own, i) =>
        own.map(({ place, cost }) => this.#bounded([...round[i], place], cost)),
      );
      const tellWithin = this.#size === 1 ? tell : undefined;
      if (!entries || !(await this.#offer(pool, entries.sort(byCost), tellWithin))) return false;
      tell((done = Math.max(done, this.#shareUpTo(round.at(-1)!))));
    }
  }

  /** The best so far, for a progress line. Its `guess` has all its words. */
  leader({ lexicon }: Pool): GuessValue | undefined {
    const { places, cost: total, worst } = this.#board.leaders.at(0) ?? {};
    if (worst === undefined) return undefined;
    const guess = this.#vocabulary.openingOf(places!).join(" ");
    const mean = meanOf(lexicon, total!, this.#vocabulary.position.candidates);
    return { guess, status: "best-found", total: total!, mean, worst };
  }

  /** From its cost by the measure to the least that it can cost in the ranking. */
  #bounded(places: Places, cost: number): Entry {
    return { places, cost: this.#measure === "logs" ? cost : this.#bound(places) + cost };
  }

  /** All but the last word of each opening that could matter when its turn comes. */
  *#stems(places: Places): Generator<Places, void> {
    if (!this.#board.admits({ places, cost: this.#bound(places) })) return;
    if (places.length === this.#size - 1) return yield places;
    const last = this.#vocabulary.words.length - (this.#size - places.length);
    for (let place = (places.at(-1) ?? -1) + 1; place <= last; place++) {
      yield* this.#stems([...places, place]);
    }
  }

  #query(stem: Places): Query {
    const vocabulary = this.#vocabulary;
    const { last } = this.#board;
    const opening = vocabulary.openingOf(stem);
    const [from, to] = [(stem.at(-1) ?? -1) + 1, vocabulary.words.length];
    if (this.#measure === "logs") {
      const boundAt = (place: number): number => this.#bound([...stem, place]);
      const end = bisector(boundAt).right(this.#places, last, from);
      return { opening, from, to: end, atMost: last, wanted: this.#goal.top };
    }
    const spare = last - this.#bound(stem) - Number(!this.#board.winsTie(stem));
    // With one turn left, no candidate may be missed.
    const atMost = vocabulary.position.turns - this.#goal.size > 1 ? spare : Math.min(spare, 0);
    return { opening, from, to, atMost, wanted: to };
  }

  /** Of the openings, leaving out those whose first word is already ruled out. */
  #shareUpTo(stem: Places): number {
    if (stem.length === 0) return 1;
    const count = this.#vocabulary.words.length;
    const after = (place: number, i: number): number => ways(count - 1 - place, this.#size - i);
    const done = ways(count, this.#size) - sum(stem, after);
    const open = this.#places.filter(
      (place) =>
        place > stem[0] && this.#board.admits({ places: [place], cost: this.#bound([place]) }),
    );
    const left =
      sum(stem.slice(1), (place, i) => after(place, i + 1)) + sum(open, (place) => after(place, 1));
    return done / (done + left);
  }

  /** Gives the board those that belong on it. They come cheapest first. False if time ran out. */
  async #offer(
    pool: Pool,
    entries: readonly Entry[],
    tell?: (done: number) => void,
  ): Promise<boolean> {
    const board = this.#board;
    if (this.#measure === "logs") return (board.add(entries), true);
    const matters = (entry: Entry): boolean => board.awaits(entry);
    const open = entries.filter(matters);
    const admitted = bisector((entry: Entry) => entry.cost).right;
    let heard = 0;
    const tryEach = async (batch: readonly Entry[]): Promise<unknown[] | undefined> => {
      const trials = batch.map(({ places }) => ({
        opening: this.#vocabulary.openingOf(places),
        limit: Math.min(NEVER, board.last + Number(board.winsTie(places))),
      }));
      const results = await pool.attempt("tryOpenings", this.#vocabulary.position, trials);
      if (!results) return undefined;
      board.add(
        results.flatMap((found, i) =>
          found ? [{ places: batch[i].places, cost: found.total, worst: found.worst }] : [],
        ),
      );
      tell?.((heard += results.length) / Math.max(1, admitted(open, board.last)));
      return results;
    };
    return inBatches(pool, open, tryEach, matters);
  }
}

/** The proof may never end, so the climb goes on beside it. True if the proof did end. */
async function proveAndClimb(
  pool: Pool,
  search: OpeningSearch,
  tell: (done: number) => void,
): Promise<boolean> {
  let isOver = false;
  const climb = async (own: Pool): Promise<void> => {
    for (let idle = 0; idle < MAX_IDLE_STEPS && !isOver && !own.isSpent;) {
      idle = (await search.improve(own)) ? 0 : idle + 1;
    }
  };
  const [complete] = await Promise.all([
    search.prove(pool.goal("headline"), tell).finally(() => (isOver = true)),
    climb(pool.goal("background")),
  ]);
  return complete;
}

/** In normal mode. By guesses, an opening after which not every game can be won is not ranked. */
export async function bestOpenings(
  pool: Pool,
  position: Position,
  goal: OpeningGoal,
  tell: Watcher = () => {},
): Promise<FoundOpenings> {
  const { given, among, by } = goal;
  const size = goal.size - given.length;
  if (size === 0) return { openings: [{ position, opening: given }], complete: true };
  const vocabulary = await Vocabulary.of(pool, position, given, among);
  const [{ entropyBits }] = await pool.run("scoreOpenings", position, [given]);
  const bound =
    by === "entropy"
      ? entropyBound(pool.lexicon, vocabulary, size, entropyBits)
      : totalBound(pool.lexicon, vocabulary, size);
  const search = new OpeningSearch(pool, vocabulary, goal, bound);
  const tellBest = (done: number): void => tell(done, search.leader(pool));

  // With one word to choose, a climb would only repeat the proof's one scan.
  if (size > 1) await search.start(pool.within());
  const complete = await (size > 2
    ? proveAndClimb(pool, search, tellBest)
    : search.prove(pool, tellBest));
  if (size === 1 && !complete) await search.start(pool);
  return { openings: search.openings(complete), complete };
}
