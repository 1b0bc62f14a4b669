// Streaks and bests in local storage, for each list and mode. See docs/outputs.md for the format.
import type { ReportMode } from "../../report/modes.ts";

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
  readonly #storage: () => Pick<Storage, "getItem" | "setItem">;
  readonly #unsaved = new Map<ReportMode, Statistics>();

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(listId: string, storage: () => Pick<Storage, "getItem" | "setItem">) {
    this.#listId = listId;
    this.#storage = storage;
  }

  /** Read afresh each time, as another tab may have played. */
  statistics(mode: ReportMode): Statistics {
    const stored = this.#read(mode);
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
    this.#unsaved.set(mode, statistics);
    // What a later release stored is not ours to overwrite.
    if (Number(this.#read(mode)?.version) > RECORDS_VERSION) return;
    try {
      this.#storage().setItem(
        this.#key(mode),
        JSON.stringify({ version: RECORDS_VERSION, ...statistics }),
      );
      this.#unsaved.delete(mode);
    } catch {
      // Blocked or full: the unsaved statistics serve.
    }
  }

  #key(mode: ReportMode): string {
    return `guesswork:records:${this.#listId}:${mode}`;
  }

  #read(mode: ReportMode): (Partial<Statistics> & { version?: unknown }) | null {
    try {
      return JSON.parse(this.#storage().getItem(this.#key(mode)) ?? "null");
    } catch {
      return null;
    }
  }
}
