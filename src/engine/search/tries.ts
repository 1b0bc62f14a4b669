// Where no win is certain: the guess with the greatest chance of winning in the turns left.
import { likeliestFirst, weightOf } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import { alphabetical } from "../../game/spelling.ts";
import { pathsOf, type Tree } from "../../strategy/tree.ts";
import { NEVER, NO_CAP } from "../host/instance.ts";
import { SECOND } from "../host/kernel.ts";
import type { Pool } from "../pool/pool.ts";
import { inBatches } from "./batches.ts";
import type { Choices } from "./choices.ts";
import { type BestTry, tryFigures } from "./values.ts";

export interface TryWithTree extends BestTry {
  /** It plays the games that it loses on to their end. */
  readonly tree: Tree;
  /** The candidates that it doesn't win in time, alphabetically. All the others can be won. */
  readonly lost: readonly string[];
}

/** How many guesses go on from a round's first look to each closer one, and at what beam width. */
const CLOSER_LOOKS = [
  { guesses: 8, beamWidth: 4 },
  { guesses: 3, beamWidth: 16 },
] as const;

/** Looks for the best try in rounds, each wider than the last. The position must have a turn left. */
export class Tries {
  best: TryWithTree | null = null;

  readonly #position: Position;
  readonly #choices: Choices;
  readonly #tell: (best: BestTry) => void;
  /** The weight that each guess loses at the narrowest beam width. */
  readonly #first = new Map<string, number>();
  #rounds = 0;

  constructor(position: Position, choices: Choices, tell: (best: BestTry) => void) {
    this.#position = position;
    this.#choices = choices;
    this.#tell = tell;
  }

  async round(pool: Pool): Promise<TryWithTree> {
    if (!this.best) {
      // The narrowest search never backs up, so there is some try even when time is up.
      const tree = await pool.run("tryTree", this.#position, this.#choices.guesses[0], 1);
      this.adopt(pool, tree, "best-found");
    }
    const round = this.#rounds++;
    const work = SECOND * 2 ** round;
    const promising = this.#choices.promisingIn(round).filter((guess) => !this.#first.has(guess));
    const seen = await this.#look(pool, promising, 1, work);
    for (const [guess, lost] of seen) this.#first.set(guess, lost);
    let ranked = this.#first;
    for (const { guesses, beamWidth } of CLOSER_LOOKS) {
      const closer = leading(ranked, guesses * (round + 1));
      ranked = await this.#look(pool, closer, beamWidth * 2 ** round, work);
    }
    return this.best!;
  }

  /** Goes on until the best try is proved, or time runs out. No win may be certain. */
  async finish(pool: Pool): Promise<TryWithTree | null> {
    if (this.#position.turns === 0 || this.#choices.guesses.length === 0) return null;
    if (this.best?.status === "proved") return this.best;
    do await this.round(pool);
    while (!(await this.#prove(pool, (SECOND / 4) * 2 ** this.#rounds)) && !pool.isSpent);
    return this.best!;
  }

  /** Takes a tree that does no worse than the best. The figures are those of the tree itself. */
  adopt({ lexicon }: Pool, tree: Tree, status: BestTry["status"]): void {
    const { turns, candidates } = this.#position;
    const lost = pathsOf(tree)
      .flatMap((path) => (path.length > turns ? path.slice(-1) : []))
      .sort(alphabetical);
    const weight = weightOf(lexicon, candidates);
    const winChance = (weight - weightOf(lexicon, lost)) / weight;
    if (this.best && winChance < this.best.winChance) return;
    this.best = { guess: tree.guess, winChance, status, tree, lost };
    this.#tell(tryFigures(this.best));
  }

  /** What each guess loses at this beam width. The best is adopted if it leads. */
  async #look(
    pool: Pool,
    promising: readonly string[],
    beamWidth: number,
    work: number,
  ): Promise<Map<string, number>> {
    const seen = new Map<string, number>();
    let isFlawless = this.best!.lost.length === 0;
    const look = async (guesses: readonly string[]): Promise<unknown[] | undefined> => {
      const batch = { guesses, beamWidth, work };
      const outcomes = await pool.attempt("losses", this.#position, batch, NEVER);
      for (const { guess, value } of outcomes ?? []) {
        if (value !== undefined) seen.set(guess, value);
        isFlawless ||= value === 0;
      }
      return outcomes;
    };
    await inBatches(pool, promising, look, () => !isFlawless);
    const [leader] = leading(seen, 1);
    if (leader !== undefined && seen.get(leader)! < this.#lost(pool)) {
      const tree = await pool.finishing().attempt("tryTree", this.#position, leader, beamWidth);
      if (tree) this.adopt(pool, tree, "best-found");
    }
    return seen;
  }

  /** Tries every guess in full, unless one takes more than so much work. Familiar words win ties. */
  async #prove(pool: Pool, work: number): Promise<boolean> {
    const { lexicon } = pool;
    const position = this.#position;
    const isFamiliar = familiarTo(lexicon, position.candidates);
    const all = this.#choices.guesses;
    const order = [...all.filter(isFamiliar), ...all.filter((word) => !isFamiliar(word))];
    const places = new Map(order.map((guess, i) => [guess, i]));
    const lightest = lexicon.weightOf(likeliestFirst(lexicon, position.candidates).at(-1)!);
    let best = { guess: this.best!.guess, lost: this.#lost(pool) };
    const limitFor = (guess: string): number =>
      best.lost + Number(places.get(guess)! < (places.get(best.guess) ?? Infinity));

    let isComplete = true;
    const tryEach = async (guesses: readonly string[]): Promise<unknown[] | undefined> => {
      const batch = { guesses, beamWidth: NO_CAP, work };
      const limit = Math.max(...guesses.map(limitFor));
      const outcomes = await pool.attempt("losses", position, batch, limit);
      for (const { guess, value } of outcomes ?? []) {
        if (value === undefined) isComplete = false;
        else if (value < limitFor(guess)) best = { guess, lost: value };
      }
      return outcomes;
    };
    // Something must be lost, so no guess can lose less than the lightest word.
    const matters = (guess: string): boolean => isComplete && limitFor(guess) > lightest;
    if (!(await inBatches(pool, order, tryEach, matters)) || !isComplete) {
      // Nothing could lose less, though a more familiar word might lose as little.
      if (this.#lost(pool) === lightest) this.best = { ...this.best!, status: "proved" };
      return this.best!.status === "proved";
    }
    const isNew = best.guess !== this.best!.guess || best.lost < this.#lost(pool);
    const tree = isNew
      ? await pool.finishing().attempt("tryTree", position, best.guess, NO_CAP)
      : this.best!.tree;
    if (tree) this.adopt(pool, tree, "proved");
    return tree !== undefined;
  }

  #lost({ lexicon }: Pool): number {
    return weightOf(lexicon, this.best!.lost);
  }
}

/** The guesses with the lowest figures. */
export function leading(figures: ReadonlyMap<string, number>, most: number = Infinity): string[] {
  return [...figures]
    .sort(([a, x], [b, y]) => x - y || alphabetical(a, b))
    .slice(0, most)
    .map(([guess]) => guess);
}
