import { greatest, max, range, sort, sum } from "d3-array";
import type { Speller } from "../../game/speller.ts";
import { endedOf } from "../../study/review/league.ts";
import { costOf, luckOf, overviewOf } from "../../study/review/overview.ts";
import type { History } from "../../study/review/review-games.ts";
import { amount, count, fixed, percent, signed } from "../../text/prose.ts";
import { type Chart, PERCENTS } from "../charts/chart.ts";
import { columns, lines } from "../charts/kinds.ts";
import { COLOURS } from "../charts/theme.ts";
import { clockOf, thinned } from "./clock.ts";
import { formChart, leagueChart } from "./league-charts.ts";
import { voiceOf } from "./sentences.ts";

/** Null if no game was played to its end. */
function distributionChart(history: History, { show }: Speller): Chart | null {
  const { maxGuesses, perfect } = history;
  const { you, You, Your } = voiceOf(history);
  const ended = endedOf(history.games);
  if (!perfect || ended.length === 0) return null;
  const { chances } = perfect;
  const won = ended.filter(({ solved }) => solved).map(({ length }) => length);
  const name = perfect.proved ? "perfect play" : "best play found";
  const longest = Math.min(maxGuesses, Math.max(chances.length - 1, max(won) ?? 0, 6));
  const shares: [string, number, number][] = range(1, longest + 1).map((length) => [
    String(length),
    won.filter((each) => each === length).length / ended.length,
    chances[length] ?? 0,
  ]);
  shares.push(["lost", 1 - won.length / ended.length, sum(chances.slice(maxGuesses + 1))]);
  const rows = shares.flatMap(([label, ...values]) =>
    [you, name].map((series, i) => ({
      label,
      series,
      value: values[i],
      tip: `${series}, ${label}: ${percent(values[i])} of games`,
    })),
  );
  const yours =
    won.length > 0
      ? `${Your} wins take ${fixed(sum(won) / won.length)} guesses on average`
      : `${You} won none of these`;
  return columns(rows, {
    claim: `${yours}; the ${name.replace("perfect play", "perfect strategy")}, from ${show(perfect.opener)} in ${perfect.mode} mode, takes ${fixed(perfect.mean)}${history.wantsDaily ? ", but not on the daily puzzle's list" : ""}.`,
    x: "guesses",
    y: "share of games",
    values: PERCENTS,
    colours: { [you]: COLOURS.blue, [name]: COLOURS.green },
  });
}

function timelineChart(history: History): Chart {
  const reviewed = history.games.filter(({ turns }) => turns.length > 0);
  const clock = clockOf(reviewed, history.games);
  const total = { cost: 0, luck: 0 };
  const points = sort(reviewed, clock.at).map((game) => ({
    x: clock.at(game),
    cost: (total.cost += costOf(game.turns)),
    luck: (total.luck += luckOf(game.turns)),
  }));
  const rows = thinned(points).flatMap((point) =>
    (["cost", "luck"] as const).map((series) => ({
      x: point.x,
      y: point[series],
      series,
      tip: `${clock.label(point.x)}: ${series} so far ${signed(point[series])}`,
    })),
  );
  return lines(rows, {
    claim: `So far ${voiceOf(history).your} choices have cost ${amount(total.cost)} guesses, and luck has ${total.luck < 0 ? "cost" : "saved"} ${amount(Math.abs(total.luck))}.`,
    x: clock.title,
    y: "guesses, running sum",
    times: clock.axis?.(rows),
    colours: { cost: COLOURS.red, luck: COLOURS.blue },
  });
}

function turnsChart(history: History): Chart {
  const [{ You }, { turns, reviewed }] = [voiceOf(history), overviewOf(history.games)!];
  const dearest = greatest(turns, (row) => row.cost)!;
  const rows = turns.map(({ turn, moves, cost }) => ({
    label: String(turn),
    value: cost / reviewed,
    tip: `Turn ${turn}: ${amount(cost)} guesses over ${count(moves, "move")}`,
  }));
  return columns(rows, {
    claim: `${You} lose most on turn ${dearest.turn}: ${amount(dearest.cost / reviewed)} guesses a game.`,
    x: "turn",
    y: "cost per game",
  });
}

type Reviewed = Speller & { readonly history: History | null };

/** By their ids, for the report and for games pasted into the page. */
export const HISTORY_CHARTS: Record<string, (given: Reviewed) => Chart | null> = {
  "your-lengths": (given) => distributionChart(given.history!, given),
  "your-cost-and-luck": ({ history }) => timelineChart(history!),
  "your-turns": ({ history }) => turnsChart(history!),
  "your-form": ({ history }) => formChart(history!),
  league: ({ history }) => leagueChart(history!),
};
