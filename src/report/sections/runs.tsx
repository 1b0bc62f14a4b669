// How strategies are shown, in either mode.
import { max, range } from "d3-array";
import type { JSX } from "preact";
import type { ReportMode, Run } from "../../analysis/strategies.ts";
import type { Chart } from "../charts/chart.ts";
import { grid } from "../charts/forms.ts";
import { bestHeuristics } from "../findings.ts";
import { type Column, DataTable, figure, prose, text } from "../parts/data-table.tsx";
import type { Report } from "../report.ts";
import { agree, count, fixed, guesses, listOf, percent, show, STATUS_TEXT } from "../text.ts";
import { whole, wordList } from "../text.ts";

/** Longer games share the last column of the chart. */
const MOST_COLUMNS = 9;

function runsOf(report: Report, mode: ReportMode): Run[] {
  return report.runs.filter((run) => run.mode === mode);
}

export function RunsTable({ report, mode }: { report: Report; mode: ReportMode }): JSX.Element {
  const lost = (run: Run): string[] =>
    report.games
      .filter((game) => !game.solved && game.mode === mode && game.strategy === run.strategy)
      .map(({ answer }) => answer);
  const runs = runsOf(report, mode);
  const columns: Column<Run>[] = [
    text("Strategy", (run) => run.strategy + (run.status ? ` (${STATUS_TEXT[run.status]})` : "")),
    figure("Mean", ({ summary }) => (summary ? fixed(summary.mean, 3) : "–")),
    figure("Worst", ({ summary }) => summary?.worst ?? "–"),
    figure("Failures", ({ summary }) => (summary ? whole(summary.failures) : "–")),
    figure("Total", ({ summary }) => (summary ? whole(summary.total) : "–")),
  ];
  if (runs.some(({ summary }) => summary?.failures)) {
    columns.push(prose("Loses to", (run) => wordList(lost(run), 4)));
  }
  const caption = `Each strategy against every answer, from ${show(report.options.opener)} in ${mode} mode`;
  return <DataTable caption={caption} rows={runs} columns={columns} />;
}

export function lengthsChart(report: Report, mode: ReportMode): Chart {
  const runs = runsOf(report, mode).filter((run) => run.summary);
  const worst = max(runs, (run) => run.summary!.worst)!;
  const last = Math.min(worst, MOST_COLUMNS);
  const rows = runs.flatMap(({ strategy, lengths, summary }) =>
    range(1, last + 1).map((length) => {
      const open = length === last && worst > last;
      const games = lengths.slice(length, open ? undefined : length + 1).reduce((a, b) => a + b, 0);
      const bad = games > 0 && length > report.options.maxGuesses;
      return {
        x: open ? `${length}+` : String(length),
        y: strategy,
        share: bad ? Math.max(0.25, games / summary!.games) : games / summary!.games,
        text: games > 0 ? String(games) : "",
        bad,
        tip: `${strategy}: ${count(games, "game")} (${percent(games / summary!.games)}) in ${guesses(length)}${open ? " or more" : ""}`,
      };
    }),
  );
  const best = bestHeuristics(report, mode);
  const names = listOf(best.map((run) => run.strategy));
  return grid(
    `lengths-${mode}`,
    `Games by length in ${mode} mode. Of the rules of thumb, ${names} ${agree(best, "has", "share")} the lowest mean, ${fixed(best[0].summary!.mean, 3)}.`,
    rows,
    { x: "guesses", y: null },
  );
}
