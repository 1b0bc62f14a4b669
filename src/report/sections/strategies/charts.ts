import { extent, min } from "d3-array";
import { RANDOM } from "../../../strategy/heuristics.ts";
import { count, fixed, guesses, listOf } from "../../../text/prose.ts";
import { type Chart, WHOLE_NUMBERS } from "../../charts/chart.ts";
import { histogram, lines } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import type { Report } from "../../report.ts";
import { nameOf } from "../../strategy-names.ts";

export function seedsChart({ simulations: { seeds } }: Report<"simulations">): Chart {
  const means = seeds.map((row) => row.mean);
  const [low, high] = extent(means) as [number, number];
  return histogram(means, {
    claim: `Played through ${seeds.length} times, “${nameOf({ strategy: RANDOM })}” takes from ${fixed(low)} to ${fixed(high)} guesses a game.`,
    x: "guesses a game",
    thing: "run",
    bins: 14,
    digits: 3,
  });
}

/** "1–4, 7 or 9". */
function spans(values: readonly number[]): string {
  const starts = values.filter((value) => !values.includes(value - 1));
  const ends = values.filter((value) => !values.includes(value + 1));
  return listOf(
    starts.map((start, i) => (start === ends[i] ? `${start}` : `${start}–${ends[i]}`)),
  ).replace(" and ", " or ");
}

export function thresholdChart(
  { simulations: { thresholds } }: Report<"simulations">,
  figure: "mean" | "worst",
): Chart {
  const normal = thresholds.filter((row) => row.mode === "normal");
  const lowest = min(normal, (row) => row[figure])!;
  const best = normal.filter((row) => row[figure] === lowest).map((row) => row.threshold);
  const where =
    best.length === normal.length
      ? "wherever you switch"
      : `if you hope once the candidates are down to ${spans(best)}`;
  const rows = thresholds.map((row) => ({
    x: row.threshold,
    y: row[figure],
    series: row.mode,
    tip: `Hoping from ${row.threshold} down, in ${row.mode} mode: ${fixed(row.mean, 3)} guesses a game, ${row.worst} at most, ${count(row.failures, "game")} lost`,
  }));
  const claim =
    figure === "mean"
      ? `In normal mode games are shortest on average ${where}.`
      : `In normal mode the longest game is at its shortest, ${guesses(lowest)}, ${where}.`;
  return lines(rows, {
    claim,
    x: "candidates at which you start to hope",
    y: figure === "mean" ? "guesses a game" : "longest game",
    coincide: true,
    values: figure === "worst" ? WHOLE_NUMBERS : {},
    colours: { normal: COLOURS.green, hard: COLOURS.amber },
  });
}
