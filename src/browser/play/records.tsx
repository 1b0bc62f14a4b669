// Streaks and bests in local storage, for each list and game: a mode, or a variant. See docs/reference/outputs.md.
import type { JSX } from "preact";
import { Stored, useStorage } from "../storage.ts";

const RECORDS_VERSION = 1;

const LABELS = {
  played: "Played",
  won: "Won",
  streak: "Streak",
  bestStreak: "Best streak",
  bestGuesses: "Best game",
};

/** `bestGuesses` is the fewest guesses in a win, or 0 before the first. */
type Statistics = Readonly<Record<keyof typeof LABELS, number>>;

const FIELDS = Object.keys(LABELS) as (keyof Statistics)[];
const EMPTY: Statistics = { played: 0, won: 0, streak: 0, bestStreak: 0, bestGuesses: 0 };

function storedRecord(listId: string, game: string): Stored<Statistics> {
  return new Stored(`guesswork:records:${listId}:${game}`, RECORDS_VERSION);
}

/** As `statisticsOf`, and follows other tabs. */
export function useStatistics(listId: string, game: string): Statistics {
  useStorage(storedRecord(listId, game).key);
  return statisticsOf(listId, game);
}

export function statisticsOf(listId: string, game: string): Statistics {
  const found = storedRecord(listId, game).read();
  const isSound = FIELDS.every((field) => Number.isInteger(found[field]) && found[field]! >= 0);
  return isSound ? (found as Statistics) : EMPTY;
}

/** `guesses` is null for a loss. */
export function addResult(listId: string, game: string, guesses: number | null): void {
  const last = statisticsOf(listId, game);
  const streak = guesses === null ? 0 : last.streak + 1;
  storedRecord(listId, game).write({
    played: last.played + 1,
    won: last.won + Number(guesses !== null),
    streak,
    bestStreak: Math.max(last.bestStreak, streak),
    bestGuesses: guesses ? Math.min(last.bestGuesses || guesses, guesses) : last.bestGuesses,
  });
}

export function Tally(props: { statistics: Statistics; caption: string }): JSX.Element {
  const figures = { ...props.statistics, bestGuesses: props.statistics.bestGuesses || "–" };
  return (
    <div class="tally">
      <p class="caption">{props.caption}</p>
      <dl class="statistics">
        {FIELDS.map((field) => (
          <div>
            <dt>{LABELS[field]}</dt>
            <dd>{figures[field]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
