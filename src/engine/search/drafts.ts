// Strategies before proofs. The search goes in rounds, each wider and more patient than the last,
// so that no one hard guess can hold up the rest.
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import { type Found, SECOND } from "../host/kernel.ts";
import { orderFor } from "../host/leaderboard.ts";
import type { Pool } from "../pool/pool.ts";
import type { Outcome } from "../pool/trials.ts";
import { draftInBatches } from "./batches.ts";
import { type Choices, MAX_SMALL_LIST } from "./choices.ts";
import { lostFamily } from "./trap.ts";
import { leading, Tries } from "./tries.ts";
import { type Drafted, draftOf, guessValue, type Watcher } from "./values.ts";

/** The work that one guess may take in the first round. */
const FIRST_WORK = SECOND / 2;
/** A round gives up after failures that took as much work as so many guesses may. */
const MAX_FAILURES = 8;

export class Drafts {
  /** Whether it is proved that no guess always wins. */
  impossible: boolean = false;
  rounds: number = 0;
  readonly tries: Tries;

  readonly #position: Position;
  readonly #choices: Choices;
  readonly #watch: Watcher;
  readonly #found = new Map<string, Drafted>();
  readonly #lost = new Set<string>();
  /** Those that have taken more work than they were allowed. */
  readonly #slow = new Set<string>();
  /** Totals with no guess limit. Those drafts never back up, and rank guesses better than bounds. */
  readonly #estimates = new Map<string, number>();
  #leaders: Drafted[] = [];

  constructor(position: Position, choices: Choices, watch: Watcher = () => {}) {
    this.#position = position;
    this.#choices = choices;
    this.#watch = watch;
    this.tries = new Tries(position, choices, (bestTry) => watch(0, undefined, bestTry));
  }

  /** The best strategy found for each guess, best first. */
  get leaders(): readonly Drafted[] {
    return this.#leaders;
  }

  /** Keeps those that are better than what their guesses had, or as good and with a tree. */
  add({ lexicon }: Pool, found: readonly Drafted[]): void {
    const better = found.filter(
      ({ guess, total, tree }) =>
        total < (this.#found.get(guess)?.total ?? Infinity) + Number(tree !== undefined),
    );
    if (better.length === 0) return;
    for (const one of better) this.#found.set(one.guess, one);
    this.#leaders = [...this.#found.values()].sort(orderFor(lexicon, this.#position, false));
    this.#watch(0, guessValue(lexicon, this.#position, this.#leaders[0], false));
  }

  /** Looks for strategies for so many of the most promising guesses, and for a familiar one. */
  async round(pool: Pool, wanted: number): Promise<void> {
    const position = this.#position;
    const { guesses } = this.#choices;
    const round = this.rounds++;
    const work = FIRST_WORK * 2 ** round;
    const isFamiliar = familiarTo(pool.lexicon, position.candidates);

    if (position.turns > 0) {
      const order = await this.#ordered(pool, round);
      if (round > 0 && this.#found.size === 0) {
        // Where few guesses win, one further down may be far quicker than the slow ones.
        const untried = order.filter((guess) => !this.#slow.has(guess));
        await this.#draft(pool, untried, 1, FIRST_WORK);
      }
      await this.#draft(pool, order, wanted, work);
      await this.#draft(pool, order.filter(isFamiliar), Math.ceil(wanted / 4), work);
    }
    if (position.turns === Infinity) {
      // With no guess limit a draft never backs up, so it is made even out of time.
      for (const guess of new Set([guesses[0], guesses.find(isFamiliar)])) {
        if (guess === undefined || this.#found.has(guess)) continue;
        this.add(pool, [(await pool.run("draft", position, 1, guess))!]);
      }
    }
    if (this.#found.size === 0) {
      this.impossible =
        position.turns === 0 ||
        guesses.every((guess) => this.#lost.has(guess)) ||
        (await lostFamily(pool, position, work)) !== undefined;
      if (!this.impossible) await this.#lookForNoLoss(pool);
    }
  }

  /** Drafts these guesses again, more widely. */
  async widen(pool: Pool, guesses: readonly string[], beamWidth: number): Promise<void> {
    const work = 4 * FIRST_WORK * 2 ** this.rounds;
    await draftInBatches(pool, this.#position, { guesses, beamWidth, work }, ({ value }) =>
      this.add(pool, value ? [value] : []),
    );
  }

  async #ordered(pool: Pool, round: number): Promise<readonly string[]> {
    const { guesses, promisingIn } = this.#choices;
    if (this.#position.candidates.length <= MAX_SMALL_LIST || guesses.length === 1) return guesses;
    const unlimited = { ...this.#position, turns: Infinity };
    const promising = promisingIn(this.#found.size > 0 ? round : 0);
    const fresh = promising.filter((guess) => !this.#estimates.has(guess));
    const batch = { guesses: fresh, beamWidth: 1, work: Infinity };
    // Estimates only order the guesses, so they must leave time for the strategies.
    await draftInBatches(pool.within(), unlimited, batch, ({ guess, value }) =>
      this.#estimates.set(guess, value!.total),
    );
    return [...new Set([...leading(this.#estimates), ...guesses])];
  }

  /** Goes down the order until so many of its guesses have strategies, or too many have failed. */
  async #draft(pool: Pool, order: readonly string[], wanted: number, work: number): Promise<void> {
    const open = order.filter((guess) => !this.#lost.has(guess));
    const found: Found[] = [];
    let lacking = wanted - open.slice(0, wanted).filter((guess) => this.#found.has(guess)).length;
    let wasted = 0;
    const hear = ({ guess, value, work }: Outcome<Found | null>): void => {
      if (!value) {
        (value === null ? this.#lost : this.#slow).add(guess);
        wasted += work;
        return;
      }
      lacking--;
      // The first strategy is shown at once. The rest are sorted in together.
      if (this.#found.size === 0) this.add(pool, [value]);
      else found.push(value);
    };
    const batch = { guesses: open.filter((guess) => !this.#found.has(guess)), beamWidth: 1, work };
    const isWanted = (): boolean => lacking > 0 && wasted < MAX_FAILURES * work;
    await draftInBatches(pool, this.#position, batch, hear, isWanted);
    this.add(pool, found);
  }

  /** A try that loses nothing is a strategy. Any other is something to show meanwhile. */
  async #lookForNoLoss(pool: Pool): Promise<void> {
    const { lost, tree } = await this.tries.round(pool);
    if (lost.length === 0) this.add(pool, [draftOf(pool.lexicon, tree)]);
  }
}
