// What a chart of games over time measures time by.
import { extent, range } from "d3-array";
import { DAY_MS } from "../../study/review/calendar.ts";
import type { GameReview } from "../../study/review/review-game.ts";

export interface Clock {
  readonly title: "date" | "puzzle" | "game";
  readonly at: (game: GameReview) => number;
  /** For a tooltip, such as "2026-03-14" or "Game 12". */
  readonly label: (at: number) => string;
  /** What the chart's axis needs to show these points. */
  readonly axis?: (points: readonly { x: number }[]) => object;
}

const MAX_DATES = 3;

/** Points enough for a smooth line. */
const MAX_POINTS = 150;

/** Ticks of Vega's own choosing may fall within a day, and repeat its label. */
function dateAxis(points: readonly { x: number }[]): object {
  const [first, last] = extent(points, ({ x }) => x) as [number, number];
  const days = (last - first) / DAY_MS;
  const steps = range(MAX_DATES).map((i) => Math.round((i * days) / (MAX_DATES - 1)));
  const values = [...new Set(steps)].map((step) => {
    const day = new Date(first + step * DAY_MS);
    const [year, month, date] = [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()];
    return { year, month, date, utc: true };
  });
  return {
    type: "temporal",
    scale: { type: "utc", padding: 8 },
    axis: { values, format: "%-d %b %Y", labelFlush: 20, labelOverlap: true, grid: false },
  };
}

const BY_DATE: Clock = {
  title: "date",
  at: ({ date }) => Date.parse(date!),
  label: (at) => new Date(at).toISOString().slice(0, 10),
  axis: dateAxis,
};

/** Dates if every game has one, or else puzzles' numbers, or else the order of the history. */
export function clockOf(games: readonly GameReview[], all: readonly GameReview[]): Clock {
  const orders = (label: "date" | "puzzle"): boolean =>
    games.every((game) => game[label] !== null) &&
    games.some((game) => game[label] !== games[0][label]);
  if (orders("date")) return BY_DATE;
  if (orders("puzzle"))
    return { title: "puzzle", at: ({ puzzle }) => puzzle!, label: (at) => `Puzzle ${at}` };
  const places = new Map(all.map((game, i) => [game, i + 1]));
  return { title: "game", at: (game) => places.get(game)!, label: (at) => `Game ${at}` };
}

/** The last point at each time, thinned to what a line needs. They are in order of time. */
export function thinned<Point extends { x: number }>(points: readonly Point[]): Point[] {
  const lasts = points.filter(({ x }, i) => x !== points[i + 1]?.x);
  const step = Math.ceil(lasts.length / MAX_POINTS);
  return lasts.filter((_, i) => i % step === 0 || i === lasts.length - 1);
}
