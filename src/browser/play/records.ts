// Streaks and bests in local storage, for each list and mode. See docs/outputs.md for the format.
import type { ReportMode } from "../../study/settings.ts";
import { readStored, type Store, writeStored } from "../storage.ts";

const RECORDS_VERSION = 1;

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The fewest guesses in a win; 0 before the first. */
  readonly bestGuesses: number;
}

const EMPTY: Statistics = { played: 0, won: 0, streak: 0, bestStreak: 0, bestGuesses: 0 };

function areStatistics(value: Partial<Statistics> | null): value is Statistics {
  const fields = Object.keys(EMPTY) as (keyof Statistics)[];
  return fields.every((field) => Number.isInteger(value?.[field]) && value![field]! >= 0);
}

/** Works without storage, for as long as the page is open. */
export class Records {
  readonly #listId: string;
  readonly #storage: Store;
  readonly #unsaved = new Map<ReportMode, Statistics>();

  constructor(listId: string, storage: Store) {
    this.#listId = listId;
    this.#storage = storage;
  }

  /** Read afresh each time, as another tab may have played. */
  statistics(mode: ReportMode): Statistics {
    const stored = readStored<Statistics>(this.#storage, this.#key(mode));
    const usable = stored?.version === RECORDS_VERSION && areStatistics(stored);
    return this.#unsaved.get(mode) ?? (usable ? stored : EMPTY);
  }

  /** `guesses` is null for a loss. */
  add(mode: ReportMode, guesses: number | null): void {
    const last = this.statistics(mode);
    const streak = guesses === null ? 0 : last.streak + 1;
    const statistics: Statistics = {
      played: last.played + 1,
      won: last.won + Number(guesses !== null),
      streak,
      bestStreak: Math.max(last.bestStreak, streak),
      bestGuesses:
        guesses === null ? last.bestGuesses : Math.min(last.bestGuesses || guesses, guesses),
    };
    const stored = { version: RECORDS_VERSION, ...statistics };
    if (writeStored(this.#storage, this.#key(mode), stored)) this.#unsaved.delete(mode);
    else this.#unsaved.set(mode, statistics);
  }

  #key(mode: ReportMode): string {
    return `guesswork:records:${this.#listId}:${mode}`;
  }
}
