// A league in words and figures, for the page and for the terminal.
import { greatest, groups, least, sum } from "d3-array";
import { isRightToLeft } from "../../game/spelling.ts";
import type { Streaks } from "../../study/review/calendar.ts";
import { FEW_GAMES, type League, type Standing } from "../../study/review/league.ts";
import { amount, count, fixed, listOf, signed, whole } from "../../text/prose.ts";
import { printable } from "../../text/quote.ts";

/** A name that can neither act on a terminal nor reorder the sentence around it. */
export function nameOf(player: string | null): string {
  const name = printable(player ?? "(no name)");
  return isRightToLeft(name) ? `\u2068${name}\u2069` : name;
}

/** A margin is not shown if its interval is wider than the whole scale of scores. */
export function isShown(margin: number | null, maxGuesses: number): margin is number {
  return margin !== null && 2 * margin <= maxGuesses;
}

export function withMargin(
  value: number | null,
  margin: number | null,
  maxGuesses: number,
): string {
  if (value === null) return "–";
  return isShown(margin, maxGuesses) ? `${fixed(value)} ± ${fixed(margin)}` : fixed(value);
}

export type Row = Standing & Partial<Streaks>;

/** The columns of a league's table after the name, without those that no row has anything for. */
export function standingColumns(
  rows: readonly Row[],
  maxGuesses: number,
): [string, (row: Row) => string][] {
  type Columns = ReturnType<typeof standingColumns>;
  const days = (streak?: number | null): string => (streak == null ? "–" : whole(streak));
  const all: Columns = [
    ["Mean", ({ mean, margin }) => withMargin(mean, margin, maxGuesses)],
    ["Games", ({ games }) => whole(games)],
    ["Lost", ({ losses }) => whole(losses)],
    ["Streak", ({ currentStreak }) => days(currentStreak)],
    ["Longest", ({ longestStreak }) => days(longestStreak)],
    ["Cost", ({ cost, costMargin }) => withMargin(cost, costMargin, maxGuesses)],
    ["Luck", ({ luck }) => (luck === null ? "–" : signed(luck))],
    ["With words", ({ reviewed }) => (reviewed > 0 ? whole(reviewed) : "–")],
  ];
  return all.filter(([, cell]) => rows.some((row) => cell(row) !== "–"));
}

const gamesIn = (rows: readonly Standing[]): number => sum(rows, ({ games }) => games);

/** Each month's name and rows, the earliest first. None if they would only repeat the league. */
export function monthsOf({ players, months }: League): [string, Standing[]][] {
  const tables = groups(months, ({ month }) => month);
  if (tables.length === 1 && gamesIn(months) === gamesIn(players)) return [];
  const names = new Intl.DateTimeFormat("en-GB", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  return tables.map(([month, rows]) => [names.format(new Date(month)), rows]);
}

/** Those with enough games to be compared: everyone, where fewer than two have more than a few. */
function regulars(players: readonly Standing[], games: (row: Standing) => number): Standing[] {
  const many = players.filter((row) => games(row) >= FEW_GAMES);
  return many.length > 1 ? many : players.filter((row) => games(row) > 0);
}

function gapText(gap: number, margins: readonly (number | null)[]): string {
  const isClear = !margins.includes(null) && gap > Math.hypot(...(margins as number[]));
  return isClear ? "which is more than chance would explain" : "which could still be chance";
}

const isLevel = (a: number, b: number): boolean => Math.abs(a - b) < 1e-9;
const namesOf = (rows: readonly Standing[]): string =>
  listOf(
    rows.map(({ player }) => nameOf(player)),
    3,
  );

/** The leader, as a headline and as a sentence. Null if fewer than two players finished a game. */
export function leadOf({ players }: League): { headline: string; text: string } | null {
  const [first, second] = players.filter(({ games }) => games > 0);
  if (!second) return null;
  const [name, pace] = [nameOf(first.player), `${fixed(first.mean!)} guesses a game`];
  const gap = second.mean! - first.mean!;
  if (isLevel(gap, 0)) {
    const level = namesOf(players.filter(({ mean }) => isLevel(mean ?? 0, first.mean!)));
    return { headline: "The lead is shared", text: `${level} share the lead, with ${pace}.` };
  }
  const text =
    gap < 0
      ? `${name} leads with ${pace}, as no one else has ${FEW_GAMES} games yet.`
      : `${name} leads with ${pace}. ${nameOf(second.player)} is ${amount(gap)} behind, ${gapText(gap, [first.margin, second.margin])}.`;
  return { headline: `${name} leads the league`, text };
}

/** Who chooses best, and who has been lucky. Null unless several players' words are known. */
export function skillSentence({ players }: League): string | null {
  const known = regulars(players, ({ reviewed }) => reviewed);
  if (known.length < 2) return null;
  const [best, next] = known.toSorted((a, b) => a.cost! - b.cost!);
  const gap = next.cost! - best.cost!;
  const skill = isLevel(gap, 0)
    ? `${namesOf([best, next])} are equally skilful: their choices cost ${amount(best.cost!)} guesses a game.`
    : `${nameOf(best.player)} is the most skilful, with choices that cost ${amount(best.cost!)} guesses a game. That is ${amount(gap)} less than for ${nameOf(next.player)}, ${gapText(gap, [best.costMargin, next.costMargin])}.`;
  const [lucky, unlucky] = [greatest(known, (row) => row.luck)!, least(known, (row) => row.luck)!];
  return isLevel(lucky.luck!, unlucky.luck!)
    ? skill
    : `${skill} ${nameOf(lucky.player)} has had the most luck, at ${signed(lucky.luck!)} guesses a game, and ${nameOf(unlucky.player)} the least, at ${signed(unlucky.luck!)}.`;
}

/** How to read the table. */
export function leagueKey({ players, months }: League, maxGuesses: number): string {
  const undated = months.length > 0 ? gamesIn(players) - gamesIn(months) : 0;
  const isFew = ({ games }: Standing): boolean => games < FEW_GAMES;
  return [
    `A loss counts as ${count(maxGuesses + 1, "guess", "guesses")}.`,
    players.some((row) => [row.margin, row.costMargin].some((one) => isShown(one, maxGuesses))) &&
      "The ± marks a 95% interval.",
    players.some(isFew) &&
      !players.every(isFew) &&
      `Players with fewer than ${FEW_GAMES} games come last.`,
    players.some(({ longestStreak }) => longestStreak !== null) &&
      "A streak is wins on consecutive days or puzzles. A loss or a missed one breaks it, but the latest may still be played.",
    undated > 0 && `${count(undated, "game has", "games have")} no date, and so no month.`,
  ]
    .filter(Boolean)
    .join(" ");
}
