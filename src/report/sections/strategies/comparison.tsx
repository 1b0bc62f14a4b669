// How strategies are shown, in either mode.
import { max, range } from "d3-array";
import type { JSX } from "preact";
import { STATUS_TEXT } from "../../../engine/search/valued.ts";
import { chanceOf } from "../../../game/chance.ts";
import { agree } from "../../../text/lists.ts";
import { count, fixed, guesses, percent, whole } from "../../../text/numbers.ts";
import type { Chart } from "../../charts/chart.ts";
import { grid } from "../../charts/kinds.ts";
import type { ReportMode } from "../../modes.ts";
import { type Column, DataTable, figure, prose, text } from "../../parts/data-table.tsx";
import type { Report } from "../../report.ts";
import { bestRules, namesOf, type Run } from "./run.ts";

/** Longer games share the last column of the chart. */
const MOST_COLUMNS = 9;

interface Compared {
  readonly report: Report;
  readonly runs: readonly Run[];
  readonly mode: ReportMode;
}

export function RunsTable({ report, runs: all, mode }: Compared): JSX.Element {
  const { show, wordList } = report;
  const lost = (run: Run): string[] =>
    run.games.filter((game) => !game.solved).map(({ answer }) => answer);
  const runs = all.filter((run) => run.mode === mode);
  const columns: Column<Run>[] = [
    text(
      "Strategy",
      (run) => run.strategy.id + (run.status ? ` (${STATUS_TEXT[run.status]})` : ""),
    ),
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

export function lengthsChart({ report, runs: all, mode }: Compared): Chart {
  const runs = all.filter((run) => run.mode === mode && run.summary);
  const worst = max(runs, (run) => run.summary!.worst)!;
  const last = Math.min(worst, MOST_COLUMNS);
  const rows = runs.flatMap(({ strategy: { id }, lengths }) =>
    range(1, last + 1).map((length) => {
      const open = length === last && worst > last;
      const games = lengths.slice(length, open ? undefined : length + 1).reduce((a, b) => a + b, 0);
      const share = chanceOf(games, report.lexicon.answers);
      const bad = games > 0 && length > report.options.maxGuesses;
      return {
        x: open ? `${length}+` : String(length),
        y: id,
        share: bad ? Math.max(0.25, share) : share,
        text: games > 0 ? String(games) : "",
        bad,
        tip: `${id}: ${count(games, "game")} (${percent(share)}) in ${guesses(length)}${open ? " or more" : ""}`,
      };
    }),
  );
  const best = bestRules(runs, mode);
  const names = namesOf(best);
  return grid(
    `lengths-${mode}`,
    `Games by length in ${mode} mode. Of the rules of thumb, ${names} ${agree(best, "has", "share")} the lowest mean, ${fixed(best[0].summary!.mean, 3)}.`,
    rows,
    { x: "guesses", y: null },
  );
}
