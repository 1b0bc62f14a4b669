import type { JSX } from "preact";
import { bitsNeeded } from "../../../game/chance.ts";
import type { OpenerRow } from "../../../study/openers.ts";
import { picturedWords } from "../../../study/study.ts";
import { count, fixed, spelt, whole } from "../../../text/prose.ts";
import type { Chart } from "../../charts/chart.ts";
import { bars } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import { Plot } from "../../parts/figure.tsx";
import type { Props, Report, View } from "../../report.ts";
import { bucketsTable } from "../../table.ts";
import { Worked } from "./worked.tsx";

const MAX_WORDS = 8;

function raised(power: number): string {
  return Array.from(String(power), (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
}

function chosenOpeners(report: Report): OpenerRow[] {
  const words = picturedWords(report);
  return report.openers.filter(({ guess }) => words.includes(guess));
}

function bitsChart(report: Report): Chart {
  const { lexicon, show } = report;
  const chosen = chosenOpeners(report);
  const needed = bitsNeeded(lexicon, lexicon.answers);
  const shown =
    chosen.length > MAX_WORDS ? [...chosen.slice(0, MAX_WORDS - 1), chosen.at(-1)!] : chosen;
  const rows = [
    { label: "to be learnt", value: needed, series: "needed" },
    ...shown.map(({ guess, entropyBits }) => ({
      label: show(guess),
      value: entropyBits,
      series: "given",
    })),
  ].map((row) => ({
    ...row,
    text: fixed(row.value, 1),
    tip: `${row.label}: ${fixed(row.value, 3)} bits`,
  }));
  const [best] = shown;
  return bars(rows, {
    claim: `${show(best.guess)} gives ${fixed(best.entropyBits, 1)} of the ${fixed(needed, 1)} bits that it takes to name the answer.`,
    x: "bits",
    y: "opener",
    colours: { needed: COLOURS.muted, given: COLOURS.green },
    legend: false,
  });
}

/** Bits as words left, for the best and the worst of the chosen openers, from the figures shown. */
function Halvings({ report }: Props): JSX.Element {
  const { lexicon, show } = report;
  const chosen = chosenOpeners(report);
  const needed = fixed(bitsNeeded(lexicon, lexicon.answers), 1);
  const [best, worst] = [chosen[0], chosen.at(-1)!].map(({ guess, entropyBits }) => {
    const given = fixed(entropyBits, 1);
    const left = fixed(Number(needed) - Number(given), 1);
    const words = Math.round(2 ** Number(left));
    const text = (
      <>
        {show(guess)} leaves {needed} − {given} = {left} halvings to go, which is like having 2
        <sup>{left}</sup> ≈ {count(words, lexicon.weights ? "equally likely word" : "word")} left.
      </>
    );
    return { words, text };
  });
  return (
    <p>
      {best.text} {worst.words > best.words && worst.text}
    </p>
  );
}

function ScaledUp({ report }: Props): JSX.Element {
  const { lexicon } = report;
  const { length, answers, weights } = lexicon;
  const [most, needed] = [Math.log2(3 ** length), bitsNeeded(lexicon, answers)];
  return (
    <>
      <p>
        The same sum works on the whole list. Naming one of {count(answers.length, "answer")} takes{" "}
        {weights
          ? `${fixed(needed, 1)} bits on average, by their chances`
          : `log₂ ${whole(answers.length)} = ${fixed(needed, 1)} bits`}
        . With three colours on each of {spelt(length)} tiles, there are at most 3{raised(length)} ={" "}
        {whole(3 ** length)} patterns. Even if all were equally likely, a guess would give log₂{" "}
        {whole(3 ** length)} = {fixed(most, 1)} bits
        {most < needed
          ? ", so no opener can always name the answer"
          : ", and real words give fewer"}
        .
      </p>
      <Plot id="opener-bits" />
      <Halvings report={report} />
    </>
  );
}

function Bits({ report }: Props<"dilemma">): JSX.Element {
  return (
    <>
      <p class="lead">
        Count the halvings. A pattern that halves the candidates tells you one <dfn>bit</dfn>, and
        the bits that a guess gives on average are its <dfn>entropy</dfn>.
      </p>
      {report.lexicon.answers.length > 1 ? (
        <>
          <Worked report={report} />
          <ScaledUp report={report} />
        </>
      ) : (
        <p>With one answer there is nothing to halve, so every guess has an entropy of 0 bits.</p>
      )}
    </>
  );
}

export const bitsSection: View<"dilemma"> = {
  id: "bits",
  title: "How do you score a guess?",
  uses: ["dilemma"],
  outputs: () => ({
    tables: {
      dilemma: ({ dilemma }) =>
        bucketsTable(
          "The buckets of the worked position",
          dilemma ? [...dilemma.hope.buckets, ...dilemma.split.buckets] : [],
        ),
    },
    charts: { "opener-bits": bitsChart },
  }),
  Body: Bits,
};
