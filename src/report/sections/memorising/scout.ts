// Finds the openings that do best as people play: with any word that fits afterwards.
import { least, sort } from "d3-array";
import { familiarOpeners } from "../../../analysis/openers.ts";
import type { Measure, Outlook } from "../../../engine/host/opening-calls.ts";
import type { Pool } from "../../../engine/pool/pool.ts";
import { Climb } from "../../../engine/search/openings/climb.ts";
import { Field } from "../../../engine/search/openings/field.ts";
import { inRuns } from "../../../engine/search/openings/scan.ts";
import { MAX_OPENING, type Opening } from "../../../game/opening.ts";
import { type Position, positionAfter } from "../../../game/position.ts";
import type { Report } from "../../report.ts";

export interface Scouted extends Outlook {
  readonly opening: Opening;
}

/** The most words to choose from, and of those the most that are tried as the opener. */
const MOST_WORDS = 3000;
const MOST_OPENERS = 40;

const STARTS = 6;
const STEPS = 3;
const LEADERS = 2;

/** Totals this close differ only by rounding. */
const ROUNDING = 1e6;

function meanCost({ total }: Outlook): number {
  return Math.round(total * ROUNDING);
}

export function isSafe({ lost, variance }: Outlook): boolean {
  return lost === 0 && variance === 0;
}

/** Its work depends on the lists alone, and takes no notice of the time limit. */
export class Scout {
  readonly pool: Pool;
  readonly field: Field;
  readonly #seed: number;
  /** All that it has met. */
  readonly #met = new Map<string, Scouted>();

  private constructor(pool: Pool, field: Field, seed: number) {
    this.pool = pool;
    this.field = field;
    this.#seed = seed;
  }

  static async open({ lexicon, openers, options, pool }: Report): Promise<Scout> {
    const start = positionAfter(lexicon, [], "normal", options.maxGuesses);
    // A rare answer counts as familiar, but is no word to memorise while there are others.
    const listed = new Set(lexicon.familiar);
    const words = sort(familiarOpeners(lexicon, openers), ({ guess }) => !listed.has(guess))
      .slice(0, MOST_WORDS)
      .map(({ guess }) => guess);
    return new Scout(pool.untimed(), await Field.of(pool, start, [], words), options.seed);
  }

  /** In the same order. */
  async outlooks(position: Position, openings: readonly Opening[]): Promise<Scouted[]> {
    const { pool } = this;
    const outlooks = await inRuns(pool, openings, (run) =>
      pool.run("outlooks", position, run, this.#seed),
    );
    return outlooks!.map((outlook, i) => ({ ...outlook, opening: openings[i] }));
  }

  /** The best openings of so many words that it finds, lowest mean first. */
  async best(size: number): Promise<Scouted[]> {
    const { words, weights } = this.field;
    if (size === 1) {
      const hopefuls = words.filter((_, place) => weights[place] > 0);
      const leading = [words, hopefuls].flatMap((some) => some.slice(0, MOST_OPENERS));
      await this.#meet([...new Set(leading)].map((word) => [word]));
    } else {
      await this.#climb(size, "logs", meanCost);
    }
    return this.#ofSize(size);
  }

  /** The shortest opening found that never loses; or else, of any length, the one that loses least. */
  async safest(): Promise<Scouted> {
    const longest = Math.min(MAX_OPENING, this.field.position.turns - 1);
    for (let size = 1; size <= longest; size++) {
      const isFound = (): boolean => this.#ofSize(size).some(isSafe);
      if (size > 1) await this.#climb(size, "crowding", ({ lost }) => lost, isFound);
      if (isFound()) return this.#ofSize(size).find(isSafe)!;
    }
    return least(this.#met.values(), (a, b) => a.lost - b.lost || a.total - b.total)!;
  }

  #ofSize(size: number): Scouted[] {
    return sort(
      [...this.#met.values()].filter(({ opening }) => opening.length === size),
      meanCost,
    );
  }

  async #meet(openings: readonly Opening[]): Promise<Scouted[]> {
    const fresh = openings.filter((opening) => !this.#met.has(String(opening)));
    for (const scouted of await this.outlooks(this.field.position, fresh))
      this.#met.set(String(scouted.opening), scouted);
    return openings.map((opening) => this.#met.get(String(opening))!);
  }

  async #climb(
    size: number,
    measure: Measure,
    costOf: (outlook: Outlook) => number,
    isDone: () => boolean = () => false,
  ): Promise<void> {
    const { pool, field } = this;
    if (size > field.words.length || isDone()) return;
    const climb = new Climb(pool.lexicon, field, size, measure, async (entries) => {
      const met = await this.#meet(entries.map(({ places }) => field.openingOf(places)));
      return entries.map(({ places }, i) => ({ places, cost: costOf(met[i]) }));
    });
    await climb.step(pool, STARTS, 0);
    for (let step = 0; step < STEPS && !isDone(); step++) await climb.step(pool, 0, LEADERS);
  }
}
