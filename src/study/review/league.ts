// How the players of one history compare.
import { ascending, group, groups, max, mean, sort } from "d3-array";
import type { Labels } from "../../game/played-game.ts";
import { calendarOf, type Streaks, streaksOf } from "./calendar.ts";
import { marginsOf } from "./margin.ts";
import { costOf, luckOf } from "./overview.ts";
import type { GameReview } from "./review-game.ts";

/** A margin is half the width of a 95% interval. A figure is null where no game gives it. */
export interface Standing {
  /** Null for the games that name no one. */
  readonly player: string | null;
  /** Those that were played to their end. */
  readonly games: number;
  readonly losses: number;
  /** Guesses a game, where a loss counts as one more than the limit. */
  readonly mean: number | null;
  readonly margin: number | null;
  /** The games that have words, and so a cost and luck. */
  readonly reviewed: number;
  readonly cost: number | null;
  readonly costMargin: number | null;
  readonly luck: number | null;
}

/** Two players on the puzzles that both played, as the first of them sees it. */
export interface HeadToHead {
  readonly player: string;
  readonly opponent: string;
  readonly puzzles: number;
  readonly wins: number;
  readonly ties: number;
  readonly losses: number;
}

export interface League {
  /** Lowest mean first, but those with few games last. */
  readonly players: readonly (Standing & Streaks)[];
  readonly headToHead: readonly HeadToHead[];
  /** The league of each month, the earliest first. A month is written as 2026-03. */
  readonly months: readonly ({ readonly month: string } & Standing)[];
}

/** One lucky game should not top the table. */
export const FEW_GAMES = 5;

/** Pairs grow as the square of the players, so only the most active meet. */
const MAX_RIVALS = 20;

export function hasSeveralPlayers(games: readonly Labels[]): boolean {
  return games.some(({ player }) => player !== games[0].player);
}

export function scoreOf({ solved, length }: GameReview, maxGuesses: number): number {
  return solved ? length : maxGuesses + 1;
}

export function endedOf(games: readonly GameReview[]): GameReview[] {
  return games.filter(({ unfinished }) => !unfinished);
}

/** Each player's games that were played to their end, the most active player first. */
export function byActivity(games: readonly GameReview[]): [string | null, GameReview[]][] {
  return groups(endedOf(games), ({ player }) => player).sort((a, b) => b[1].length - a[1].length);
}

export function standingsOf(games: readonly GameReview[], maxGuesses: number): Standing[] {
  const players = groups(games, ({ player }) => player).map(([player, own]) => {
    const worded = own.map(({ turns }) => turns).filter(({ length }) => length > 0);
    const scores = endedOf(own).map((game) => scoreOf(game, maxGuesses));
    return { player, scores, costs: worded.map(costOf), lucks: worded.map(luckOf) };
  });
  const margins = marginsOf(players.map(({ scores }) => scores));
  const costMargins = marginsOf(players.map(({ costs }) => costs));
  return players
    .map(({ player, scores, costs, lucks }, i) => ({
      player,
      games: scores.length,
      losses: scores.filter((score) => score > maxGuesses).length,
      mean: mean(scores) ?? null,
      margin: margins[i],
      reviewed: costs.length,
      cost: mean(costs) ?? null,
      costMargin: costMargins[i],
      luck: mean(lucks) ?? null,
    }))
    .sort(
      (a, b) =>
        Number(a.games < FEW_GAMES) - Number(b.games < FEW_GAMES) ||
        ascending(a.mean ?? Infinity, b.mean ?? Infinity) ||
        b.games - a.games,
    );
}

/** Two games are of one puzzle if they agree in the first of these that both have. */
const PUZZLE_KEYS = ["puzzle", "date", "answer"] as const;

/** Pairs each of one player's games with the other's first game of the same puzzle. */
function meetingsOf(own: readonly GameReview[], others: readonly GameReview[]): GameReview[][] {
  const firsts = PUZZLE_KEYS.map(
    (key) => new Map(others.toReversed().map((one) => [one[key], one])),
  );
  const met = new Map<GameReview, GameReview>();
  for (const game of own) {
    const other = PUZZLE_KEYS.map((key, i) => firsts[i].get(game[key])).find((one) => {
      const shared = PUZZLE_KEYS.filter((key) => one && one[key] !== null && game[key] !== null);
      const agrees = (key: (typeof shared)[number]): boolean => one![key] === game[key];
      // Friends in different time zones play one puzzle on two dates, but never with two answers.
      return (
        shared.length > 0 && agrees(shared[0]) && (!shared.includes("answer") || agrees("answer"))
      );
    });
    if (other && !met.has(other)) met.set(other, game);
  }
  return [...met].map(([other, game]) => [game, other]);
}

function headToHeadOf(
  games: readonly GameReview[],
  standings: readonly Standing[],
  maxGuesses: number,
): HeadToHead[] {
  const active = new Map(byActivity(games).slice(0, MAX_RIVALS));
  const rivals = standings.flatMap(({ player }) =>
    player !== null && active.has(player) ? player : [],
  );
  return rivals.flatMap((player, i) =>
    rivals.slice(i + 1).flatMap((opponent) => {
      const leads = meetingsOf(active.get(player)!, active.get(opponent)!).map(([own, other]) =>
        Math.sign(scoreOf(other, maxGuesses) - scoreOf(own, maxGuesses)),
      );
      const [wins, ties, losses] = [1, 0, -1].map(
        (sign) => leads.filter((lead) => lead === sign).length,
      );
      return leads.length > 0
        ? { player, opponent, puzzles: leads.length, wins, ties, losses }
        : [];
    }),
  );
}

/** Null unless there are several players. */
export function leagueOf(games: readonly GameReview[], maxGuesses: number): League | null {
  if (!hasSeveralPlayers(games)) return null;
  const [calendar, ended] = [calendarOf(games), endedOf(games)];
  const latest = max(ended, calendar.stepOf)!;
  const byPlayer = group(ended, ({ player }) => player);
  const players = standingsOf(games, maxGuesses).map((row) => ({
    ...row,
    ...streaksOf(byPlayer.get(row.player) ?? [], calendar, latest),
  }));
  const months = sort(groups(games, calendar.monthOf), ([month]) => month).flatMap(
    ([month, own]) =>
      month === null ? [] : standingsOf(own, maxGuesses).map((row) => ({ month, ...row })),
  );
  return { players, headToHead: headToHeadOf(games, players, maxGuesses), months };
}
