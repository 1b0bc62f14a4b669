import { deviation, extent, mean, min } from "d3-array";
import type { JSX } from "preact";
import type { Choice, Dilemma } from "../../analysis/dilemma.ts";
import { MOST_THRESHOLD, type Simulations } from "../../analysis/strategies.ts";
import { type Chart, WHOLE_NUMBERS } from "../charts/chart.ts";
import { histogram, lines } from "../charts/forms.ts";
import { COLOURS } from "../charts/theme.ts";
import { splitFinding } from "../findings.ts";
import { bucketColumns } from "../parts/columns.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { Downloads, Figure, Live } from "../parts/slots.tsx";
import { Tiles } from "../parts/tiles.tsx";
import { count, fixed, guesses, listOf, show, wordList } from "../text.ts";
import { lengthsChart, RunsTable } from "./runs.tsx";
import type { Props } from "./section.ts";

const RULES = [
  ["random", "guesses any candidate."],
  ["hopeful", "guesses the candidate with the highest entropy."],
  ["splitter", "guesses the legal word with the highest entropy, candidate or not."],
  ["threshold-4", "splits while more than four candidates remain, and then hopes."],
  ["minimax", "makes the largest bucket as small as it can."],
  ["most-buckets", "makes as many buckets as it can."],
];

function separation({ buckets }: Choice, size: number): string {
  return buckets.length === size
    ? `tells all ${size} apart`
    : `can't tell apart ${wordList(buckets[0].words)}`;
}

function Worked({ dilemma: { clue, candidates, hope, split } }: { dilemma: Dilemma }): JSX.Element {
  const size = candidates.length;
  const average =
    hope.total === split.total
      ? `Both take ${fixed(hope.mean)} guesses on average`
      : `${show(hope.guess)} takes ${fixed(hope.mean)} guesses on average and ${show(split.guess)} ${fixed(split.mean)}`;
  return (
    <>
      <h3>One position</h3>
      <p>
        Say you have <Tiles {...clue} />, which leaves {wordList(candidates)}. You can hope:{" "}
        {show(hope.guess)} wins at once one time in {size}, but it {separation(hope, size)}. Or you
        can split: {show(split.guess)} can't win, but it{" "}
        {split.buckets.length === size
          ? separation(split, size)
          : `makes ${split.buckets.length} buckets`}
        .
      </p>
      <div class="pair">
        {[hope, split].map((choice) => (
          <DataTable
            caption={`${choice === hope ? "Hope" : "Split"}: ${show(choice.guess)}`}
            rows={choice.buckets}
            columns={bucketColumns(size).toSpliced(1, 1)}
          />
        ))}
      </div>
      <p>
        {average}, counting from here. At worst, {show(hope.guess)} needs {hope.worst} and{" "}
        {show(split.guess)} {split.worst}.
      </p>
    </>
  );
}

function seedsChart(seeds: Simulations["seeds"]): Chart {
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

function thresholdChart(thresholds: Simulations["thresholds"], figure: "mean" | "worst"): Chart {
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

export function Strategies({ report }: Props): JSX.Element {
  const { dilemma, seeds, thresholds, options } = report;
  const finding = splitFinding(report);
  const varies = (rows: readonly { total: number; worst: number }[]): boolean =>
    rows.some(({ total, worst }) => total !== rows[0].total || worst !== rows[0].worst);
  return (
    <>
      <p class="lead">
        {finding.headline}. {finding.text}
      </p>
      {dilemma ? (
        <Worked dilemma={dilemma} />
      ) : (
        <p>
          There is no small position to work through: where {show(options.opener)} leaves only a few
          candidates, one of them splits the rest as well as any other word does.
        </p>
      )}
      <Live part="position" title="Try any position">
        Enter your guesses, and press each tile until it has the colour that you saw. The page's
        address keeps the position, so you can bookmark it.
      </Live>

      <h3>Every strategy against every answer</h3>
      <p>
        Each strategy opens with {show(options.opener)} and plays to the end. A game of more than{" "}
        {guesses(options.maxGuesses)} is a failure, and counts in full.
      </p>
      <ul class="rules">
        {RULES.map(([id, rule]) => (
          <li>
            <b>{id}</b> {rule}
          </li>
        ))}
        {report.perfect && (
          <li>
            <b>optimal</b> has the least total of all strategies that never fail.
          </li>
        )}
      </ul>
      <RunsTable report={report} mode="normal" />
      <Figure chart={lengthsChart(report, "normal")} />
      {varies(seeds) ? (
        <Figure chart={seedsChart(seeds)} />
      ) : (
        <p>The random strategy has the same total with each of {seeds.length} seeds.</p>
      )}

      <h3>When does splitting pay?</h3>
      <p>
        <b>threshold-K</b> splits while more than K candidates remain, so a low K nearly always
        splits and a high K mostly hopes.
        {!varies(thresholds) &&
          ` On this list, every K from 1 to ${MOST_THRESHOLD} comes to the same.`}
      </p>
      {varies(thresholds) &&
        (["mean", "worst"] as const).map((figure) => (
          <Figure chart={thresholdChart(thresholds, figure)} />
        ))}
      <Live part="walk" title="Walk a strategy">
        Follow one strategy pattern by pattern, or type an answer to see how each of them plays it.
      </Live>
      <Downloads
        tables={["dilemma", "strategies", "distributions", "games", "seeds", "thresholds"]}
      />
    </>
  );
}
