// Dates as people and programs write them, and the order of day and month in one source.
import type { Labels } from "../../game/played-game.ts";
import type { Notes } from "../notes.ts";
import type { Found } from "./record.ts";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

// These are sources of regular expressions that ignore case.
export const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
export const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?";
export const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
export const TIME = "\\d{1,2}[:.]\\d\\d(?:[:.]\\d\\d)?(?: ?[ap]\\.? ?m\\b\\.?)?";

/** A date with its year. */
export const DATE: string = `(?:${[
  "\\d{4}[./-] ?\\d{1,2}[./-] ?\\d{1,2}",
  "\\d{1,2}(?:\\.\\d{1,2}\\.|/\\d{1,2}/|-\\d{1,2}-)(?:\\d{4}|\\d\\d)",
  `${DAY}\\.?[ /-]${MONTH},?(?:[ /-]\\d{4}|[/-]\\d\\d)`,
  `${MONTH} ${DAY},? \\d{4}`,
].join("|")})(?!\\d)`;

const HAS_DATE = new RegExp(`(?<![\\d.:])${DATE}`, "i");

/** How a date reads with its day first, and with its month first. Null where there is no such day. */
type Readings = readonly [string | null, string | null];

function iso(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal && date.getUTCFullYear() >= 1970 ? date.toISOString().slice(0, 10) : null;
}

/** Programs count seconds or milliseconds from 1970, and spreadsheets days from 1900. */
function fromNumber(text: string): string | null {
  const packed = /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1).map(Number);
  if (packed) return iso(packed[0], packed[1], packed[2]);
  const value = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  const readings = [value, value / 1000, (value - 25_569) * 86_400];
  const seconds = readings.find((time) => time > 1.5e9 && time < 4e9);
  return seconds ? new Date(seconds * 1000).toISOString().slice(0, 10) : null;
}

function readingsOf(text: string): Readings {
  const written = HAS_DATE.exec(text)?.[0].toLowerCase();
  if (written === undefined) return [fromNumber(text), fromNumber(text)];
  const [a, b, c] = written.match(/\d+/g)!.map(Number);
  const month = MONTHS.findIndex((name) => written.includes(name)) + 1;
  const sure = month > 0 ? iso(b, month, a) : a > 999 ? iso(a, b, c) : undefined;
  if (sure !== undefined) return [sure, sure];
  // No country that writes dots puts the month first.
  const dayFirst = iso(c, b, a);
  return [dayFirst, written.includes(".") && dayFirst ? dayFirst : iso(c, a, b)];
}

export function isDate(text: string): boolean {
  return readingsOf(text).some(Boolean);
}

/** Gives records their dates as 2026-03-14. All the source's lines show the order, games or not. */
export function withDates(
  found: readonly Found[],
  lines: readonly Labels[],
  notes: Notes,
): Found[] {
  const written = new Set([...found, ...lines].map((one) => ("date" in one ? one.date : null)));
  const readings = new Map([...written].map((text) => [text, readingsOf(text ?? "")]));
  const orders = [0, 1].filter((i) => [...readings.values()].some((one) => one[i] && !one[1 - i]));
  return found.map((record) => {
    if ("reason" in record || record.date === null) return record;
    const [dayFirst, monthFirst] = readings.get(record.date)!;
    const isOpen = dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;
    const inOrder = orders.length === 1 ? [dayFirst, monthFirst][orders[0]] : null;
    const date = isOpen ? inOrder : (dayFirst ?? monthFirst);
    if (date === null) {
      const why = isOpen
        ? "day and month can't be told apart"
        : "it is not a day, a month and a year that we can read";
      notes.at(record.line, `Left out the date on LINES, as ${why}. Write dates as 2026-03-14.`);
    }
    return { ...record, date };
  });
}
