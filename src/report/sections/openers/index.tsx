import type { JSX } from "preact";
import { bitsNeeded } from "../../../game/chance.ts";
import { agree } from "../../../text/lists.ts";
import { amount, count, fixed } from "../../../text/numbers.ts";
import { OPENER_COLUMNS } from "../../parts/columns.tsx";
import { DataTable, Fold } from "../../parts/data-table.tsx";
import { Figure } from "../../parts/figure.tsx";
import { Live } from "../../parts/live.tsx";
import { pathsFor } from "../../paths.ts";
import type { Props, Report, ReportSection } from "../../report.ts";
import type { Finding } from "../../section.ts";
import { table } from "../../table.ts";
import { leadersChart, spreadChart } from "./charts.ts";
import { leadersOf } from "./leaders.ts";
import { leadersOnLists, type ListLeader, OtherLists } from "./other-lists.tsx";

const LEADERS = 12;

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
  const { openers, wordList } = report;
  const { top } = report.once(leadersOf);
  const names = top.map(({ guess }) => guess);
  return (
    <>
      <p class="lead">
        Work that sum for all {count(openers.length, "word")} that you may open with, and{" "}
        {wordList(names, 3)} {agree(top, "comes", "come")} out on top.{familiarSentence(report)}
      </p>
      {top.length < openers.length && <Figure chart={spreadChart(report, openers, top[0])} />}
    </>
  );
}

function Openers({ report, others }: Props & { others: readonly ListLeader[] }): JSX.Element {
  const { lexicon, openers, options, show } = report;
  const { top, familiar } = report.once(leadersOf);
  const leaders = openers.slice(0, LEADERS);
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
      {top.length < leaders.length && (
        <Fold title="How close is the race?">
          <Figure chart={leadersChart(report, leaders)} />
        </Fold>
      )}
      {others.length > 0 && <OtherLists report={report} leaders={others} own={top[0].guess} />}
      <Live part="opener" title="What about my word?">
        Type your opener, or up to four words that you always play, and another to compare. Pick a
        bucket to see its words and the best next guess.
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
  paths: () => pathsFor(["openers", "list-leaders"], ["top-openers", "all-openers"]),
  early: leadersOnLists,
  async compute(report) {
    const others = await report.once(leadersOnLists);
    return {
      body: <Openers report={report} others={others} />,
      findings: [entropyFinding(report)],
      takeaways: report.lexicon.answers.length > 1 ? [] : undefined,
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
        "list-leaders": table("The opener with the most entropy on each built-in list", others, [
          "list",
          "answers",
          "guess",
          "entropyBits",
          "ownRank",
        ]),
      },
    };
  },
};
