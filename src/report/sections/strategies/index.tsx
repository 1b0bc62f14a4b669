import type { JSX } from "preact";
import { chanceOf } from "../../../game/chance.ts";
import type { Choice, Dilemma } from "../../../study/dilemma.ts";
import { chance, fixed, guesses, spelt } from "../../../text/prose.ts";
import { ownFinding, splitFinding } from "../../findings/strategies.ts";
import { Fold } from "../../parts/data-table.tsx";
import { Plot } from "../../parts/figure.tsx";
import { Live } from "../../parts/live.tsx";
import { lengthsChart, RunsTable } from "../../parts/runs.tsx";
import { Tiles } from "../../parts/tiles.tsx";
import type { Props, Report, View } from "../../report.ts";
import {
  distributionsTable,
  gamesTable,
  seedsTable,
  strategiesTable,
  thresholdsTable,
} from "../../run-tables.ts";
import { seedsChart, thresholdChart } from "./charts.ts";
import { tradeChart } from "./trade.ts";

type Uses = "simulations" | "dilemma" | "runs";

/** What a choice takes if the player keeps to it, and with the best play if that differs. */
function outlook({ show }: Report, { guess, kept, perfect }: Choice, way: string): string {
  const better =
    perfect && (perfect.total !== kept.total || perfect.worst !== kept.worst)
      ? ` With the best play after ${show(guess)}, you need ${fixed(perfect.mean!)} and ${perfect.worst}.`
      : "";
  return `If you play ${show(guess)} and keep ${way}, you need ${fixed(kept.mean)} guesses from here on average, and ${kept.worst} at worst.${better}`;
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
      does. {outlook(report, hope, "hoping")} {outlook(report, split, "splitting")}
    </p>
  );
}

function varies(rows: readonly { total: number; worst: number }[]): boolean {
  return rows.some(({ total, worst }) => total !== rows[0].total || worst !== rows[0].worst);
}

function Strategies({ report }: Props<Uses>): JSX.Element {
  const { dilemma, runs, options } = report;
  const { seeds, thresholds } = report.simulations;
  const finding = splitFinding(report);
  const loses = runs.some(({ mode, summary }) => mode === "normal" && summary?.failures);
  return (
    <>
      <p class="lead">
        You can <dfn>hope</dfn>, and guess a candidate. Or you can <dfn>split</dfn> the field, with
        whichever word tells you most. {finding.headline}.
      </p>
      {finding.detail && <p>{finding.text}</p>}
      {dilemma && <Gamble report={report} dilemma={dilemma} />}
      <Plot id="hope-or-split" />
      <Live part="position" title="Help with my game">
        Type each guess that you played, and tap its tiles to colour them. Hints come only when you
        ask.
      </Live>

      <h3>What other ways are there to play?</h3>
      <RunsTable report={report} mode="normal" />
      {loses && (
        <p class="note">
          A game of more than {guesses(options.maxGuesses)} is lost, but is played to its end and
          counted in full.
        </p>
      )}
      <Fold title="How long are each strategy's games?">
        <Plot id="lengths-normal" />
        {varies(seeds) && <Plot id="random-seeds" />}
      </Fold>
      {varies(thresholds) && (
        <Fold title="When should you stop splitting, and hope?">
          <Plot id="threshold-mean" />
          <Plot id="threshold-worst" />
        </Fold>
      )}
      <Live part="walk" title="Walk a strategy">
        Follow one strategy pattern by pattern, or type an answer to see how each of them plays it.
        A strategy takes no notice of which words are familiar, so of two that are as good it may
        not play the one named above.
      </Live>
    </>
  );
}

export const strategiesSection: View<Uses> = {
  id: "strategies",
  title: "Hope or split?",
  uses: ["simulations", "dilemma", "runs"],
  outputs: () => ({
    tables: {
      strategies: strategiesTable,
      distributions: distributionsTable,
      games: gamesTable,
      seeds: seedsTable,
      thresholds: thresholdsTable,
    },
    charts: {
      "hope-or-split": tradeChart,
      "lengths-normal": (report) => lengthsChart(report, "normal"),
      "random-seeds": seedsChart,
      "threshold-mean": (report) => thresholdChart(report, "mean"),
      "threshold-worst": (report) => thresholdChart(report, "worst"),
    },
  }),
  Body: Strategies,
  findings: (report) => [
    ...(report.lexicon.answers.length > 1 ? [splitFinding(report)] : []),
    ...report.strategies.map((strategy) => ownFinding(report, strategy)),
  ],
};
