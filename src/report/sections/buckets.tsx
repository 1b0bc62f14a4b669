import { greatest, least, max } from "d3-array";
import type { JSX } from "preact";
import { chanceOf } from "../../game/chance.ts";
import { type BucketRow, entropyOf } from "../../study/buckets.ts";
import { picturedWords } from "../../study/study.ts";
import { chance, count, whole } from "../../text/prose.ts";
import type { Chart } from "../charts/chart.ts";
import { bucketsMap } from "../charts/treemap.ts";
import { bucketColumns } from "../parts/columns.tsx";
import { DataTable, Fold } from "../parts/data-table.tsx";
import { Plot } from "../parts/figure.tsx";
import type { Props, Report, View } from "../report.ts";
import { bucketsTable } from "../table.ts";

/** What the page has room for. The CSV has every bucket and word. */
const MAX_GUESSES = 24;
const MAX_BUCKETS = 243;
const MAX_WORDS = 40;

type Buckets = readonly BucketRow[];

const chartId = (index: number): string => `buckets-${index + 1}`;

function bucketsChart(report: Report, buckets: Buckets): Chart {
  const [{ guess, count: size, probability }] = buckets;
  const largest = report.lexicon.weights
    ? `The likeliest comes up in ${chance(probability)} of games.`
    : `The largest holds ${count(size, "word")}.`;
  const claim = `${report.show(guess)} makes ${count(buckets.length, "bucket")}. ${largest}`;
  return bucketsMap(report, claim, buckets);
}

function comparison({ lexicon, show }: Report, best: Buckets, worst: Buckets): string {
  const most = max(best, (row) => row.count)!;
  const alone = best.filter((row) => row.count === 1).flatMap((row) => row.words);
  const sure = chanceOf(lexicon, alone, lexicon.answers);
  const good = `${show(best[0].guess)} never leaves more than ${count(most, "candidate")}${sure > 0 && sure < 1 ? `, and in ${chance(sure)} of games it leaves just one` : ""}.`;
  if (worst[0].count <= most) return good;
  return `${good} ${show(worst[0].guess)} leaves ${whole(worst[0].count)} in ${chance(worst[0].probability)} of games. Big buckets hurt twice: they leave the most to do, and you land in them most often.`;
}

function BucketsView({ report }: Props<"buckets">): JSX.Element {
  const { lexicon, show, wordList, buckets: chosen } = report;
  const all = chosen.slice(0, MAX_GUESSES);
  const [best, worst] = [greatest(all, entropyOf)!, least(all, entropyOf)!];
  const rest = all.filter((buckets) => buckets !== best && buckets !== worst);
  const maps = (some: readonly Buckets[]): JSX.Element => (
    <div class="pair maps">
      {some.map((buckets) => (
        <Plot id={chartId(all.indexOf(buckets))} explained />
      ))}
    </div>
  );
  const names = (some: readonly Buckets[]): string =>
    wordList(
      some.map(([{ guess }]) => guess),
      4,
    );
  return (
    <>
      <p class="lead">
        A guess sorts the candidates into <dfn>buckets</dfn>, one for each pattern, and the colours
        tell you which bucket holds the answer. A good guess makes many small ones.
      </p>
      <p>
        Each box below is a bucket, and its area is the chance that you land in it
        {lexicon.weights && ", so likelier words take more room"}.{" "}
        <span class="scripted">Touch a box, or point at it, to see its words.</span>
      </p>
      {maps([...new Set([best, worst])])}
      <p>
        {comparison(report, best, worst)}{" "}
        <span class="scripted">
          To feel why the largest matters,{" "}
          <a href="#play" data-variant="adversary">
            play a host that cheats
          </a>
          , and always puts you in it.
        </span>
      </p>
      {rest.length > 0 && <Fold title={`The same picture for ${names(rest)}`}>{maps(rest)}</Fold>}
      <Fold title="These buckets as lists of words" bulky>
        {chosen.length > all.length && (
          <p>These are the first {all.length} chosen words. The CSV file has them all.</p>
        )}
        {all.map((buckets) => (
          <Fold title={`The patterns and words of ${show(buckets[0].guess)}`} bulky>
            <DataTable
              caption={`${buckets.length > MAX_BUCKETS ? `The ${MAX_BUCKETS} largest buckets` : "The buckets"} of ${show(buckets[0].guess)}`}
              rows={buckets.slice(0, MAX_BUCKETS)}
              columns={bucketColumns(lexicon, MAX_WORDS)}
            />
          </Fold>
        ))}
      </Fold>
    </>
  );
}

export const bucketsSection: View<"buckets"> = {
  id: "buckets",
  title: "Where does a guess leave you?",
  uses: ["buckets"],
  outputs: (input) => ({
    tables: {
      buckets: ({ buckets, options }) =>
        bucketsTable(
          "The buckets of the chosen guesses",
          buckets.slice(0, options.words.length).flat(),
        ),
    },
    charts: Object.fromEntries(
      picturedWords(input)
        .slice(0, MAX_GUESSES)
        .map((_, i) => [chartId(i), (report) => bucketsChart(report, report.buckets[i])]),
    ),
  }),
  Body: BucketsView,
};
