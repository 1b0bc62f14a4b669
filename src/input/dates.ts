// Dates as people and programs write them, and the order of day and month in one source.
import type { Notes } from "./notes.ts";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

// These are sources of regular expressions that ignore case, or else expect a month's capital.
export const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\.?";
export const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?";
export const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
export const TIME = "\\d{1,2}[:.]\\d\\d(?:[:.]\\d\\d)?(?: ?[ap]\\.? ?m\\b\\.?)?";

/** A date with its year. */
export const DATE: string = `(?:${[
  "\\d{4}[./年년-] ?\\d{1,2}[./月월-] ?\\d{1,2}",
  "\\d{1,2}(?:\\.\\d{1,2}\\.|\\. \\d{1,2}\\. |/\\d{1,2}/|-\\d{1,2}-)(?:\\d{4}|\\d\\d)",
  "\\d\\d(?:\\. \\d{1,2}\\. |/\\d{1,2}/)\\d",
  `${DAY}\\.?[ /-]${MONTH},?(?:[ /-]\\d{4}|[/-]\\d\\d)`,
  `${MONTH} ${DAY},? \\d{4}`,
].join("|")})(?!\\d)`;

const HAS_DATE = new RegExp(`(?<![\\d.:])${DATE}`, "i");

const DAY_MS = 86_400_000;

/** Thailand's years are ahead by this many, so that 2026 is 2569, or 69. */
const BUDDHIST_ERA = 543;

/** How a date reads with its day, its month or its year first. Null where there is no such day. */
type Readings = readonly (string | null)[];

const isoOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dayBefore = (date: string): string => isoOf(Date.parse(date) - DAY_MS);

/** Iran's year starts near 21 March, with six months of 31 days, and then months of 30. */
function fromPersian(year: number, month: number, day: number): string | null {
  const format = new Intl.DateTimeFormat("en", { calendar: "persian", timeZone: "UTC" });
  const days = 30 * (month - 1) + Math.min(month - 1, 6) + day;
  const near = [19, 20, 21].map((start) => Date.UTC(year + 621, 2, start + days));
  const time = near.find((one) => format.format(one).startsWith(`${month}/${day}/${year}`));
  return time === undefined ? null : isoOf(time);
}

function iso(written: number, month: number, day: number): string | null {
  if (written > 1390 && written < 1440) return fromPersian(written, month, day);
  const full = written < 100 ? written + (written < 64 ? 2000 : 2500) : written;
  const year = full > 2500 ? full - BUDDHIST_ERA : full;
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal && year >= 1970 ? isoOf(date.getTime()) : null;
}

/** Programs count seconds or milliseconds from 1970, and spreadsheets days from 1900. */
function fromNumber(text: string): string | null {
  const packed = /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1).map(Number);
  if (packed) return iso(packed[0], packed[1], packed[2]);
  const value = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  const readings = [value, value / 1000, (value - 25_569) * 86_400];
  const seconds = readings.find((time) => time > 1.5e9 && time < 4e9);
  return seconds ? isoOf(seconds * 1000) : null;
}

export const dateIn = (text: string): string | undefined => HAS_DATE.exec(text)?.[0];

function readingsOf(text: string): Readings {
  const written = dateIn(text)?.toLowerCase();
  if (written === undefined) return [fromNumber(text), fromNumber(text)];
  const [a, b, c] = written.match(/\d+/g)!.map(Number);
  const month = MONTHS.findIndex((name) => written.includes(name)) + 1;
  const sure = month > 0 ? iso(b, month, a) : a > 999 ? iso(a, b, c) : undefined;
  if (sure !== undefined) return [sure, sure];
  // No country that writes dots puts the month first.
  const dayFirst = iso(c, b, a);
  const monthFirst = written.includes(".") && dayFirst ? dayFirst : iso(c, a, b);
  return [dayFirst, monthFirst, a > 20 && c < 32 ? iso(a, b, c) : null];
}

export const isDate = (text: string): boolean => readingsOf(text).some(Boolean);

/** Korea writes 26. 3. 14. Read from the day, such dates jump between years, or are before Wordle. */
function isYearFirst(readings: readonly Readings[]): boolean {
  const short = readings.filter(({ length }) => length > 2);
  const years = (order: number): Set<number> => new Set(short.map((one) => parseInt(one[order]!)));
  const isOdd = years(0).size > years(2).size || ![...years(0)].every((year) => year > 2020);
  return isOdd && short.every((one) => one[2]);
}

/** Gives records their dates as 2026-03-14. All the source's lines show the order, games or not. */
export function withDates<T extends { line: number; date?: string | null }>(
  found: readonly T[],
  lines: readonly { date?: string | null }[],
  notes: Notes,
): T[] {
  const written = new Set([...found, ...lines].map(({ date }) => date));
  const readings = new Map([...written].map((text) => [text, readingsOf(text ?? "")]));
  const orders = [0, 1].filter((i) => [...readings.values()].some((one) => one[i] && !one[1 - i]));
  const isReversed = isYearFirst([...readings.values()]);
  return found.map((record) => {
    if (!record.date) return record;
    const [dayFirst, monthFirst, yearFirst] = readings.get(record.date)!;
    if (isReversed && yearFirst) return { ...record, date: yearFirst };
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
