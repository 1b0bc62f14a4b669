import { median } from "d3-array";
import type { JSX } from "preact";
import { familiarOpeners, type OpenerRow, topOpeners } from "../../analysis/openers.ts";
import { bitsNeeded, perplexityAfter } from "../../game/chance.ts";
import { byFamiliarity } from "../../game/familiar.ts";
import type { Speller } from "../../game/speller.ts";
import { agree } from "../../text/lists.ts";
import { amount, count, fixed, whole } from "../../text/numbers.ts";
import type { Chart } from "../charts/chart.ts";
import { dots, histogram } from "../charts/kinds.ts";
import { COLOURS } from "../charts/theme.ts";
import { OPENER_COLUMNS } from "../parts/columns.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { Figure } from "../parts/figure.tsx";
import { Live } from "../parts/live.tsx";
import { pathsFor } from "../paths.ts";
import type { Props, Report, ReportSection } from "../report.ts";
import type { Finding } from "../section.ts";
import { table } from "../table.ts";

const LEADERS = 12;

function leadersChart({ show }: Speller, leaders: readonly OpenerRow[]): Chart {
  const gap = leaders[0].entropyBits - leaders.at(-1)!.entropyBits;
  const rows = leaders.map(({ guess, entropyBits, isAnswer, rank }) => ({
    label: show(guess),
    value: entropyBits,
    series: isAnswer ? "could win" : "can't win",
    tip: `${show(guess)}: rank ${rank}, ${fixed(entropyBits, 3)} bits`,
  }));
  const claim = `The top ${leaders.length} openers span ${amount(gap)} bits.`;
  return dots("top-openers", claim, rows, "entropy in bits", {
    "could win": COLOURS.green,
    "can't win": COLOURS.blue,
  });
}

function spreadChart(openers: readonly OpenerRow[]): Chart {
  const bits = openers.map((row) => row.entropyBits);
  const last = openers.at(-1)!;
  return histogram(
    "all-openers",
    `The middle opener gives ${fixed(median(bits)!)} bits, and the worst gives ${fixed(last.entropyBits)}.`,
    bits,
    { x: "entropy in bits", thing: "opener", bins: 40, digits: 2 },
  );
}

/** The openers with the most entropy, and the familiar ones with the most: commonest first. */
function leadersOf({ lexicon, openers }: Report): Record<"top" | "familiar", OpenerRow[]> {
  const order = byFamiliarity(lexicon, lexicon.answers);
  const [top, familiar] = [openers, familiarOpeners(lexicon, openers)].map((rows) =>
    topOpeners(rows).sort((a, b) => order(a.guess, b.guess)),
  );
  return { top, familiar };
}

/** Empty if a familiar word is among the top ones. */
function familiarSentence(report: Report): string {
  const {
    top,
    familiar: [best],
  } = report.once(leadersOf);
  if (top.includes(best)) return "";
  return ` The best familiar word, ${report.show(best.guess)}, gives ${amount(top[0].entropyBits - best.entropyBits)} bits less.`;
}

function Ranked({ report }: Props): JSX.Element {
  const { openers, lexicon, options, show, wordList } = report;
  const size = lexicon.answers.length;
  const { top, familiar } = report.once(leadersOf);
  const [first] = top;
  const asGoodAs = perplexityAfter(lexicon, first.entropyBits, lexicon.answers);
  const hopeful = openers.find(({ isAnswer }) => isAnswer)!;
  const leaders = openers.slice(0, LEADERS);
  const listed = openers.filter(
    (row) =>
      row.rank <= LEADERS ||
      row === hopeful ||
      row === familiar[0] ||
      options.words.includes(row.guess),
  );
  return (
    <>
      <p class="lead">
        Of {count(openers.length, "opener")},{" "}
        {wordList(
          top.map(({ guess }) => guess),
          3,
        )}{" "}
        {agree(top, "tells", "tell")} you the most: {fixed(first.entropyBits)} bits.
        {hopeful !== familiar[0] && familiarSentence(report)}
        {!top.includes(hopeful) &&
          ` The best word that could also be the answer is ${show(hopeful.guess)}, at rank ${whole(hopeful.rank)} with ${fixed(hopeful.entropyBits)}.`}
      </p>
      <p>
        A <dfn>bit</dfn> halves the candidates, so naming one of {whole(size)}{" "}
        {lexicon.weights ? "equally likely answers would take" : "answers takes"} log₂ {whole(size)}{" "}
        = {fixed(Math.log2(size))} bits.
        {lexicon.weights &&
          ` By the chances of these, it takes ${fixed(bitsNeeded(lexicon, lexicon.answers))} on average.`}{" "}
        A guess's <dfn>entropy</dfn> is the bits that it gives on average. The{" "}
        {fixed(first.entropyBits)} bits of {show(first.guess)} are as good as cutting the list to{" "}
        {fixed(asGoodAs, 1)} {lexicon.weights && "equally likely "}words.
        {first.expectedRemaining - asGoodAs > 0.1 &&
          ` The number that you can expect to be left with is higher, ${fixed(first.expectedRemaining, 1)}, as the answer is likelier to be in a big group than in a small one${lexicon.weights ? ", and as that counts unlikely words in full" : ""}.`}
      </p>
      {top.length < leaders.length && <Figure chart={leadersChart(report, leaders)} />}
      <DataTable
        caption="The leading openers, and the chosen words"
        rows={listed}
        columns={Object.values(OPENER_COLUMNS)}
      />
      {top.length < openers.length ? (
        <Figure chart={spreadChart(openers)} />
      ) : (
        <p>All the openers tie, so there is no spread to draw.</p>
      )}
    </>
  );
}

function Openers({ report }: Props): JSX.Element {
  const { answers } = report.lexicon;
  return (
    <>
      {answers.length > 1 ? (
        <Ranked report={report} />
      ) : (
        <p class="lead">
          None tells you anything: the answer is always {report.show(answers[0])}, so every opener
          has an entropy of 0 bits.
        </p>
      )}
      <Live part="opener-table" title="Search every opener">
        Type part of a word, or press a heading to sort by it.
      </Live>
    </>
  );
}

function entropyFinding(report: Report): Finding {
  const { lexicon, show, wordList } = report;
  if (lexicon.answers.length === 1) {
    const text = "Guess it, and you win at once. No opener can tell you anything.";
    return { headline: `${show(lexicon.answers[0])} is the only answer`, text };
  }
  const { top } = report.once(leadersOf);
  const [first] = top;
  const size = lexicon.answers.length;
  const names = wordList(
    top.map(({ guess }) => guess),
    2,
  );
  return {
    headline: `${names} ${agree(top, "tells", "tell")} you the most`,
    text: `${show(first.guess)} gives ${fixed(first.entropyBits)} of the ${fixed(bitsNeeded(lexicon, lexicon.answers))} bits needed, and on average leaves ${fixed(first.expectedRemaining, 1)} of the ${count(size, "answer")}.${familiarSentence(report)}`,
  };
}

export const openersSection: ReportSection = {
  id: "openers",
  title: "Which opener tells you the most?",
  paths: () => pathsFor(["openers"], ["top-openers", "all-openers"]),
  compute: (report) => ({
    body: <Openers report={report} />,
    findings: [entropyFinding(report)],
    tables: {
      openers: table("Every guess, ranked by entropy", report.openers, [
        "rank",
        "guess",
        "entropyBits",
        "buckets",
        "largestBucket",
        "expectedRemaining",
        "isAnswer",
      ]),
    },
  }),
};
