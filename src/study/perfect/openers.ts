// All that the report's searches have learnt of the openers in one mode.
import type { Pool } from "../../engine/pool/pool.ts";
import { withTree } from "../../engine/search/solver.ts";
import {
  bestAmong,
  type GuessValue,
  inOrder,
  isSettled,
  valueOfTree,
  type ValueWithTree,
} from "../../engine/search/values.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import type { Tree } from "../../strategy/tree.ts";

type Result = GuessValue & Partial<ValueWithTree>;

function isBetter(result: Result, than: Result): boolean {
  if (isSettled(than) || isSettled(result)) return !isSettled(than);
  return (result.total ?? Infinity) < (than.total ?? Infinity);
}

/** One result for each opener, so that no two parts of the report can disagree about it. */
export class Openers {
  readonly #lexicon: Lexicon;
  readonly #opening: Position;
  readonly #results = new Map<string, Result>();

  constructor(lexicon: Lexicon, opening: Position) {
    this.#lexicon = lexicon;
    this.#opening = opening;
  }

  /** A settled result stands, and otherwise the lowest total. */
  add(results: readonly (Result | null)[]): void {
    for (const result of results.filter((each) => each !== null)) {
      const known = this.#results.get(result.guess);
      if (!known || isBetter(result, known)) this.#results.set(result.guess, result);
    }
  }

  /** Strategies from elsewhere, which must be legal in this mode and always win in time. */
  addTrees(trees: readonly (Tree | null | undefined)[]): void {
    this.add(trees.map((tree) => (tree ? valueOfTree(this.#lexicon, this.#opening, tree) : null)));
  }

  get(guess: string): GuessValue | undefined {
    return this.#results.get(guess);
  }

  /** Those of the guesses that have a result, best first. */
  of(guesses: Iterable<string>): GuessValue[] {
    const results = [...new Set(guesses)].flatMap((guess) => this.#results.get(guess) ?? []);
    return inOrder(this.#lexicon, this.#opening, results);
  }

  async withTree(pool: Pool, guess: string): Promise<ValueWithTree> {
    const known = this.#results.get(guess)!;
    const grown = await withTree(pool, this.#opening, known);
    // Another search may have done better meanwhile.
    if (this.#results.get(guess) === known) this.#results.set(guess, known.tree ? known : grown);
    return grown;
  }

  /** The best and the best familiar. A tree can change a best-found total, and so which is best. */
  async leaders(
    pool: Pool,
  ): Promise<{ best: ValueWithTree | null; familiar: ValueWithTree | null }> {
    for (;;) {
      const { best, familiar } = bestAmong(this.#lexicon, this.#opening, [
        ...this.#results.values(),
      ]);
      const bare = [...new Set([best, familiar])].filter((result) => result && !result.tree);
      if (bare.length === 0)
        return { best: best as ValueWithTree | null, familiar: familiar as ValueWithTree | null };
      await pool.map(bare, (result) => this.withTree(pool, result!.guess));
    }
  }
}
