import { byCost, byPlaces, type Entry, type Places } from "./vocabulary.ts";

/** The best openings so far, which say how well another must do to matter. */
export class Board<T extends Entry = Entry> {
  leaders: readonly T[] = [];
  readonly #top: number;
  readonly #held = new Set<string>();

  constructor(top: number) {
    this.#top = top;
  }

  add(entries: readonly T[]): void {
    const fresh = entries.filter((entry) => this.awaits(entry));
    if (fresh.length === 0) return;
    for (const { places } of fresh) this.#held.add(String(places));
    this.leaders = [...this.leaders, ...fresh].sort(byCost).slice(0, this.#top);
  }

  /** The cost to beat, or to match; Infinity while there is room. */
  get last(): number {
    return this.leaders[this.#top - 1]?.cost ?? Infinity;
  }

  /** Whether an opening that starts with these places would win a tie with the last. */
  winsTie(places: Places): boolean {
    return this.last < Infinity && byPlaces(places, this.leaders.at(-1)!.places) <= 0;
  }

  /** Whether a whole opening could join the leaders, and has never been one of them. */
  awaits(entry: Entry): boolean {
    return this.admits(entry) && !this.#held.has(String(entry.places));
  }

  /** Whether an opening that starts with these places, at this cost, could join the leaders. */
  admits({ places, cost }: Entry): boolean {
    return cost < this.last || (cost === this.last && this.winsTie(places));
  }
}
