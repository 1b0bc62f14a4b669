// Good openings, quickly: swaps one word of each leader for the best that could take its place, for
// as long as that gives new leaders. It proves nothing.
import type { Measure } from "../../host/opening-calls.ts";
import type { Pool } from "../../pool/pool.ts";
import { byCost, type Entry, type Field, type Places } from "./field.ts";
import { scan } from "./scan.ts";

/** Gives entries their true costs, where the measure only stands in for those. */
export type Judge = (entries: readonly Entry[]) => Promise<readonly Entry[]> | readonly Entry[];

/** The words that are kept from each look for a partner. */
const PARTNERS = 12;

export class Climb {
  readonly #field: Field;
  /** How many words it chooses. */
  readonly #size: number;
  readonly #measure: Measure;
  readonly #judge: Judge;
  readonly #found = new Map<string, Entry>();
  readonly #asked = new Set<string>();
  #started = 0;

  constructor(field: Field, size: number, measure: Measure, judge: Judge = (entries) => entries) {
    this.#field = field;
    this.#size = size;
    this.#measure = measure;
    this.#judge = judge;
  }

  /** All that it has met, best first. */
  get entries(): Entry[] {
    return [...this.#found.values()].sort(byCost);
  }

  /** Starts from so many of the field's first words, and improves as many leaders, in so many rounds. */
  async widen(pool: Pool, width: number, rounds: number = Infinity): Promise<void> {
    const firsts = [...this.#field.words.keys()].slice(this.#started, width);
    this.#started = Math.max(this.#started, width);
    let stems: Places[] = this.#size > 1 ? firsts.map((place) => [place]) : [[]];
    for (let size = 2; size < this.#size; size++) {
      const grown = await this.#extend(pool, stems, "logs", 1);
      stems = grown.map(({ places }) => places);
    }
    for (let round = 0; round <= rounds && !pool.deadline.reached; round++) {
      const fresh = stems.filter((stem) => isNew(this.#asked, stem));
      if (round > 0 && fresh.length === 0) return;
      const met = new Set(this.#found.keys());
      const entries = await this.#extend(pool, fresh, this.#measure, PARTNERS);
      for (const entry of await this.#judge(entries.filter(({ places }) => isNew(met, places)))) {
        this.#found.set(String(entry.places), entry);
      }
      stems = this.entries
        .slice(0, width)
        .flatMap(({ places }) => places.map((_, i) => places.toSpliced(i, 1)));
    }
  }

  /** Each stem with each of its best partners. None if time runs out. */
  async #extend(
    pool: Pool,
    stems: readonly Places[],
    measure: Measure,
    each: number,
  ): Promise<Entry[]> {
    const field = this.#field;
    const queries = stems.map((stem) => ({
      opening: field.openingOf(stem),
      from: 0,
      to: field.words.length,
      atMost: Infinity,
      // Where no word tells any more, a stem's own do as well as the rest.
      wanted: each + stem.length,
    }));
    const partners = (await scan(pool, field, measure, queries)) ?? [];
    return partners.flatMap((own, i) =>
      own
        .filter(({ place }) => !stems[i].includes(place))
        .slice(0, each)
        .map(({ place, cost }) => ({ places: [...stems[i], place].sort((a, b) => a - b), cost })),
    );
  }
}

/** Notes the places, and says whether they had not been met. */
function isNew(met: Set<string>, places: Places): boolean {
  return met.size < met.add(String(places)).size;
}
