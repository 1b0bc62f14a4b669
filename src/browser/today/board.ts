// The game on the board. A tab has one of its own, and a blank board takes up the last that was used.
import { readClues, writeClues } from "../board/address.ts";
import { type Entry, gameOf, isBlank, newEntry } from "../board/entry.ts";
import { HINT_STEPS } from "../board/hints.tsx";
import { type Game, type KeptGames, today } from "../kept-games.ts";
import type { Page } from "../page.ts";
import { usualMode } from "../settings.tsx";
import { Stored } from "../storage.ts";

const BOARD_VERSION = 1;

interface State {
  readonly entry: Entry;
  /** Of the first guess. */
  readonly date: string;
  /** The id of its game, once that is kept. */
  readonly kept: string | null;
}

interface Saved extends Omit<State, "entry">, Pick<Entry, "typed" | "tapped" | "step" | "named"> {
  /** As an address has them. */
  readonly clues: string;
}

/** Null if nothing is stored, or it is damaged. */
function stateIn(page: Page, store: Stored<Saved>): State | null {
  const { clues, typed, tapped, step, named, date, kept } = store.read();
  const found = readClues(page, new URLSearchParams(String(clues)));
  const isSound =
    [typed, tapped, date].every((text) => typeof text === "string") &&
    named instanceof Array &&
    named.every((pair: unknown) => pair instanceof Array) &&
    HINT_STEPS.length >= Number(step);
  if (!found || !isSound) return null;
  const entry = { ...found.entry, typed: typed!, tapped: tapped!, step: step!, named: named! };
  return { entry, date: date!, kept: typeof kept === "string" ? kept : null };
}

export class Board {
  readonly key: string;
  readonly #page: Page;
  readonly #games: KeptGames;
  readonly #own: Stored<Saved>;
  readonly #shared: Stored<Saved>;
  #state: State;
  /** Whether its game has only just been kept, so that a further tap may still undo that. */
  #isFresh = false;

  constructor(page: Page, games: KeptGames) {
    this.key = `guesswork:board:${page.listId}`;
    this.#page = page;
    this.#games = games;
    this.#own = new Stored(this.key, BOARD_VERSION, "sessionStorage");
    this.#shared = new Stored(this.key, BOARD_VERSION);
    const blank = { entry: newEntry(usualMode()), date: today(), kept: null };
    this.#state = stateIn(page, this.#own) ?? stateIn(page, this.#shared) ?? blank;
  }

  get state(): State {
    return this.#state;
  }

  get isLocked(): boolean {
    return this.#state.kept !== null && !this.#isFresh;
  }

  get canSave(): boolean {
    return this.#shared.isKept;
  }

  get #game(): Game | null {
    return gameOf(this.#page, this.#state.entry, this.#state.date);
  }

  /** Keeps the board's game for good, and gives its id. It must be over. */
  keep(): string {
    const [kept] = this.#games.add([this.#game!]).ids;
    this.#isFresh = false;
    this.#save({ ...this.#state, kept });
    return kept;
  }

  /** For when the player comes back to the page. What was finished on an earlier day is cleared. */
  wake(): void {
    this.#isFresh = false;
    const other = isBlank(this.#state.entry) && stateIn(this.#page, this.#shared);
    if (other && other.entry.clues.length > 0 && !other.kept) this.#state = other;
    const { entry, date, kept } = this.#state;
    const isSpent = date !== today() && (kept !== null || entry.clues.length === 0);
    if (isSpent || (isBlank(entry) && entry.mode !== usualMode())) this.clear();
    else this.#own.write(this.#saved);
  }

  clear(): void {
    this.set(newEntry(usualMode()));
  }

  /** Clears the board if it shows a game that is corrected or deleted elsewhere. */
  release(id: string): void {
    if (this.#state.kept === id) this.clear();
  }

  /** A game is kept as soon as its answer is known. A loss may be a win that is yet to be coloured. */
  set(entry: Entry): void {
    const { entry: last, date, kept } = this.#state;
    if (isBlank(entry) && kept === null && this.#game) this.keep();
    if (!isBlank(entry) && this.#isFresh) this.#games.remove(kept!);
    const isBegun = last.clues.length > 0 && !isBlank(entry);
    const next = { entry, date: isBegun ? date : today(), kept: null };
    const game = gameOf(this.#page, entry, next.date);
    const { ids, added } = this.#games.add(game?.answer ? [game] : []);
    this.#isFresh = added.length > 0;
    this.#save({ ...next, kept: ids[0] ?? null });
  }

  get #saved(): Saved {
    const { entry, date, kept } = this.#state;
    const { typed, tapped, step, named } = entry;
    return { clues: writeClues(entry), typed, tapped, step, named, date, kept };
  }

  #save(state: State): void {
    // A letter typed in a blank tab mustn't replace another tab's game.
    const hasGame = [state, this.#state].some(({ entry }) => entry.clues.length > 0);
    this.#state = state;
    this.#own.write(this.#saved);
    if (hasGame) this.#shared.write(this.#saved);
  }
}
