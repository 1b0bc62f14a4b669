// How strategies are shown, in either mode.
import { max, range } from "d3-array";
import type { JSX } from "preact";
import { STATUS_TEXT } from "../../../engine/search/valued.ts";
import { likeliestFirst } from "../../../game/chance.ts";
import { addGames, chanceOfLength } from "../../../strategy/lengths.ts";
import { agree } from "../../../text/lists.ts";
import { chance, count, fixed, guesses, whole } from "../../../text/numbers.ts";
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
  const lost = (run: Run): readonly string[] =>
    likeliestFirst(
      report.lexicon,
      run.games.filter((game) => !game.solved).map(({ answer }) => answer),
    );
  const runs = all.filter((run) => run.mode === mode);
  const columns: Column<Run>[] = [
    text(
      "Strategy",
      (run) => run.strategy.id + (run.status ? ` (${STATUS_TEXT[run.status]})` : ""),
    ),
    figure("Mean", ({ summary }) => (summary ? fixed(summary.mean, 3) : "–")),
    figure("Worst", ({ summary }) => summary?.worst ?? "–"),
    figure("Failures", ({ summary }) => (summary ? whole(summary.failures) : "–")),
    report.lexicon.weights
      ? figure("Chance to lose", ({ summary }) => (summary ? chance(1 - summary.winChance) : "–"))
      : figure("Total", ({ summary }) => (summary ? whole(summary.total) : "–")),
  ];
  if (runs.some(({ summary }) => summary?.failures)) {
    columns.push(prose("Loses to", (run) => wordList(lost(run), 4)));
  }
  const caption = `Each strategy against every answer, from ${show(report.options.opener)} in ${mode} mode`;
  return <DataTable caption={caption} rows={runs} columns={columns} />;
}

/** Short enough for a cell on a phone. */
function perCent(share: number): string {
  return share < 0.005 ? "<1" : whole(100 * share);
}

export function lengthsChart({ report, runs: all, mode }: Compared): Chart {
  const runs = all.filter((run) => run.mode === mode && run.summary);
  const { weights } = report.lexicon;
  const worst = max(runs, (run) => run.summary!.worst)!;
  const last = Math.min(worst, MOST_COLUMNS);
  const rows = runs.flatMap(({ strategy: { id }, lengths }) =>
    range(1, last + 1).map((length) => {
      const open = length === last && worst > last;
      const most = open ? worst : length;
      const { games } = addGames(lengths.slice(length, most + 1));
      const share = chanceOfLength(lengths, length, most);
      const bad = games > 0 && length > report.options.maxGuesses;
      return {
        x: open ? `${length}+` : String(length),
        y: id,
        share: bad ? Math.max(0.25, share) : share,
        text: games === 0 ? "" : weights ? perCent(share) : String(games),
        bad,
        tip: `${id}: ${count(games, "game")} (${chance(share)}) in ${guesses(length)}${open ? " or more" : ""}`,
      };
    }),
  );
  const best = bestRules(runs, mode);
  const names = namesOf(best);
  return grid(
    `lengths-${mode}`,
    `${weights ? "The chance of each length, in per cent," : "Games by length"} in ${mode} mode. Of the rules of thumb, ${names} ${agree(best, "has", "share")} the lowest mean, ${fixed(best[0].summary!.mean, 3)}.`,
    rows,
    { x: "guesses", y: null },
  );
}
