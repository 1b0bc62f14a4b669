// Finds the openings that do best as people play: with any word that fits afterwards.
import { least, sort } from "d3-array";
import type { Measure, Outlook } from "../../engine/host/opening-calls.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { Climb } from "../../engine/search/openings/climb.ts";
import { type Entry, Vocabulary } from "../../engine/search/openings/vocabulary.ts";
import { type Bound, totalBound, winsMatter } from "../../engine/search/openings/bounds.ts";
import { outlooksOf } from "../../engine/search/openings/value.ts";
import { MAX_OPENING, type Opening } from "../../game/opening.ts";
import { type Position, positionAfter } from "../../game/position.ts";
import { familiarOpeners } from "../openers.ts";
import type { Subject } from "../settings.ts";

export interface FoundOpening extends Outlook {
  readonly opening: Opening;
}

const MAX_WORDS = 3000;
/** A rare answer counts as familiar, but is no word to memorise where the familiar list has so many. */
const ENOUGH_LISTED = 1000;
/** So many words are tried as the opener, and as many answers; and so many of a climb's best. */
const TRIED = 12;

/** A pair gains most from more starts, and a longer opening from more steps. */
const FOR_PAIRS = { starts: 12, steps: 3 };
const FOR_LONGER = { starts: 4, steps: 6 };
/** The openings that a climb moves on from in each step. */
const LEADERS = 2;

/** The less crowded its best opening, the longer a climb for a safe one goes on: steps × crowding. */
const PATIENCE = 160;
const MAX_STEPS = 48;

/** Totals this close differ only by rounding. */
const ROUNDING = 1e6;

function meanCost({ total }: Outlook): number {
  return Math.round(total * ROUNDING);
}

export function isSafe({ lost, variance }: Outlook): boolean {
  return lost === 0 && variance === 0;
}

/** Its work depends on the lists alone, and takes no notice of the time limit. */
export class OpeningFinder {
  readonly pool: Pool;
  readonly vocabulary: Vocabulary;
  readonly #seed: number;
  /** Every opening that it has rated. */
  readonly #rated = new Map<string, FoundOpening>();

  private constructor(pool: Pool, vocabulary: Vocabulary, seed: number) {
    this.pool = pool;
    this.vocabulary = vocabulary;
    this.#seed = seed;
  }

  static async open(pool: Pool, { lexicon, openers, options }: Subject): Promise<OpeningFinder> {
    const start = positionAfter(lexicon, [], "normal", options.maxGuesses);
    const listed = new Set(lexicon.familiar);
    const words = familiarOpeners(lexicon, openers)
      .map(({ guess }) => guess)
      .filter((word) => listed.size < ENOUGH_LISTED || listed.has(word))
      .slice(0, MAX_WORDS);
    const finder = new OpeningFinder(
      pool.untimed().goal("background"),
      await Vocabulary.of(pool, start, [], words),
      options.seed,
    );
    // The reader's own may be better than any that it finds.
    await finder.#rate(options.openings.filter((own) => own.every((word) => words.includes(word))));
    return finder;
  }

  /** In the same order. */
  async outlooks(position: Position, openings: readonly Opening[]): Promise<FoundOpening[]> {
    const outlooks = await outlooksOf(this.pool, position, openings, this.#seed);
    return outlooks.map((outlook, i) => ({ ...outlook, opening: openings[i] }));
  }

  /** The best openings of so many words that it finds, lowest mean first. */
  async best(size: number): Promise<FoundOpening[]> {
    const { words, weights } = this.vocabulary;
    if (size === 1) {
      const hopefuls = words.filter((_, place) => weights[place] > 0);
      const leading = [words, hopefuls].flatMap((some) => some.slice(0, TRIED));
      await this.#rate([...new Set(leading)].map((word) => [word]));
    } else if (size <= words.length) {
      const { starts, steps } = size === 2 ? FOR_PAIRS : FOR_LONGER;
      const { lexicon } = this.pool;
      const climb = winsMatter(lexicon, this.vocabulary)
        ? await this.#start(size, "missed", starts, totalBound(lexicon, this.vocabulary, size))
        : await this.#start(size, "logs", starts);
      for (let step = 0; step < steps; step++) await climb.step(this.pool, 0, LEADERS);
      await this.#rateBest(climb.entries);
    }
    return this.#ofSize(size);
  }

  /** The shortest opening found that never loses; or else, of any length, the one that loses least. */
  async safest(): Promise<FoundOpening> {
    const { position, words } = this.vocabulary;
    const longest = Math.min(MAX_OPENING, position.turns - 1, words.length);
    for (let size = 1; size <= longest; size++) {
      const safe = (): FoundOpening | undefined => this.#ofSize(size).find(isSafe);
      if (size > 1 && !safe()) {
        const climb = await this.#start(size, "crowding", FOR_PAIRS.starts);
        const steps = (): number => Math.min(MAX_STEPS, PATIENCE / climb.entries[0].cost);
        for (let step = 1; step <= steps() && !safe(); step++) {
          await climb.step(this.pool, 0, LEADERS);
          await this.#rateBest(climb.entries);
        }
      }
      if (safe()) return safe()!;
    }
    const shortestFirst = sort(this.#rated.values(), ({ opening }) => opening.length);
    return least(shortestFirst, (a, b) => a.lost - b.lost || a.total - b.total)!;
  }

  #ofSize(size: number): FoundOpening[] {
    return sort(
      [...this.#rated.values()].filter(({ opening }) => opening.length === size),
      meanCost,
    );
  }

  async #rate(openings: readonly Opening[]): Promise<void> {
    const fresh = openings.filter((opening) => !this.#rated.has(String(opening)));
    for (const found of await this.outlooks(this.vocabulary.position, fresh))
      this.#rated.set(String(found.opening), found);
  }

  #rateBest(entries: readonly Entry[]): Promise<void> {
    return this.#rate(
      entries.slice(0, TRIED).map(({ places }) => this.vocabulary.openingOf(places)),
    );
  }

  async #start(size: number, measure: Measure, starts: number, bound?: Bound): Promise<Climb> {
    const climb = new Climb(this.pool.lexicon, this.vocabulary, size, measure, bound);
    await climb.step(this.pool, starts, 0);
    return climb;
  }
}
