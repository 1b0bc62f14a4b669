// Good openings, quickly. From many starts, it swaps one word for the best that could take its
// place, or makes two other words of the letters of two. It proves nothing.
import { range, sort } from "d3-array";
import type { Lexicon } from "../../../game/lexicon.ts";
import type { Measure } from "../../host/opening-calls.ts";
import type { Pool } from "../../pool/pool.ts";
import { byCost, type Entry, type Vocabulary, type Places } from "./vocabulary.ts";
import { type Bound, winsMatter } from "./bounds.ts";
import { scan } from "./scan.ts";

/** An opening less one word, and the word that completes it if that is known. */
interface Move {
  readonly stem: Places;
  readonly last?: number;
}

/** The words that are kept from each look for a partner. */
const PARTNERS = 8;
const MAX_REGROUPINGS = 24;
/** Its multiples spread evenly over any range, however many are taken. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Notes the places, and says whether they had not been met. */
function isNew(met: Set<string>, places: Places): boolean {
  const key = String(sort(places));
  return !met.has(key) && Boolean(met.add(key));
}

export class Climb {
  readonly #vocabulary: Vocabulary;
  /** How many words it chooses. */
  readonly #size: number;
  readonly #measure: Measure;
  readonly #bound: Bound;
  /** How many partners to ask the kernel for. It knows nothing of the bound. */
  readonly #wanted: number;
  readonly #asked = new Set<string>();
  readonly #rated = new Set<string>();
  readonly #left = new Set<string>();
  #entries: Entry[] = [];
  #started = 0;

  /** An opening costs its measure, and its bound if there is one. */
  constructor(
    lexicon: Lexicon,
    vocabulary: Vocabulary,
    size: number,
    measure: Measure,
    bound?: Bound,
  ) {
    this.#vocabulary = vocabulary;
    this.#size = size;
    this.#measure = measure;
    this.#bound = bound ?? (() => 0);
    // Where no word tells any more, a stem's own do as well as the rest.
    this.#wanted =
      bound && winsMatter(lexicon, vocabulary) ? vocabulary.words.length : PARTNERS + size;
  }

  /** Every opening that it has rated, best first. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** Makes so many new starts, and moves on from so many of the best openings. Returns what is new. */
  async step(pool: Pool, starts: number, leaders: number): Promise<readonly Entry[]> {
    const moves = range(starts).map(() => this.#start(this.#started++));
    for (let i = 0, left = leaders; i < this.#entries.length && left > 0; i++) {
      const { places } = this.#entries[i];
      if (!isNew(this.#left, places)) continue;
      moves.push(...this.#movesFrom(places));
      left--;
    }
    const fresh = moves.filter(({ stem, last }) =>
      isNew(this.#asked, last === undefined ? stem : [...stem, last]),
    );
    const made = await this.#make(pool, fresh);
    const met = made.filter(({ places }) => isNew(this.#rated, places));
    this.#entries = [...this.#entries, ...met].sort(byCost);
    return met;
  }

  /** The best words use up the best letters, so in long openings every other start is a middling one. */
  #start(number: number): Move {
    const { length } = this.#vocabulary.words;
    const middling = Math.floor((((number * GOLDEN) % 1) * length) / 2);
    const spread = number % 2 === 1 ? middling : number / 2;
    const stem = this.#size === 1 ? [] : [(this.#size === 2 ? number : spread) % length];
    while (stem.length < this.#size - 1) stem.push(this.#vocabulary.letters.freshest(stem));
    return { stem };
  }

  #movesFrom(places: Places): Move[] {
    const swaps = places.map((_, i) => ({ stem: places.toSpliced(i, 1) }));
    const regroupings = places.flatMap((a, i) =>
      places.slice(i + 1).flatMap((b) => {
        const rest = places.filter((place) => place !== a && place !== b);
        return this.#vocabulary.letters
          .regroupings(a, b)
          .filter((pair) => !pair.some((place) => rest.includes(place)))
          .slice(0, MAX_REGROUPINGS)
          .map(([one, last]) => ({ stem: [...rest, one], last }));
      }),
    );
    return [...swaps, ...regroupings];
  }

  /** The openings that the moves lead to. None if time runs out. */
  async #make(pool: Pool, moves: readonly Move[]): Promise<Entry[]> {
    const vocabulary = this.#vocabulary;
    const queries = moves.map(({ stem, last }) => ({
      opening: vocabulary.openingOf(stem),
      from: last ?? 0,
      to: last === undefined ? vocabulary.words.length : last + 1,
      atMost: Infinity,
      wanted: this.#wanted,
    }));
    const partners = (await scan(pool, vocabulary, this.#measure, queries)) ?? [];
    return partners.flatMap((own, i) =>
      own
        .filter(({ place }) => !moves[i].stem.includes(place))
        .map(({ place, cost }) => {
          const places = [...moves[i].stem, place].sort((a, b) => a - b);
          return { places, cost: this.#bound(places) + cost };
        })
        .sort(byCost)
        .slice(0, PARTNERS),
    );
  }
}
