import type { JSX } from "preact";
import { chanceOf } from "../../../game/chance.ts";
import { HOPEFUL, SPLITTER } from "../../../strategy/heuristics.ts";
import { chance, fixed, guesses, inGames, spelt } from "../../../text/numbers.ts";
import { type PackedStrategy, treePacker } from "../../page-data.ts";
import { Fold } from "../../parts/data-table.tsx";
import { Figure } from "../../parts/figure.tsx";
import { Live } from "../../parts/live.tsx";
import { Tiles } from "../../parts/tiles.tsx";
import { pathsFor } from "../../paths.ts";
import type { Props, Report, ReportSection } from "../../report.ts";
import { type Dilemma, findDilemma } from "../bits/dilemma.ts";
import { allRuns } from "./all-runs.ts";
import { seedsChart, thresholdChart } from "./charts.ts";
import { lengthsChart, RunsTable } from "./comparison.tsx";
import { ownFinding, splitFinding, splitTakeaways } from "./findings.ts";
import { nameOf } from "./names.ts";
import { findRun, type Run } from "./run.ts";
import { simulateRules, type Simulations } from "./simulations.ts";
import { distributionsTable, gamesTable, seedsTable, strategiesTable } from "./tables.ts";
import { thresholdsTable } from "./tables.ts";
import { TRADE_CHART, tradeChart } from "./trade.ts";

interface Simulated extends Report, Simulations {
  readonly dilemma: Dilemma | null;
}

function Gamble({ report, dilemma }: Props & { dilemma: Dilemma }): JSX.Element {
  const { clue, candidates, hope, split } = dilemma;
  const { lexicon, show } = report;
  const atOnce = lexicon.weights
    ? `${chance(chanceOf(lexicon, [hope.guess], candidates))} of the time`
    : `one time in ${spelt(candidates.length)}`;
  return (
    <p>
      Go back to the {spelt(candidates.length)} words left by <Tiles {...clue} />.{" "}
      {show(hope.guess)} hopes, and wins at once {atOnce}. {show(split.guess)} splits, and never
      does.{" "}
      {hope.total === split.total
        ? `From here, both take ${fixed(hope.mean, 1)} guesses on average.`
        : `From here, ${show(hope.guess)} takes ${fixed(hope.mean)} guesses on average, and ${show(split.guess)} ${fixed(split.mean)}.`}{" "}
      At worst, {show(hope.guess)} needs {hope.worst} and {show(split.guess)} {split.worst}.
    </p>
  );
}

function verdictOf(runs: readonly Run[]): string {
  const [hope, split] = [HOPEFUL, SPLITTER].map((each) => findRun(runs, each, "normal").summary!);
  if (hope.total === split.total) return "On this list they come out level, on average.";
  const [quicker, slower] = split.total < hope.total ? [split, hope] : [hope, split];
  const risk = quicker.winChance < slower.winChance ? ", but it loses more games" : "";
  return `Over the whole list, ${quicker === split ? "splitting" : "hoping"} comes out ahead by ${inGames(hope.mean - split.mean)}${risk}.`;
}

function varies(rows: readonly { total: number; worst: number }[]): boolean {
  return rows.some(({ total, worst }) => total !== rows[0].total || worst !== rows[0].worst);
}

function Strategies({ report }: Props<Simulated>): JSX.Element {
  const { dilemma, runs, seeds, thresholds, options } = report;
  const trade = tradeChart(report, runs);
  const loses = runs.some(({ mode, summary }) => mode === "normal" && summary?.failures);
  return (
    <>
      <p class="lead">
        You can <dfn>hope</dfn>, and guess a candidate. Or you can <dfn>split</dfn> the field, with
        whichever word tells you most. {verdictOf(runs)}
      </p>
      {dilemma && <Gamble report={report} dilemma={dilemma} />}
      {trade && <Figure chart={trade} />}
      <Live part="position" title="Help with my game">
        Add each guess that you played, and press its tiles until they have the colours that you
        saw. Back undoes a guess.
      </Live>

      <h3>What other ways are there to play?</h3>
      <RunsTable report={report} runs={runs} mode="normal" />
      {loses && (
        <p class="note">
          A game of more than {guesses(options.maxGuesses)} is lost, but is played to its end and
          counted in full.
        </p>
      )}
      <Fold title="How long are each strategy's games?">
        <Figure chart={lengthsChart({ report, runs, mode: "normal" })} />
        {varies(seeds) && <Figure chart={seedsChart(seeds)} />}
      </Fold>
      {varies(thresholds) && (
        <Fold title="When should you stop splitting, and hope?">
          <Figure chart={thresholdChart(thresholds, "mean")} />
          <Figure chart={thresholdChart(thresholds, "worst")} />
        </Fold>
      )}
      <Live part="walk" title="Walk a strategy">
        Follow one strategy pattern by pattern, or type an answer to see how each of them plays it.
      </Live>
    </>
  );
}

function forTheWalk({ lexicon, options, show }: Report, runs: readonly Run[]): PackedStrategy[] {
  const pack = treePacker(lexicon);
  return runs.map((run) => {
    const { strategy, mode, tree, status } = run;
    const none = status === "impossible" ? "There is no strategy" : "No strategy was found";
    return {
      id: strategy.id,
      name: nameOf(run),
      mode,
      guesses: pack(tree),
      whyNone: tree
        ? undefined
        : `${none} that opens with ${show(options.opener)} and always wins in ${mode} mode.`,
    };
  });
}

export const strategiesSection: ReportSection = {
  id: "strategies",
  title: "Hope or split?",
  paths: () =>
    pathsFor(
      ["strategies", "distributions", "games", "seeds", "thresholds"],
      [TRADE_CHART, "lengths-normal", "random-seeds", "threshold-mean", "threshold-worst"],
    ),
  async compute(report) {
    const simulations = await report.once(simulateRules);
    const dilemma = await report.once(findDilemma);
    const runs = await report.once(allRuns);
    const own = report.strategies.map((strategy) => ownFinding(report, runs, strategy));
    return {
      body: <Strategies report={{ ...report, ...simulations, runs, dilemma }} />,
      findings: [
        ...(report.lexicon.answers.length > 1 ? [splitFinding(report, runs)] : []),
        ...own,
      ],
      takeaways: [...splitTakeaways(runs), ...own],
      tables: {
        strategies: await report.once(strategiesTable),
        distributions: distributionsTable(runs),
        games: gamesTable(runs),
        seeds: seedsTable(simulations),
        thresholds: thresholdsTable(simulations),
      },
      page: { strategies: forTheWalk(report, runs) },
    };
  },
};
