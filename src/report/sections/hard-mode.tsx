import { extent } from "d3-array";
import type { JSX } from "preact";
import { HEURISTICS } from "../../strategy/heuristics.ts";
import { OPTIMAL } from "../../strategy/strategy.ts";
import type { Summary } from "../../strategy/tree.ts";
import { findRun } from "../../study/runs.ts";
import { type FamilyRow, HARDNESS, RATERS } from "../../study/traps.ts";
import { chance, count, fixed, guesses, signed, spelt, whole } from "../../text/prose.ts";
import type { Chart } from "../charts/chart.ts";
import { dots } from "../charts/kinds.ts";
import { COLOURS } from "../charts/theme.ts";
import {
  hardFinding,
  type HardModeParts,
  priceOf,
  priceText,
  riskText,
  splitterIn,
} from "../findings/hard-mode.ts";
import { cuedRows } from "../findings/which-word.ts";
import { DataTable, figure, Fold, prose, text } from "../parts/data-table.tsx";
import { Plot } from "../parts/figure.tsx";
import { PocketCard } from "../parts/pocket-card.tsx";
import { lengthsChart, RunsTable } from "../parts/runs.tsx";
import { Board, cluesOf } from "../parts/tiles.tsx";
import type { Props, Report, View } from "../report.ts";
import { strategiesTable } from "../run-tables.ts";
import { nameOf, NAMES } from "../strategy-names.ts";
import { table } from "../table.ts";
import { lengthText } from "../wording.ts";

const MAX_ROWS = 8;
/** Those that may guess a word that can't be the answer, and so can feel the rule. */
const SPLITTING = HEURISTICS.filter(({ onlyCandidates }) => !onlyCandidates);

/** Where the user has strategies too, prose that leaves them out must say so. */
function builtIn({ strategies }: Report): string {
  return strategies.length > 0 ? "built-in " : "";
}

function priceChart(report: Report<"runs">): Chart {
  const { runs } = report;
  const prices = SPLITTING.map(
    (rule) =>
      findRun(runs, rule, "hard").summary!.mean - findRun(runs, rule, "normal").summary!.mean,
  );
  const [low, high] = (extent(prices) as [number, number]).map((price) => signed(100 * price, 1));
  const rows = runs.flatMap((run) => {
    const { strategy, mode, summary } = run;
    // One row for both modes, though only one of them may be proved.
    const isUnproved = runs.some(
      (each) => each.strategy === strategy && each.status === "best-found",
    );
    const label = nameOf({ strategy, status: isUnproved ? "best-found" : null });
    if (!summary) return [];
    const tip = `${nameOf(run)}, in ${mode} mode: ${fixed(summary.mean, 3)} guesses a game`;
    return { label, value: summary.mean, series: mode, tip };
  });
  return dots(rows, {
    claim: `For the ${builtIn(report)}rules that split, hard mode makes a difference of ${low === high ? low : `${low} to ${high}`} guesses in 100 games. Those that only guess candidates obey it already.`,
    x: "guesses a game",
    y: "strategy",
    colours: { normal: COLOURS.green, hard: COLOURS.amber },
  });
}

function Trapped({ report }: Props<HardModeParts>): JSX.Element {
  const { traps, lexicon, options, show } = report;
  const { families, trapped } = traps;
  const [first] = families;
  return (
    <>
      <p>
        The trap is look-alikes. Once the letters that they share are green, you may be left to try
        them one by one.{" "}
        {trapped
          ? `Here is “${NAMES.get(trapped.hard.strategy)}” looking for ${show(trapped.hard.answer)}, with the rule and without it.`
          : `But on this list, no ${builtIn(report)}rule of thumb takes longer on any answer.`}
      </p>
      {trapped && (
        <div class="boards large">
          {[trapped.hard, trapped.normal].map((game) => (
            <Board
              clues={cluesOf(lexicon, game.path)}
              caption={`${game.mode === "hard" ? "Hard" : "Normal"} mode: ${lengthText(game.guesses, options.maxGuesses)}`}
            />
          ))}
        </div>
      )}
      {first && (
        <p>
          The list has {count(families.length, "family", "families")} of three or more answers that
          differ in one place. In {show(first.family)}, which has {first.size}, the longest
          hard-mode game of any {builtIn(report)}rule that leaves nothing to chance takes{" "}
          {guesses(first.worstHard)}.
        </p>
      )}
    </>
  );
}

function Families({ report }: Props<HardModeParts>): JSX.Element | null {
  const { traps, lexicon, show, wordList } = report;
  if (traps.families.length === 0) return null;
  return (
    <Fold title="Which look-alikes cost most?">
      <p class="note">
        Each answer is played {spelt(RATERS.length)} times in each mode: once by each{" "}
        {builtIn(report)}rule of thumb that leaves nothing to chance. The figures are over all those
        games, and the first two are guesses a game{lexicon.weights && ", by the answers' chances"}.
      </p>
      <DataTable<FamilyRow>
        caption="The hardest families of look-alikes"
        rows={traps.families.slice(0, MAX_ROWS)}
        columns={[
          text("Family", (row) => show(row.family)),
          figure("Normal mode", (row) => fixed(row.meanNormal, 1)),
          figure("Hard mode", (row) => fixed(row.meanHard, 1)),
          figure("Longest, hard", (row) => row.worstHard),
          figure(
            "Games lost, hard",
            (row) => `${whole(row.failuresHard)} of ${whole(RATERS.length * row.size)}`,
          ),
          prose("Words", (row) => wordList(row.words, 12)),
        ]}
      />
    </Fold>
  );
}

type Uses = HardModeParts | "plans";

function HardPlan({ report }: Props<Uses>): JSX.Element | null {
  const plan = report.plans?.hard;
  if (!plan || plan.id === "nothing") return null;
  return (
    <>
      <p>
        A word that fits every clue is always legal, so the rule costs nothing if those are all that
        you guess.{" "}
        {plan.rule
          ? "A second word that you have learnt is legal only if it keeps the colours so far, so this card ties each to one pattern."
          : "No second word that hard mode allows was found to be worth learning."}
      </p>
      <PocketCard report={report} plan={plan} mode="hard" />
    </>
  );
}

/** Where perfect play has no row, as no win is certain. */
function chanceNote({ ratings, runs, options, show }: Report<Uses>): string | null {
  const rating = ratings.find(({ guess }) => guess === options.opener)?.hard;
  if (!rating || findRun(runs, OPTIMAL, "hard").summary) return null;
  return `Played to win, ${show(options.opener)} ${riskText(rating)}.`;
}

function HardMode({ report }: Props<Uses>): JSX.Element {
  const { runs } = report;
  const [normal, hard] = splitterIn(runs);
  const { price, exact } = priceOf(report);
  const note = chanceNote(report);
  const lost = ({ failures, winChance }: Summary): string =>
    report.lexicon.weights ? `${chance(1 - winChance)} of games` : count(failures, "game");
  return (
    <>
      <p class="lead">
        In <dfn>hard mode</dfn>, greens must stay put and yellows must be used again, which bans
        many words that would split the field. {exact ? "With perfect play" : "If you always split"}
        , that {priceText(price)}.
        {hard.failures > normal.failures &&
          ` ${exact ? "Always splitting then loses" : "You then lose"} ${lost(hard)}, against ${normal.failures > 0 ? lost(normal) : "none"} in normal mode.`}
      </p>
      <Trapped report={report} />
      <HardPlan report={report} />
      <Families report={report} />
      <Fold title="How does each strategy cope?">
        {new Set(runs.map(({ summary }) => summary?.total)).size > 1 && <Plot id="hard-mode" />}
        <RunsTable report={report} mode="hard" />
        {note && <p class="note">{note}</p>}
        <Plot id="lengths-hard" />
      </Fold>
    </>
  );
}

export const hardModeSection: View<Uses> = {
  id: "hard-mode",
  title: "What does hard mode cost?",
  uses: ["runs", "traps", "perfect", "plans", "ratings"],
  outputs: () => ({
    tables: {
      strategies: strategiesTable,
      "hard-pocket-rule": ({ plans }) => {
        const rule = plans?.hard.rule;
        const rows = rule ? cuedRows(rule).map((row) => ({ ...row, opener: rule.opener })) : [];
        return table("The second words for hard mode", rows, ["opener", "pattern", "guess"]);
      },
      families: ({ traps }) =>
        table("Answers that differ in one place", traps.families, [
          "family",
          "size",
          ...HARDNESS,
          "words",
        ]),
    },
    charts: {
      "hard-mode": priceChart,
      "lengths-hard": (report) => lengthsChart(report, "hard"),
    },
  }),
  Body: HardMode,
  findings: (report) => (report.lexicon.answers.length > 1 ? [hardFinding(report)] : []),
};
