import { greatest } from "d3-array";
import type { JSX } from "preact";
import { SLIGHT, type Vowels } from "../../analysis/advice.ts";
import { type AdviceRow, adviceRows } from "../advice-rows.ts";
import type { Chart } from "../charts/chart.ts";
import { dots } from "../charts/forms.ts";
import { COLOURS } from "../charts/theme.ts";
import { Downloads, Figure } from "../parts/slots.tsx";
import { count, fixed, listOf, show } from "../text.ts";
import type { Props } from "./section.ts";

const VERDICTS: Readonly<Record<AdviceRow["verdict"], string>> = {
  holds: "Holds",
  partly: "Partly holds",
  fails: "Doesn't hold",
  untested: "Can't be tested",
};

function vowelsChart({ rows }: Vowels): Chart {
  const data = rows.flatMap((row) => {
    const label = count(row.vowels, "vowel");
    return [
      {
        label,
        value: row.meanBits,
        series: "average",
        tip: `${count(row.openers, "opener")} with ${label}: ${fixed(row.meanBits)} bits on average`,
      },
      {
        label,
        value: row.bestBits,
        series: "best",
        tip: `${show(row.best)}: ${fixed(row.bestBits)} bits`,
      },
    ];
  });
  const peak = greatest(rows, (row) => row.meanBits)!;
  const claim = `The average opener is at its best with ${count(peak.vowels, "different vowel")}. Y is not counted as one.`;
  return dots("vowels", claim, data, "entropy in bits", {
    average: COLOURS.blue,
    best: COLOURS.green,
  });
}

export function Advice({ report }: Props): JSX.Element {
  const rows = adviceRows(report);
  const having = (verdict: string): number => rows.filter((row) => row.verdict === verdict).length;
  const tested = rows.length - having("untested");
  const tallies = [
    count(having("holds"), "holds", "hold"),
    count(having("partly"), "partly holds", "partly hold"),
    count(having("fails"), "doesn't hold", "don't hold"),
  ];
  return (
    <>
      <p class="lead">
        {tested === 0
          ? "This list is too small to put any of it to the test."
          : `Of ${count(tested, "saying")} that this list can test, ${listOf(tallies.filter((tally) => !tally.startsWith("0")))}.`}
      </p>
      <div class="advice">
        {rows.map(({ advice, verdict, evidence }) => (
          <div>
            <h3>
              {advice} <span class={`verdict ${verdict}`}>{VERDICTS[verdict]}</span>
            </h3>
            <p>{evidence}</p>
          </div>
        ))}
      </div>
      {report.advice.vowels && <Figure chart={vowelsChart(report.advice.vowels)} />}
      <p class="note">
        Strategies are compared in normal mode, from {show(report.options.opener)}. A difference of
        less than {SLIGHT} guesses a game counts as too small to matter.
      </p>
      <Downloads tables={["advice"]} />
    </>
  );
}
