import { greatest, max, range, sum } from "d3-array";
import type { Form } from "../../analysis/review/form.ts";
import type { Benchmark, History } from "../../analysis/review/review-games.ts";
import { summarise } from "../../strategy/lengths.ts";
import { type Chart, PERCENTS } from "../charts/chart.ts";
import { columns, lines } from "../charts/forms.ts";
import { COLOURS } from "../charts/theme.ts";
import { amount, count, fixed, percent, show, signed } from "../text.ts";

/** Points enough for a smooth line. */
const MOST_POINTS = 150;

/** Null if no game was played to its end. */
export function distributionChart(history: History, perfect: Benchmark): Chart | null {
  const { maxGuesses } = history;
  const ended = history.games.filter(({ unfinished }) => !unfinished);
  if (ended.length === 0) return null;
  const best = summarise(perfect.lengths, maxGuesses);
  const won = ended.filter(({ solved }) => solved).map(({ patterns }) => patterns.length);
  const name = perfect.proved ? "perfect play" : "best play found";
  const longest = Math.min(maxGuesses, Math.max(best.worst, max(won) ?? 0, 6));
  const shares: [string, number, number][] = range(1, longest + 1).map((length) => [
    String(length),
    won.filter((each) => each === length).length / ended.length,
    (perfect.lengths[length] ?? 0) / best.games,
  ]);
  shares.push(["lost", 1 - won.length / ended.length, best.failures / best.games]);
  const rows = shares.flatMap(([label, ...values]) =>
    ["you", name].map((series, i) => ({
      label,
      series,
      value: values[i],
      tip: `${series}, ${label}: ${percent(values[i])} of games`,
    })),
  );
  const yours =
    won.length > 0
      ? `Your wins take ${fixed(sum(won) / won.length)} guesses on average`
      : "You won none of these";
  return columns(
    "your-lengths",
    `${yours}; the ${name.replace("perfect play", "perfect strategy")}, from ${show(perfect.opener)} in ${perfect.mode} mode, takes ${fixed(best.mean)}.`,
    rows,
    {
      x: "guesses",
      y: "share of games",
      values: PERCENTS,
      colours: { you: COLOURS.blue, [name]: COLOURS.green },
    },
  );
}

export function timelineChart({ timeline }: Form): Chart {
  const last = timeline.at(-1)!;
  const step = Math.ceil(timeline.length / MOST_POINTS);
  const rows = timeline
    .filter((point, i) => i % step === 0 || point === last)
    .flatMap((point) =>
      (["cost", "luck"] as const).map((series) => ({
        x: point.game,
        y: point[series],
        series,
        tip: `After game ${point.game}: ${series} ${signed(point[series])}`,
      })),
    );
  return lines(
    "your-cost-and-luck",
    `So far your choices have cost ${amount(last.cost)} guesses, and luck has ${last.luck < 0 ? "cost" : "saved"} ${amount(Math.abs(last.luck))}.`,
    rows,
    { x: "game", y: "guesses, running sum", colours: { cost: COLOURS.red, luck: COLOURS.blue } },
  );
}

export function turnsChart({ turns, reviewed }: Form): Chart {
  const dearest = greatest(turns, (row) => row.cost)!;
  const rows = turns.map(({ turn, moves, cost }) => ({
    label: String(turn),
    value: cost / reviewed,
    tip: `Turn ${turn}: ${amount(cost)} guesses over ${count(moves, "move")}`,
  }));
  return columns(
    "your-turns",
    `You lose most on turn ${dearest.turn}: ${amount(dearest.cost / reviewed)} guesses a game.`,
    rows,
    { x: "turn", y: "cost per game" },
  );
}
