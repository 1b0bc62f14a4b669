// Where games fall in time, by their dates and their puzzles' numbers.
import { sort } from "d3-array";
import type { Lexicon } from "../../game/lexicon.ts";
import { isAmong, LANGUAGES } from "../../game/list-names.ts";
import type { Labels } from "../../game/played-game.ts";
import type { GameReview } from "./review-game.ts";

export const DAY_MS = 86_400_000;

const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

export interface Calendar {
  /** A number that goes up by one from each day or puzzle to the next. Null if the game has none. */
  readonly stepOf: (game: Labels) => number | null;
  /** As 2026-03. */
  readonly monthOf: (game: Labels) => string | null;
}

/** The day of puzzle 0, if most games with a date and a number show one puzzle a day. */
function firstDayOf(games: readonly Labels[]): number | null {
  const days = games.flatMap(({ date, puzzle }) =>
    date !== null && puzzle !== null ? dayOf(date) - puzzle : [],
  );
  const first = sort(days)[(days.length - 1) >> 1];
  // Time zones, and posting after midnight, put a game a day out.
  return 2 * days.filter((day) => Math.abs(day - first) <= 1).length > days.length ? first : null;
}

export function calendarOf(games: readonly Labels[]): Calendar {
  const first = firstDayOf(games);
  const having = (label: keyof Labels): number => games.filter((one) => one[label] !== null).length;
  const isNumbered = having("puzzle") >= having("date");
  const stepOf = ({ date, puzzle }: Labels): number | null => {
    const day = date === null ? null : dayOf(date);
    if (first === null) return isNumbered ? puzzle : day;
    // A puzzle that was not out yet is a slip of the finger.
    return puzzle !== null && first + puzzle <= (day ?? Infinity) + 1 ? first + puzzle : day;
  };
  const monthOf = ({ date, puzzle }: Labels): string | null => {
    if (date === null && first !== null && puzzle !== null)
      return new Date((first + puzzle) * DAY_MS).toJSON()?.slice(0, 7) ?? null;
    return date?.slice(0, 7) ?? null;
  };
  return { stepOf, monthOf };
}

/** Wins on consecutive days or puzzles. Null for a player whose games have neither. */
export interface Streaks {
  readonly currentStreak: number | null;
  readonly longestStreak: number | null;
}

/** `games` were played to their end, and `latest` is the last step that anyone played. */
export function streaksOf(
  games: readonly (Labels & Pick<GameReview, "solved">)[],
  { stepOf }: Calendar,
  latest: number,
): Streaks {
  // Only the first game of a step counts.
  const firsts = new Map(games.toReversed().map((game) => [stepOf(game), game.solved]));
  const steps = sort([...firsts.keys()].filter((step) => step !== null));
  if (steps.length === 0) return { currentStreak: null, longestStreak: null };
  let [run, longestStreak] = [0, 0];
  for (const step of steps) {
    run = firsts.get(step) ? (firsts.has(step - 1) ? run : 0) + 1 : 0;
    longestStreak = Math.max(longestStreak, run);
  }
  // The latest puzzle may still be played.
  return { currentStreak: steps.at(-1)! >= latest - 1 ? run : 0, longestStreak };
}

/** The daily puzzle had passed this number before its grids were first shared. */
const MIN_DAILY_PUZZLE = 100;
/** A list of one's own is of the daily puzzle's kind if it has about as many answers. */
const DAILY_ANSWERS = { least: 2000, most: 6000 };

/** Whether most games are numbered like the daily puzzle's, though the list is unlike its list. */
export function wantsDailyList(lexicon: Lexicon, games: readonly Labels[]): boolean {
  const { builtIn, listed, length } = lexicon;
  const isLike = builtIn
    ? builtIn === "daily" || isAmong(LANGUAGES, builtIn)
    : listed.length >= DAILY_ANSWERS.least && listed.length <= DAILY_ANSWERS.most;
  const numbers = games.flatMap(({ puzzle }) => puzzle ?? []);
  return (
    !isLike &&
    length === 5 &&
    2 * numbers.filter((puzzle) => puzzle >= MIN_DAILY_PUZZLE).length > numbers.length &&
    listed.every((word) => /^[a-z]+$/.test(word))
  );
}
