// Keeps the games of a range of dates.
import { extent } from "d3-array";
import { InputError } from "../game/input-error.ts";
import type { PlayedGame } from "../game/played-game.ts";
import { option, remedy } from "../text/message.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { Notes } from "./notes.ts";

export interface DateRange {
  /** The first day to keep, as 2026-03-14, or the first month, as 2026-03. */
  readonly from?: string;
  /** The last day or month to keep. */
  readonly to?: string;
}

/** Dates sort as text, and a month takes in all its days. */
const isAfter = (date: string, last: string): boolean => date.slice(0, last.length) > last;

/** Whether it is a real day or month, as 2026-03-14 or 2026-03. */
export function isDate(text: string): boolean {
  // A day that its month lacks comes back as another.
  return /^\d{4}(-\d\d){1,2}$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

export function checkRange(range: DateRange): void {
  for (const end of ["from", "to"] as const) {
    const date = range[end];
    if (date === undefined || isDate(date)) continue;
    throw new InputError({
      problem: `${quote(date)} is not a date.`,
      remedy: remedy`Give ${option(end)} a day such as 2026-03-14, or a month such as 2026-03.`,
    });
  }
  const { from, to } = range;
  if (from !== undefined && to !== undefined && isAfter(from, to)) {
    throw new InputError({
      problem: `The range of dates is empty, as ${from} is after ${to}.`,
      remedy: remedy`Give ${option("from")} the earlier date, and ${option("to")} the later.`,
    });
  }
}

export function inRange(games: PlayedGame[], { from, to }: DateRange, notes: Notes): PlayedGame[] {
  if ((from ?? to) === undefined || games.length === 0) return games;
  const dates = games.flatMap(({ date }) => date ?? []);
  const kept = games.filter(
    ({ date }) => date && date >= (from ?? date) && !isAfter(date, to ?? date),
  );
  const range = [from && `from ${from}`, to && `up to ${to}`].filter(Boolean).join(" ");
  if (kept.length === 0) {
    const [first, last] = extent(dates);
    const known = first
      ? `Its dates run from ${first} to ${last}.`
      : "None of its games has a date.";
    throw new InputError({
      problem: `it has no games ${range}. ${known}`,
      remedy: remedy`${first ? "Change" : "Leave out"} ${option("from")} and ${option("to")}.`,
    });
  }
  const undated = games.length - dates.length;
  const skipped = undated > 0 ? ` Skipped ${count(undated, "game")} with no date.` : "";
  notes.add(
    `Kept ${count(kept.length, "game")} ${range}, of ${count(games.length, "game")}.${skipped}`,
  );
  return kept;
}
