import type { JSX } from "preact";
import { STATUS_TEXT } from "../../../engine/search/valued.ts";
import { candidateList } from "../../../game/candidate-list.ts";
import { chanceOf } from "../../../game/chance.ts";
import type { Speller } from "../../../game/speller.ts";
import { chance, fixed, guesses, whole } from "../../../text/numbers.ts";
import { treePacker } from "../../page-data.ts";
import { bucketColumns } from "../../parts/columns.tsx";
import { DataTable } from "../../parts/data-table.tsx";
import { Figure } from "../../parts/figure.tsx";
import { Live } from "../../parts/live.tsx";
import { Tiles } from "../../parts/tiles.tsx";
import { pathsFor } from "../../paths.ts";
import type { Props, Report, ReportSection } from "../../report.ts";
import { bucketsTable } from "../buckets.tsx";
import { seedsChart, thresholdChart } from "./charts.ts";
import { lengthsChart, RunsTable } from "./comparison.tsx";
import { type Choice, type Dilemma, findDilemma } from "./dilemma.ts";
import { ownFinding, splitFinding } from "./findings.ts";
import { allRuns } from "./all-runs.ts";
import { MOST_THRESHOLD, simulateRules, type Simulations } from "./simulations.ts";
import { distributionsTable, gamesTable, seedsTable, strategiesTable } from "./tables.ts";
import { thresholdsTable } from "./tables.ts";

interface Simulated extends Report, Simulations {
  readonly dilemma: Dilemma | null;
}

function separation({ wordList }: Speller, { buckets }: Choice, size: number): string {
  return buckets.length === size
    ? `tells all ${size} apart`
    : `can't tell apart ${wordList(buckets.find(({ count }) => count > 1)!.words)}`;
}

function Worked({ report, dilemma }: Props & { dilemma: Dilemma }): JSX.Element {
  const { clue, candidates, hope, split } = dilemma;
  const { lexicon, show } = report;
  const atOnce = chanceOf(lexicon, [hope.guess], candidates);
  const size = candidates.length;
  const average =
    hope.total === split.total
      ? `Both take ${fixed(hope.mean)} guesses on average`
      : `${show(hope.guess)} takes ${fixed(hope.mean)} guesses on average and ${show(split.guess)} ${fixed(split.mean)}`;
  return (
    <>
      <h3>One position</h3>
      <p>
        Say you have <Tiles {...clue} />, which leaves {candidateList(lexicon, candidates)}. You can
        hope: {show(hope.guess)} wins at once{" "}
        {lexicon.weights
          ? `with a chance of ${chance(atOnce)}`
          : `one time in ${whole(1 / atOnce)}`}
        , but it {separation(report, hope, size)}. Or you can split: {show(split.guess)} can't win,
        but it{" "}
        {split.buckets.length === size
          ? separation(report, split, size)
          : `makes ${split.buckets.length} buckets`}
        .
      </p>
      <div class="pair">
        {[hope, split].map((choice) => (
          <DataTable
            caption={`${choice === hope ? "Hope" : "Split"}: ${show(choice.guess)}`}
            rows={choice.buckets}
            columns={bucketColumns(lexicon, size).toSpliced(1, 1)}
          />
        ))}
      </div>
      <p>
        {average}, counting from here. At worst, {show(hope.guess)} needs {hope.worst} and{" "}
        {show(split.guess)} {split.worst}.
      </p>
    </>
  );
}

function Strategies({ report }: Props<Simulated>): JSX.Element {
  const { dilemma, runs, seeds, thresholds, options, show } = report;
  const finding = splitFinding(report, runs);
  const varies = (rows: readonly { total: number; worst: number }[]): boolean =>
    rows.some(({ total, worst }) => total !== rows[0].total || worst !== rows[0].worst);
  return (
    <>
      <p class="lead">
        {finding.headline}. {finding.text}
      </p>
      {dilemma ? (
        <Worked report={report} dilemma={dilemma} />
      ) : (
        <p>
          There is no small position to work through: where {show(options.opener)} leaves only a few
          candidates, one of them splits the rest as well as any other word does.
        </p>
      )}
      <Live part="position" title="Try any position">
        Enter your guesses, and press each tile until it has the colour that you saw. The page's
        address keeps the position, so you can bookmark it.
      </Live>

      <h3>Every strategy against every answer</h3>
      <p>
        Each strategy opens with {show(options.opener)} and plays to the end. A game of more than{" "}
        {guesses(options.maxGuesses)} is a failure, and counts in full.
      </p>
      <ul class="rules">
        {runs
          .filter(({ mode }) => mode === "normal")
          .map(({ strategy: { id, description } }) => (
            <li>
              <b>{id}</b> {description.replace(/(?<![.!?])$/, ".")}
            </li>
          ))}
      </ul>
      <RunsTable report={report} runs={runs} mode="normal" />
      <Figure chart={lengthsChart({ report, runs, mode: "normal" })} />
      {varies(seeds) ? (
        <Figure chart={seedsChart(seeds)} />
      ) : (
        <p>The random strategy has the same total with each of {seeds.length} seeds.</p>
      )}

      <h3>When does splitting pay?</h3>
      <p>
        <b>threshold-K</b> splits while more than K candidates remain, so a low K nearly always
        splits and a high K mostly hopes.
        {!varies(thresholds) &&
          ` On this list, every K from 1 to ${MOST_THRESHOLD} comes to the same.`}
      </p>
      {varies(thresholds) &&
        (["mean", "worst"] as const).map((figure) => (
          <Figure chart={thresholdChart(thresholds, figure)} />
        ))}
      <Live part="walk" title="Walk a strategy">
        Follow one strategy pattern by pattern, or type an answer to see how each of them plays it.
      </Live>
    </>
  );
}

export const strategiesSection: ReportSection = {
  id: "strategies",
  title: "Hope or split?",
  paths: () =>
    pathsFor(
      ["dilemma", "strategies", "distributions", "games", "seeds", "thresholds"],
      ["lengths-normal", "random-seeds", "threshold-mean", "threshold-worst"],
    ),
  async compute(report) {
    const { lexicon, strategies } = report;
    const simulations = await report.once(simulateRules);
    const dilemma = await findDilemma(report, simulations.runs);
    const runs = await report.once(allRuns);
    const worked = dilemma ? [...dilemma.hope.buckets, ...dilemma.split.buckets] : [];
    const pack = treePacker(lexicon);
    return {
      body: <Strategies report={{ ...report, ...simulations, runs, dilemma }} />,
      findings: [
        ...(lexicon.answers.length > 1 ? [splitFinding(report, runs)] : []),
        ...strategies.map((own) => ownFinding(report, runs, own)),
      ],
      tables: {
        dilemma: bucketsTable("The buckets of the worked position", worked),
        strategies: await report.once(strategiesTable),
        distributions: distributionsTable(runs),
        games: gamesTable(runs),
        seeds: seedsTable(simulations),
        thresholds: thresholdsTable(simulations),
      },
      page: {
        strategies: runs.flatMap(({ strategy: { id }, mode, tree, status }) =>
          pack(status === "best-found" ? `${id} (${STATUS_TEXT[status]})` : id, mode, tree),
        ),
      },
    };
  },
};
