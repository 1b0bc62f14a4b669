import { least, pairs } from "d3-array";
import type { JSX } from "preact";
import type { BoardsRow, SeveralBoards } from "../../study/boards.ts";
import { count, fixed, guesses, inGames, signed, spelt, whole } from "../../text/prose.ts";
import type { Chart } from "../charts/chart.ts";
import { bars } from "../charts/kinds.ts";
import { DataTable, figure, Fold, text } from "../parts/data-table.tsx";
import { Plot } from "../parts/figure.tsx";
import type { Props, Report, ReportFinding, View } from "../report.ts";
import { table, type Table } from "../table.ts";
import { lossesText, meanText } from "../wording.ts";

type Own = Report<"boards">;

const studyOf = ({ boards }: Own): SeveralBoards => boards!;
const usualOf = (report: Own): BoardsRow => studyOf(report).counts.at(-1)!;

/** What a plan takes beyond another, or 0 if the luck of the deals could explain that. */
function extraOf(plan: BoardsRow, usual: BoardsRow): number {
  const extra = plan.mean - usual.mean;
  return Math.abs(extra) > 2 * Math.hypot(plan.error, usual.error) ? extra : 0;
}

function lostIn({ games, winChance }: BoardsRow): string {
  return winChance === 1 ? "none" : whole(games * (1 - winChance));
}

function countsChart(report: Own): Chart {
  const { counts } = studyOf(report);
  const rows = counts.map(({ boards, mean }, i) => {
    const extra = mean - (counts[i - 1]?.mean ?? 0);
    const label = `board ${boards}`;
    const tip = `${count(boards, "board")}: ${fixed(mean)} guesses in all`;
    return { label, value: extra, text: i > 0 ? signed(extra) : fixed(extra), tip };
  });
  const [first, last] = [rows[0], rows.at(-1)!];
  const claim = `The first board takes ${first.text} guesses, and ${last.label} adds ${fixed(last.value)}.`;
  return bars(rows, { claim, x: "guesses that it adds", y: "in order" });
}

function openingText(report: Own): string {
  const [usual, { openings }] = [usualOf(report), studyOf(report)];
  const best = least(openings, ({ mean }) => mean);
  if (!best) return "This list has too few familiar words for a fixed opening.";
  const [name, extra] = [report.showOpening(best.opening), extraOf(best, usual)];
  const rival = `choosing each word after ${report.showOpening(usual.opening)}`;
  if (extra === 0) return `${name}, played whatever the colours, does about as well as ${rival}.`;
  return `${name}, played whatever the colours, ${extra > 0 ? "costs" : "saves"} ${inGames(extra)} beside ${rival}.`;
}

function holdingText(report: Own): string {
  const extra = extraOf(studyOf(report).holding, usualOf(report));
  return extra > 0
    ? `Keeping known words until no board is in doubt costs ${inGames(extra)}.`
    : "On this list, keeping known words for the end cost too little to measure.";
}

function Boards({ report }: Props<"boards">): JSX.Element {
  const { counts, openings } = studyOf(report);
  const usual = usualOf(report);
  const plans = [usual, ...openings];
  const added = pairs(counts, (one, next) => next.mean - one.mean);
  const loses = lossesText(plans);
  return (
    <>
      <p class="lead">
        In Dordle, Quordle and Octordle, each guess is played on every board. On{" "}
        {spelt(usual.boards)} boards of this list, our simulated player takes {fixed(usual.mean, 1)}{" "}
        of the {guesses(usual.maxGuesses)}. In {whole(usual.games)} games it lost {lostIn(usual)}.
      </p>
      <h3>What does each further board cost?</h3>
      <p>
        Each board needs its answer played, but that guess also tells you about the other boards. So
        the second board adds {fixed(added[0])} guesses, where the first took{" "}
        {fixed(counts[0].mean)}.
        {added.some((extra) => extra < 1 - 3 * usual.error) &&
          " A board can even add less than one, as its answer does the work of a guess that would have solved nothing."}
      </p>
      <Plot id="boards" />
      <h3>Does a fixed opening pay?</h3>
      <p>{openingText(report)}</p>
      <DataTable<BoardsRow>
        caption={`Fixed openings on ${spelt(usual.boards)} boards`}
        rows={plans}
        columns={[
          text("Opening", (row) => report.showOpening(row.opening)),
          figure("Guesses", meanText),
          figure("Loses", loses),
        ]}
      />
      <h3>When should I cash in a known word?</h3>
      <p>
        <b>At once.</b> You must play it some time, and its colours on the other boards are free.
        The sooner you have them, the more use they are. {holdingText(report)}
      </p>
      <Fold title="How were these games played?">
        <p>
          These figures are estimates, from {whole(usual.games)} seeded deals for each plan, and ±
          is the standard error. After its opening, the player cashes in any known word. Otherwise
          it plays the word that does most over all the boards, by its entropy and its chance of
          solving one now or next. It looks at the likelier candidates and a sample of the
          dictionary, rare words too. Perfect play would take a little less. A lost game is played
          on to its end.
        </p>
      </Fold>
    </>
  );
}

function boardsTable(report: Own): Table {
  const { counts, openings, holding } = studyOf(report);
  return table(
    "Sampled games on several boards",
    [...counts, ...openings, holding],
    ["boards", "maxGuesses", "opening", "holds", "games", "mean", "error", "winChance"],
  );
}

function boardsFindings(report: Own): ReportFinding[] {
  const { boards, mean } = usualOf(report);
  const headline = `On ${spelt(boards)} boards, expect about ${fixed(mean, 1)} guesses`;
  return [{ headline, text: `Play a known word at once. ${openingText(report)}` }];
}

export const boardsSection: View<"boards"> = {
  id: "several-boards",
  title: "What changes with several boards?",
  uses: ["boards"],
  outputs: () => ({ tables: { boards: boardsTable }, charts: { boards: countsChart } }),
  Body: Boards,
  findings: boardsFindings,
};
