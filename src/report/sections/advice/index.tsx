import { greatest } from "d3-array";
import type { JSX } from "preact";
import { SLIGHT } from "../../../study/advice.ts";
import { count, fixed, inGames, listOf } from "../../../text/prose.ts";
import type { Chart } from "../../charts/chart.ts";
import { dots } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import { Fold } from "../../parts/data-table.tsx";
import { Plot } from "../../parts/figure.tsx";
import type { Props, Report, View } from "../../report.ts";
import { table, type Table } from "../../table.ts";
import { type AdviceRow, adviceRows } from "./sayings.ts";

const VERDICTS: Readonly<Record<AdviceRow["verdict"], string>> = {
  holds: "Holds",
  partly: "Partly holds",
  fails: "Doesn't hold",
  untested: "Can't be tested",
};

function vowelsChart({ show, advice }: Report<"advice">): Chart {
  const { rows } = advice.vowels!;
  const data = rows.flatMap(({ vowels, openers, meanBits, best }) => {
    const [label, bits] = [count(vowels, "vowel"), best.entropyBits];
    const tip = `${count(openers, "opener")} with ${label}: ${fixed(meanBits)} bits on average`;
    return [
      { label, value: meanBits, series: "average", tip },
      { label, value: bits, series: "best", tip: `${show(best.guess)}: ${fixed(bits)} bits` },
    ];
  });
  const peak = greatest(rows, (row) => row.meanBits)!;
  const claim = `The average opener tells most with ${count(peak.vowels, "different vowel")}. Y is not counted as one.`;
  return dots(data, {
    claim,
    x: "entropy in bits",
    y: "openers with",
    colours: { average: COLOURS.blue, best: COLOURS.green },
  });
}

function Verdicts({ report }: Props<"advice">): JSX.Element {
  const rows = adviceRows(report);
  const having = (verdict: AdviceRow["verdict"]): number =>
    rows.filter((row) => row.verdict === verdict).length;
  const tested = rows.length - having("untested");
  const counts = [
    count(having("holds"), "holds", "hold"),
    count(having("partly"), "partly holds", "partly hold"),
    count(having("fails"), "doesn't hold", "don't hold"),
  ];
  return (
    <>
      <p class="lead">
        {tested === 0
          ? "This list is too small to put any of it to the test."
          : `Of ${count(tested, "saying")} that this list can test, ${listOf(counts.filter((text) => !text.startsWith("0")))}.`}
      </p>
      <div class="advice">
        {rows.map(({ advice, verdict, gist }) => (
          <div>
            <h3>
              {advice} <span class={`verdict ${verdict}`}>{VERDICTS[verdict]}</span>
            </h3>
            <p>{gist}</p>
          </div>
        ))}
      </div>
      {report.advice.vowels && (
        <Fold title="Openers by their number of vowels">
          <Plot id="vowels" />
        </Fold>
      )}
      <p class="note">
        Strategies are compared in normal mode, from {report.show(report.options.opener)}. A cost of
        less than {inGames(SLIGHT)} is not held against a saying.
      </p>
    </>
  );
}

function adviceTable(report: Report<"advice">): Table {
  const [about, rows] = ["Each piece of advice, and its verdict", adviceRows(report)];
  return table(about, rows, ["advice", "verdict", "evidence", "familiar"]);
}

export const adviceSection: View<"advice"> = {
  id: "advice",
  title: "Does the usual advice hold?",
  uses: ["advice"],
  outputs: () => ({ tables: { advice: adviceTable }, charts: { vowels: vowelsChart } }),
  Body: Verdicts,
};
