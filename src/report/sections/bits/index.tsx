import type { JSX } from "preact";
import { bitsNeeded, perplexityAfter } from "../../../game/chance.ts";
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

/** Bits as words left, for the best and the worst of the chosen openers. */
function halvings({ lexicon, show }: Report, chosen: readonly OpenerRow[]): string {
  const [best, worst] = [chosen[0], chosen.at(-1)!];
  const [few, many] = [best, worst].map(({ entropyBits }) =>
    Math.round(perplexityAfter(lexicon, entropyBits, lexicon.answers)),
  );
  const rest =
    many > few
      ? ` The ${fixed(worst.entropyBits, 1)} of ${show(worst.guess)} cut it only to ${whole(many)}.`
      : "";
  return `The ${fixed(best.entropyBits, 1)} halvings of ${show(best.guess)} are as good as cutting the list to ${count(few, lexicon.weights ? "equally likely word" : "word")}.${rest}`;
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
        {whole(3 ** length)} patterns. Even if all were equally likely, a guess would give{" "}
        {fixed(most, 1)} bits
        {most < needed
          ? ", so no opener can always name the answer"
          : ", and real words give fewer"}
        .
      </p>
      <Plot id="opener-bits" />
      <p>{halvings(report, chosenOpeners(report))}</p>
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
