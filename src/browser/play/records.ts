// Streaks and bests in local storage, for each list and mode. See docs/reference/outputs.md.
import type { ReportMode } from "../../study/settings.ts";
import { type Store, Stored } from "../storage.ts";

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

function areStatistics(value: Partial<Statistics>): value is Statistics {
  const fields = Object.keys(EMPTY) as (keyof Statistics)[];
  return fields.every((field) => Number.isInteger(value[field]) && value[field]! >= 0);
}

export class Records {
  readonly #stored: Record<ReportMode, Stored<Statistics>>;

  constructor(listId: string, store?: Store) {
    const of = (mode: ReportMode): Stored<Statistics> =>
      new Stored(`guesswork:records:${listId}:${mode}`, RECORDS_VERSION, store);
    this.#stored = { normal: of("normal"), hard: of("hard") };
  }

  statistics(mode: ReportMode): Statistics {
    const stored = this.#stored[mode].read();
    return areStatistics(stored) ? stored : EMPTY;
  }

  /** `guesses` is null for a loss. */
  add(mode: ReportMode, guesses: number | null): void {
    const last = this.statistics(mode);
    const streak = guesses === null ? 0 : last.streak + 1;
    this.#stored[mode].write({
      played: last.played + 1,
      won: last.won + Number(guesses !== null),
      streak,
      bestStreak: Math.max(last.bestStreak, streak),
      bestGuesses:
        guesses === null ? last.bestGuesses : Math.min(last.bestGuesses || guesses, guesses),
    });
  }
}
