// The game on the board. A tab has one of its own, and a new tab starts from the last that was used.
import { readClues, writeClues } from "../board/address.ts";
import { type Entry, gameOf, isBlank, newEntry } from "../board/entry.ts";
import { HINT_STEPS } from "../board/hints.tsx";
import { type KeptGames, today } from "../kept-games.ts";
import type { Page } from "../page.ts";
import { usualMode } from "../settings.tsx";
import { Stored } from "../storage.ts";

const BOARD_VERSION = 1;

interface Saved extends Pick<Entry, "typed" | "tapped" | "step" | "named"> {
  /** As an address has them. */
  readonly clues: string;
  /** Of the first guess. */
  readonly date: string;
  /** The id of the game that this board added to the kept ones. */
  readonly kept: string | null;
}

export class Board {
  readonly key: string;
  readonly #page: Page;
  readonly #games: KeptGames;
  readonly #stores: readonly Stored<Saved>[];
  #entry: Entry = newEntry(usualMode());
  #date: string = today();
  #kept: string | null = null;

  constructor(page: Page, games: KeptGames) {
    this.key = `guesswork:board:${page.listId}`;
    this.#page = page;
    this.#games = games;
    const areas = ["sessionStorage", "localStorage"] as const;
    this.#stores = areas.map((area) => new Stored(this.key, BOARD_VERSION, area));
    const saved = this.#stores.map((store) => store.read()).find(({ clues }) => clues);
    const found = readClues(page, new URLSearchParams(String(saved?.clues)));
    if (!saved || !found) return;
    const { typed, tapped, step, named, date, kept } = saved;
    const isSound =
      [typed, tapped, date].every((text) => typeof text === "string") &&
      named instanceof Array &&
      named.every((pair: unknown) => pair instanceof Array) &&
      HINT_STEPS.length >= Number(step);
    if (!isSound) return;
    this.#entry = { ...found.entry, typed: typed!, tapped: tapped!, step: step!, named: named! };
    this.#date = date!;
    this.#kept = typeof kept === "string" ? kept : null;
    this.wake();
  }

  get entry(): Entry {
    return this.#entry;
  }

  get canSave(): boolean {
    return this.#stores[1].isKept;
  }

  get isOver(): boolean {
    return gameOf(this.#page, this.#entry) !== null;
  }

  /** The id of the board's game, which must be over. It is kept again if it has been deleted. */
  keep(): string {
    return this.#games.add([gameOf(this.#page, this.#entry, this.#date)!]).ids[0];
  }

  /** Clears a game that ended on an earlier day, and gives a blank board the usual mode. */
  wake(): void {
    const entry = this.#entry;
    const isOld = this.#date !== today() && this.isOver;
    if (isOld || (isBlank(entry) && entry.mode !== usualMode())) this.clear();
  }

  clear(): void {
    this.set(newEntry(usualMode()));
  }

  shows(id: string): boolean {
    return this.#kept === id;
  }

  /** Clears the board if it shows a game that is corrected or deleted elsewhere. */
  release(id: string): void {
    if (this.shows(id)) this.clear();
  }

  /** A game is kept as soon as it is over. Until the board is cleared, a change to it is a correction. */
  set(entry: Entry): void {
    const isNew = isBlank(this.#entry) || isBlank(entry);
    const before = gameOf(this.#page, this.#entry, this.#date);
    if (isNew) [this.#date, this.#kept] = [today(), null];
    const game = gameOf(this.#page, entry, this.#date);
    this.#entry = entry;
    if (JSON.stringify(game) !== JSON.stringify(before)) {
      if (this.#kept !== null) this.#games.remove(this.#kept);
      this.#kept = (game && this.#games.add([game]).added[0]) ?? null;
    }
    const { typed, tapped, step, named } = entry;
    const saved = { clues: writeClues(entry), typed, tapped, step, named };
    for (const store of this.#stores) store.write({ ...saved, date: this.#date, kept: this.#kept });
  }
}
