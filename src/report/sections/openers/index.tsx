import type { JSX } from "preact";
import { bitsNeeded } from "../../../game/chance.ts";
import { agree, amount, count, fixed } from "../../../text/prose.ts";
import { OPENER_COLUMNS } from "../../parts/columns.tsx";
import { DataTable, Fold } from "../../parts/data-table.tsx";
import { Plot } from "../../parts/figure.tsx";
import { Live } from "../../parts/live.tsx";
import type { Props, Report, ReportFinding, View } from "../../report.ts";
import { table } from "../../table.ts";
import { dictionaryText } from "../../wording.ts";
import { LEADERS, leadersChart, spreadChart } from "./charts.ts";
import { OtherLists } from "./other-lists.tsx";

type Uses = "leaders" | "listLeaders";

/** Empty if a familiar word is among the top ones. */
function familiarSentence(report: Report<Uses>): string {
  const { top, familiar } = report.leaders;
  const [best] = familiar;
  if (top.includes(best)) return "";
  return ` Of familiar words, ${report.show(best.guess)} tells the most, with ${amount(top[0].entropyBits - best.entropyBits)} bits less.`;
}

function Ranked({ report }: Props<Uses>): JSX.Element {
  const { openers, wordList } = report;
  const { top } = report.leaders;
  const names = top.map(({ guess }) => guess);
  return (
    <>
      <p class="lead">
        Work that sum for each of {dictionaryText(report)}, and {wordList(names, 3)}{" "}
        {agree(top, "comes", "come")} out on top.{familiarSentence(report)}
      </p>
      {report.whyNoSearch === null && (
        <p>
          Telling the most is not the same as winning soonest, which also depends on how you go on.
          So the openers <a href="#findings">at the top of this page</a> are picked by the guesses
          that a whole game takes.
        </p>
      )}
      {top.length < openers.length && <Plot id="all-openers" />}
    </>
  );
}

function Openers({ report }: Props<Uses>): JSX.Element {
  const { lexicon, openers, options, show } = report;
  const { top, familiar } = report.leaders;
  const listed = openers.filter(
    (row) => row.rank <= LEADERS || row === familiar[0] || options.words.includes(row.guess),
  );
  return (
    <>
      {lexicon.answers.length > 1 ? (
        <Ranked report={report} />
      ) : (
        <p class="lead">
          None tells you anything: the answer is always {show(lexicon.answers[0])}.
        </p>
      )}
      <Live
        part="opener-table"
        title="Search every opener"
        still={
          <DataTable
            caption="The leading openers, and some to compare"
            rows={listed}
            columns={Object.values(OPENER_COLUMNS)}
          />
        }
      >
        “Words left” is the average size of the bucket that you land in. It is more than the
        halvings suggest, as big buckets weigh more in it.{" "}
        {openers.length > lexicon.answers.length &&
          " An opener that is not on the answer list can't win at the first guess, but it sorts the answers like any other."}
      </Live>
      {top.length < Math.min(LEADERS, openers.length) && (
        <Fold title="How close is the race?">
          <Plot id="top-openers" />
        </Fold>
      )}
      {report.listLeaders.length > 0 && <OtherLists report={report} />}
      <Live part="opener" title="What about my word?">
        Type your opener, or up to four words that you always play, and another to compare. Pick a
        bucket to see its words and the best next guess.
      </Live>
    </>
  );
}

function entropyFinding(report: Report<Uses>): ReportFinding {
  const { lexicon, show, wordList } = report;
  if (lexicon.answers.length === 1) {
    const text = "Guess it, and you win at once. No opener can tell you anything.";
    return { headline: `${show(lexicon.answers[0])} is the only answer`, text };
  }
  const { top } = report.leaders;
  const [first] = top;
  const size = lexicon.answers.length;
  const names = wordList(
    top.map(({ guess }) => guess),
    2,
  );
  return {
    headline: `${names} ${agree(top, "tells", "tell")} you the most`,
    text: `${show(first.guess)} gives ${fixed(first.entropyBits)} of the ${fixed(bitsNeeded(lexicon, lexicon.answers))} bits needed, and on average leaves ${fixed(first.expectedRemaining, 1)} of the ${count(size, "answer")}.${familiarSentence(report)}`,
    offPage: true,
  };
}

export const openersSection: View<Uses> = {
  id: "openers",
  title: "Which opener tells you the most?",
  uses: ["leaders", "listLeaders"],
  outputs: () => ({
    tables: {
      openers: ({ openers }) =>
        table("Every guess, ranked by entropy", openers, [
          "rank",
          "guess",
          "entropyBits",
          "buckets",
          "largestBucket",
          "expectedRemaining",
          "isAnswer",
        ]),
      "list-leaders": ({ listLeaders }) =>
        table("The opener with the most entropy on each built-in list", listLeaders, [
          "list",
          "answers",
          "guess",
          "entropyBits",
          "ownRank",
        ]),
    },
    charts: { "top-openers": leadersChart, "all-openers": spreadChart },
  }),
  Body: Openers,
  findings: (report) => [entropyFinding(report)],
};
