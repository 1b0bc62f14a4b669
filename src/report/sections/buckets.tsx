import { greatest, least, max } from "d3-array";
import type { JSX } from "preact";
import { type BucketRow, bucketRows, entropyOf } from "../../analysis/buckets.ts";
import { chanceOf } from "../../game/chance.ts";
import { chance, count, fixed, percent, whole } from "../../text/numbers.ts";
import { type Chart, chart, PERCENTS, quantity, TIPS, WHOLE_NUMBERS } from "../charts/chart.ts";
import { bucketColumns } from "../parts/columns.tsx";
import { DataTable, Fold } from "../parts/data-table.tsx";
import { Figure } from "../parts/figure.tsx";
import { Live } from "../parts/live.tsx";
import { pathsFor } from "../paths.ts";
import type { Props, Report, ReportSection } from "../report.ts";
import type { Table } from "../section.ts";
import { table } from "../table.ts";

/** What the page has room for. The CSV has every bucket and word. */
const MOST_GUESSES = 24;
const MOST_BUCKETS = 243;
const MOST_WORDS = 40;

type Buckets = readonly BucketRow[];

const chartId = (index: number): string => `buckets-${index + 1}`;

function bucketsChart(
  { lexicon, show, wordList }: Report,
  buckets: Buckets,
  index: number,
  all: readonly Buckets[],
): Chart {
  const [largest] = buckets;
  const weighted = lexicon.weights !== null;
  const height = weighted ? "probability" : "count";
  const chanceIn = (row: BucketRow): string => (weighted ? ` (${chance(row.probability)})` : "");
  const rows = buckets.slice(0, MOST_BUCKETS).map((row, i) => ({
    from: i + 0.05,
    to: i + 0.95,
    [height]: row[height],
    tip: `${row.pattern}, ${count(row.count, "word")}${chanceIn(row)}: ${wordList(row.words, 3)}`,
  }));
  const across = Math.min(
    MOST_BUCKETS,
    max(all, (each) => each.length)!,
  );
  const tallest = max(all, (each) => each[0][height])!;
  const encoding = {
    x: quantity(
      "from",
      index === all.length - 1 ? `buckets, ${weighted ? "likeliest" : "largest"} first` : null,
      {
        scale: { domain: [0, across], nice: false },
        axis: { ...WHOLE_NUMBERS.axis, grid: false },
      },
    ),
    x2: { field: "to" },
    y: quantity(height, weighted ? "chance" : "words", {
      scale: { type: "sqrt", domain: [0, tallest] },
      axis: weighted
        ? { ...PERCENTS.axis, values: [0, tallest / 4, tallest] }
        : { ...WHOLE_NUMBERS.axis, values: [0, Math.ceil(tallest / 4), tallest] },
    }),
    y2: { datum: 0 },
    ...TIPS,
  };
  return chart(
    chartId(index),
    `${show(largest.guess)} makes ${count(buckets.length, "bucket")}, for ${fixed(entropyOf(buckets))} bits. The ${weighted ? "likeliest" : "largest"} holds ${count(largest.count, "word")}${chanceIn(largest)}.${buckets.length > MOST_BUCKETS ? ` The ${MOST_BUCKETS} largest are drawn.` : ""}`,
    rows,
    90,
    { layer: [{ mark: "rect", encoding }] },
  );
}

function BucketsView({ report, chosen }: Props & { chosen: readonly Buckets[] }): JSX.Element {
  const { lexicon, show } = report;
  const all = chosen.slice(0, MOST_GUESSES);
  const [best, worst] = [greatest(all, entropyOf)!, least(all, entropyOf)!];
  const most = max(best, (row) => row.count)!;
  const alone = best.filter((row) => row.count === 1).flatMap((row) => row.words);
  return (
    <>
      <p class="lead">
        In a <dfn>bucket</dfn>: the answers that give your guess the same pattern. A good guess
        makes many small ones.
      </p>
      <p>
        {show(best[0].guess)} leaves at most {count(most, "candidate")}, and in{" "}
        {percent(chanceOf(lexicon, alone, lexicon.answers))} of games just one.
        {worst[0].count > most &&
          ` ${show(worst[0].guess)} leaves ${whole(worst[0].count)} in ${percent(worst[0].probability)} of games.`}{" "}
        {all.length > 1 ? "The charts share one scale, on which" : "In the chart,"} height is the
        square root of a bucket's {lexicon.weights ? "chance" : "size"}, so that small buckets show.
        {chosen.length > all.length &&
          ` The first ${all.length} chosen words are drawn; the CSV has them all.`}
      </p>
      {all.map((buckets, i) => (
        <div class="small-multiple">
          <Figure chart={bucketsChart(report, buckets, i, all)} />
          <Fold title={`The patterns and words of ${show(buckets[0].guess)}`}>
            <DataTable
              caption={`${buckets.length > MOST_BUCKETS ? `The ${MOST_BUCKETS} largest buckets` : "The buckets"} of ${show(buckets[0].guess)}`}
              rows={buckets.slice(0, MOST_BUCKETS)}
              columns={bucketColumns(lexicon, MOST_WORDS)}
            />
          </Fold>
        </div>
      ))}
      <Live part="opener" title="What about my word?">
        Type any opener, or a fixed opening of up to four words, and another to compare. Pick a
        bucket to see its words and the best next guess.
      </Live>
    </>
  );
}

export function bucketsTable(about: string, rows: Buckets): Table {
  return table(about, rows, ["guess", "pattern", "count", "probability", "bits", "words"]);
}

export const bucketsSection: ReportSection = {
  id: "buckets",
  title: "Where does a guess leave you?",
  paths: ({ options }) =>
    pathsFor(
      ["buckets"],
      options.words.slice(0, MOST_GUESSES).map((_, i) => chartId(i)),
    ),
  compute(report) {
    const chosen = report.options.words.map((word) => bucketRows(report.lexicon, word));
    return {
      body: <BucketsView report={report} chosen={chosen} />,
      tables: { buckets: bucketsTable("The buckets of the chosen guesses", chosen.flat()) },
    };
  },
};
