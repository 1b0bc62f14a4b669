import { extent } from "d3-array";
import type { JSX } from "preact";
import { findRun } from "../../analysis/strategies.ts";
import type { FamilyRow, HardAnswerRow } from "../../analysis/traps.ts";
import { HEURISTICS } from "../../strategy/heuristics.ts";
import type { Chart } from "../charts/chart.ts";
import { dots } from "../charts/forms.ts";
import { COLOURS } from "../charts/theme.ts";
import { DataTable, figure, prose, text } from "../parts/data-table.tsx";
import { Downloads, Figure } from "../parts/slots.tsx";
import { Board, cluesOf } from "../parts/tiles.tsx";
import type { Report } from "../report.ts";
import { count, fixed, guesses, show, signed, whole, wordList } from "../text.ts";
import { lengthsChart, RunsTable } from "./runs.tsx";
import type { Props } from "./section.ts";

const MOST_ROWS = 8;
/** Those that may guess a word that can't be the answer, and so can feel the rule. */
const SPLITTING = HEURISTICS.filter((id) => id !== "random" && id !== "hopeful");

function priceChart({ runs }: Report): Chart {
  const prices = SPLITTING.map(
    (id) => findRun(runs, id, "hard").summary!.mean - findRun(runs, id, "normal").summary!.mean,
  );
  const [low, high] = (extent(prices) as [number, number]).map((price) => signed(price, 3));
  const rows = runs.flatMap(({ strategy, mode, summary }) =>
    summary
      ? {
          label: strategy,
          value: summary.mean,
          series: mode,
          tip: `${strategy}, ${mode} mode: ${fixed(summary.mean, 3)} guesses`,
        }
      : [],
  );
  return dots(
    "hard-mode",
    `Hard mode changes the mean of the rules that split by ${low === high ? low : `${low} to ${high}`} guesses. Those that only guess candidates obey it already.`,
    rows,
    "mean guesses",
    { normal: COLOURS.green, hard: COLOURS.amber },
  );
}

function Traps({ report: { traps, lexicon } }: Props): JSX.Element {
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
            caption="Look-alike families, over the games of the five rules that use no chance"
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
          No rule of thumb takes longer on any answer in hard mode, so there is no trapped game to
          show.
        </p>
      )}
    </>
  );
}

export function HardMode({ report }: Props): JSX.Element {
  const [normal, hard] = (["normal", "hard"] as const).map(
    (mode) => findRun(report.runs, "splitter", mode).summary!,
  );
  const same = hard.total === normal.total && hard.worst === normal.worst;
  return (
    <>
      <p class="lead">
        {same
          ? `Nothing, for the splitter strategy: it averages ${fixed(hard.mean, 3)} guesses in both modes.`
          : `It takes the splitter strategy from ${fixed(normal.mean, 3)} guesses to ${fixed(hard.mean, 3)} on average. Its longest game is ${guesses(hard.worst)}, against ${normal.worst} in normal mode, and it loses ${hard.failures + normal.failures > 0 ? `${count(hard.failures, "game")}, against ${whole(normal.failures)}` : "no game in either"}.`}
      </p>
      <p>
        In <dfn>hard mode</dfn>, greens must stay put and yellows must be used again. That bans many
        of the words that would split the field.
      </p>
      {new Set(report.runs.map(({ summary }) => summary?.total)).size > 1 && (
        <Figure chart={priceChart(report)} />
      )}
      <RunsTable report={report} mode="hard" />
      <Figure chart={lengthsChart(report, "hard")} />
      <Traps report={report} />
      <DataTable<HardAnswerRow>
        caption="The hardest answers, by mean guesses over the five rules that use no chance"
        rows={report.traps.answers.slice(0, MOST_ROWS)}
        columns={[
          text("Answer", (row) => show(row.answer)),
          figure("Normal", (row) => fixed(row.meanNormal, 1)),
          figure("Hard", (row) => fixed(row.meanHard, 1)),
          figure("Worst, hard", (row) => row.worstHard),
          figure("Failures", (row) => row.failuresHard),
        ]}
      />
      <Downloads tables={["strategies", "families", "hardest-answers"]} />
    </>
  );
}
