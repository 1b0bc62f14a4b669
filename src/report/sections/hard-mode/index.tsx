import { extent } from "d3-array";
import type { JSX } from "preact";
import { leadOf } from "../../../engine/search/valued.ts";
import { chanceOf, meanOf } from "../../../game/chance.ts";
import { HEURISTICS, SPLITTER } from "../../../strategy/heuristics.ts";
import type { Summary } from "../../../strategy/lengths.ts";
import { amount, count, fixed, guesses, signed, spelt, whole } from "../../../text/numbers.ts";
import type { Chart } from "../../charts/chart.ts";
import { dots } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import { REPORT_MODES } from "../../modes.ts";
import { DataTable, figure, prose, text } from "../../parts/data-table.tsx";
import { Figure } from "../../parts/figure.tsx";
import { Board, cluesOf } from "../../parts/tiles.tsx";
import { pathsFor } from "../../paths.ts";
import type { Props, Report, ReportSection } from "../../report.ts";
import type { Finding } from "../../section.ts";
import { table } from "../../table.ts";
import { bestTryFinding } from "../perfect/fairness.ts";
import { besideSentence } from "../perfect/findings.ts";
import { type Perfect, searchPerfect } from "../perfect/search.ts";
import { lengthsChart, RunsTable } from "../strategies/comparison.tsx";
import { findRun, lossChance, type Run } from "../strategies/run.ts";
import { allRuns } from "../strategies/all-runs.ts";
import { strategiesTable } from "../strategies/tables.ts";
import { type FamilyRow, findTraps, type HardAnswerRow, RATERS, type Traps } from "./traps.ts";

const MOST_ROWS = 8;
/** Those that may guess a word that can't be the answer, and so can feel the rule. */
const SPLITTING = HEURISTICS.filter(({ onlyCandidates }) => !onlyCandidates);

interface WithTraps extends Report {
  readonly runs: readonly Run[];
  readonly traps: Traps;
}

/** Where the user has strategies too, prose that leaves them out must say so. */
function builtIn({ strategies }: Report): string {
  return strategies.length > 0 ? "built-in " : "";
}

function raters(report: Report): string {
  return `the ${spelt(RATERS.length)} ${builtIn(report)}rules that use no chance`;
}

function splitterIn(runs: readonly Run[]): Summary[] {
  return REPORT_MODES.map((mode) => findRun(runs, SPLITTER, mode).summary!);
}

function priceChart(report: WithTraps): Chart {
  const { runs } = report;
  const prices = SPLITTING.map(
    (rule) =>
      findRun(runs, rule, "hard").summary!.mean - findRun(runs, rule, "normal").summary!.mean,
  );
  const [low, high] = (extent(prices) as [number, number]).map((price) => signed(price, 3));
  const rows = runs.flatMap(({ strategy, mode, summary }) =>
    summary
      ? {
          label: strategy.id,
          value: summary.mean,
          series: mode,
          tip: `${strategy.id}, ${mode} mode: ${fixed(summary.mean, 3)} guesses`,
        }
      : [],
  );
  return dots(
    "hard-mode",
    `Hard mode changes the mean of the ${builtIn(report)}rules that split by ${low === high ? low : `${low} to ${high}`} guesses. Those that only guess candidates obey it already.`,
    rows,
    "mean guesses",
    { normal: COLOURS.green, hard: COLOURS.amber },
  );
}

function TrapsView({ report }: Props<WithTraps>): JSX.Element {
  const { traps, lexicon, show, wordList } = report;
  const { families, trapped } = traps;
  const [first] = families;
  return (
    <>
      <h3>The traps</h3>
      {first ? (
        <>
          <p>
            When answers differ in one place alone, and the other places are green, hard mode can
            test only one letter a turn. The list has{" "}
            {count(families.length, "such family", "such families")} of three or more. In{" "}
            {show(first.family)}, which has {first.size}, the longest hard-mode game takes{" "}
            {guesses(first.worstHard)}.
          </p>
          <DataTable<FamilyRow>
            caption={`Look-alike families, over the games of ${raters(report)}`}
            rows={families.slice(0, MOST_ROWS)}
            columns={[
              text("Family", (row) => show(row.family)),
              figure("Normal", (row) => fixed(row.meanNormal)),
              figure("Hard", (row) => fixed(row.meanHard)),
              figure("Worst, hard", (row) => row.worstHard),
              figure("Failures", (row) => whole(row.failuresHard)),
              prose("Words", (row) => wordList(row.words, 12)),
            ]}
          />
        </>
      ) : (
        <p>
          No three answers differ in one place alone, so this list has no family of look-alikes.
        </p>
      )}
      {trapped ? (
        <>
          <p>
            Here is the {trapped.hard.strategy} strategy against {show(trapped.hard.answer)}, bound
            by the rule and free of it.
          </p>
          <div class="boards">
            {[trapped.hard, trapped.normal].map((game) => (
              <Board
                clues={cluesOf(lexicon, game.path)}
                caption={`${game.mode === "hard" ? "Hard" : "Normal"} mode: ${guesses(game.guesses)}${game.solved ? "" : ", a failure"}`}
              />
            ))}
          </div>
        </>
      ) : (
        <p>
          No {builtIn(report)}rule of thumb takes longer on any answer in hard mode, so there is no
          trapped game to show.
        </p>
      )}
    </>
  );
}

function HardMode({ report }: Props<WithTraps>): JSX.Element {
  const { runs, lexicon, show } = report;
  const [normal, hard] = splitterIn(runs);
  const same = hard.total === normal.total && hard.worst === normal.worst;
  return (
    <>
      <p class="lead">
        {same
          ? `Nothing, for the splitter strategy: it averages ${fixed(hard.mean, 3)} guesses in both modes.`
          : `It takes the splitter strategy from ${fixed(normal.mean, 3)} guesses to ${fixed(hard.mean, 3)} on average. Its longest game is ${guesses(hard.worst)}, against ${normal.worst} in normal mode, and it loses ${hard.failures + normal.failures > 0 ? `${count(hard.failures, "game")}${lossChance(hard)}, against ${whole(normal.failures)}${lossChance(normal)}` : "no game in either"}.`}
      </p>
      <p>
        In <dfn>hard mode</dfn>, greens must stay put and yellows must be used again. That bans many
        of the words that would split the field.
      </p>
      {new Set(runs.map(({ summary }) => summary?.total)).size > 1 && (
        <Figure chart={priceChart(report)} />
      )}
      <RunsTable report={report} runs={runs} mode="hard" />
      <Figure chart={lengthsChart({ report, runs, mode: "hard" })} />
      <TrapsView report={report} />
      <DataTable<HardAnswerRow>
        caption={`The hardest answers, by mean guesses over ${raters(report)}`}
        rows={report.traps.answers.slice(0, MOST_ROWS)}
        columns={[
          text("Answer", (row) => show(row.answer)),
          ...(lexicon.weights
            ? [
                figure<HardAnswerRow>(
                  "Chance",
                  (row) => `1 in ${whole(1 / chanceOf(lexicon, [row.answer], lexicon.answers))}`,
                ),
              ]
            : []),
          figure("Normal", (row) => fixed(row.meanNormal, 1)),
          figure("Hard", (row) => fixed(row.meanHard, 1)),
          figure("Worst, hard", (row) => row.worstHard),
          figure("Failures", (row) => row.failuresHard),
        ]}
      />
    </>
  );
}

/** What to open with in hard mode, where perfect play is not proved. */
function openerSentence(report: Report, perfect: Perfect): string {
  const { best, status } = perfect.hard;
  if (best)
    return ` The best hard-mode opener${status === "proved" ? "" : " found"}, ${report.show(best.guess)}, always wins.`;
  const none = status === "impossible" ? "No opener" : "No opener was found that";
  return ` ${none} always wins in hard mode. ${bestTryFinding(report, perfect, "hard").text}`;
}

function hardFinding(report: WithTraps, perfect: Perfect | null): Finding {
  const { runs, lexicon, traps, show } = report;
  const [normal, hard] = splitterIn(runs);
  const exact = perfect?.normal.status === "proved" && perfect.hard.status === "proved";
  const price = exact
    ? meanOf(lexicon, perfect.hard.best!.total! - perfect.normal.best!.total!, lexicon.answers)
    : hard.mean - normal.mean;
  const headline =
    price === 0
      ? "Hard mode costs nothing on average"
      : `Hard mode ${price > 0 ? "costs" : "saves"} ${amount(Math.abs(price))} guesses a game`;
  const basis = exact
    ? `That is with perfect play, which in hard mode opens with ${show(leadOf(perfect.hard)!.lead.guess)}.${besideSentence(report, perfect.hard)}`
    : "That is for the splitter strategy.";
  const [family] = traps.families;
  const trap =
    family?.failuresHard > 0 && family.meanHard > family.meanNormal
      ? ` The danger is look-alikes, such as the ${family.size} answers that fit ${show(family.family)}.`
      : "";
  return {
    headline,
    text: `${basis} ${exact ? "The splitter strategy's" : "Its"} longest game is ${guesses(hard.worst)} in hard mode and ${normal.worst} in normal mode.${trap}${perfect && !exact ? openerSentence(report, perfect) : ""}`,
  };
}

const HARDNESS = ["meanNormal", "meanHard", "worstHard", "failuresHard"] as const;

export const hardModeSection: ReportSection = {
  id: "hard-mode",
  title: "What does hard mode cost?",
  paths: () => pathsFor(["families", "hardest-answers"], ["hard-mode", "lengths-hard"]),
  async compute(report) {
    const runs = await report.once(allRuns);
    const perfect = await report.once(searchPerfect);
    const traps = findTraps(report.lexicon, runs);
    const withTraps = { ...report, runs, traps };
    return {
      body: <HardMode report={withTraps} />,
      findings: report.lexicon.answers.length > 1 ? [hardFinding(withTraps, perfect)] : [],
      tables: {
        strategies: await report.once(strategiesTable),
        families: table("Answers that differ in one place", traps.families, [
          "family",
          "size",
          ...HARDNESS,
          "words",
        ]),
        "hardest-answers": table("Every answer, hardest first", traps.answers, [
          "answer",
          ...HARDNESS,
        ]),
      },
    };
  },
};
