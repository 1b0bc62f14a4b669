import { deviation, extent, mean, min } from "d3-array";
import { listOf } from "../../../text/lists.ts";
import { count, fixed, guesses } from "../../../text/numbers.ts";
import { type Chart, WHOLE_NUMBERS } from "../../charts/chart.ts";
import { histogram, lines } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import type { Simulations } from "./simulations.ts";

export function seedsChart(seeds: Simulations["seeds"]): Chart {
  const means = seeds.map((row) => row.mean);
  const [low, high] = extent(means) as [number, number];
  return histogram(
    "random-seeds",
    `Over ${seeds.length} seeds, random averages ${fixed(mean(means)!, 3)} guesses: from ${fixed(low, 3)} to ${fixed(high, 3)}, with a standard deviation of ${fixed(deviation(means)!, 3)}.`,
    means,
    { x: "mean guesses", thing: "seed", bins: 14, digits: 3 },
  );
}

/** "1 to 4, 7 and 9". */
function spans(values: readonly number[]): string {
  const starts = values.filter((value) => !values.includes(value - 1));
  const ends = values.filter((value) => !values.includes(value + 1));
  return listOf(
    starts.map((start, i) => (start === ends[i] ? `${start}` : `${start} to ${ends[i]}`)),
  );
}

export function thresholdChart(
  thresholds: Simulations["thresholds"],
  figure: "mean" | "worst",
): Chart {
  const normal = thresholds.filter((row) => row.mode === "normal");
  const lowest = min(normal, (row) => row[figure])!;
  const best = normal.filter((row) => row[figure] === lowest).map((row) => row.threshold);
  const where = best.length === normal.length ? "whatever K is" : `where K is ${spans(best)}`;
  const rows = thresholds.map((row) => ({
    x: row.threshold,
    y: row[figure],
    series: row.mode,
    tip: `threshold-${row.threshold}, ${row.mode} mode: mean ${fixed(row.mean, 3)}, worst ${row.worst}, ${count(row.failures, "failure")}`,
  }));
  const claim =
    figure === "mean"
      ? `In normal mode the mean is at its lowest, ${fixed(lowest, 3)}, ${where}.`
      : `In normal mode the longest game is at its shortest, ${guesses(lowest)}, ${where}.`;
  return lines(`threshold-${figure}`, claim, rows, {
    x: "K: split while more than K candidates remain",
    y: figure === "mean" ? "mean guesses" : "worst case",
    values: figure === "worst" ? WHOLE_NUMBERS : {},
    colours: { normal: COLOURS.green, hard: COLOURS.amber },
  });
}
