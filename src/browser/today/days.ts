import { DAY_MS } from "../../study/review/calendar.ts";
import { today } from "../kept-games.ts";

/** "Sat 14 Mar", with the year if it is not this one. */
export function dayText(date: string): string {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const parts = { weekday: "short", day: "numeric", month: "short", year } as const;
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** The daily puzzle is numbered by the days since this one. */
const PUZZLE_0 = Date.UTC(2021, 5, 19);

/** Null for a number that the daily puzzle has not reached, in any time zone. */
export function dateOfPuzzle(puzzle: number): string | null {
  const time = PUZZLE_0 + puzzle * DAY_MS;
  return time < Date.now() + DAY_MS ? new Date(time).toISOString().slice(0, 10) : null;
}
