// How strategies are shown, in either mode.
import { max, range } from "d3-array";
import type { JSX } from "preact";
import { likeliestFirst } from "../../game/chance.ts";
import { addGames, chanceOfLength } from "../../strategy/tree.ts";
import { bestRules, type Run } from "../../study/runs.ts";
import type { ReportMode } from "../../study/settings.ts";
import { agree, chance, count, fixed, guesses, whole } from "../../text/prose.ts";
import type { Chart } from "../charts/chart.ts";
import { grid } from "../charts/kinds.ts";
import type { Props, Report } from "../report.ts";
import { descriptionOf, nameOf, namesOf } from "../strategy-names.ts";
import { type Column, DataTable, figure, prose } from "./data-table.tsx";

/** Longer games share the last column of the chart. */
const MAX_COLUMNS = 8;

export function RunsTable({ report, mode }: Props<"runs"> & { mode: ReportMode }): JSX.Element {
  const { show, wordList } = report;
  const lost = (run: Run): readonly string[] =>
    likeliestFirst(
      report.lexicon,
      run.games.filter((game) => !game.solved).map(({ answer }) => answer),
    );
  const runs = report.runs.filter((run) => run.mode === mode);
  const columns: Column<Run>[] = [
    prose("Strategy", (run) => (
      <>
        <b>{nameOf(run)}</b>
        {!run.summary && (run.status === "impossible" ? " (no certain win)" : " (out of time)")}
        {mode === "normal" && <small class="beside wraps">{descriptionOf(run)}</small>}
        {Boolean(run.summary?.failures) && (
          <small class="beside wraps">loses to {wordList(lost(run), 2)}</small>
        )}
      </>
    )),
    figure("Guesses a game", ({ summary }) => (summary ? fixed(summary.mean, 3) : "–")),
    figure("Longest game", ({ summary }) => summary?.worst ?? "–"),
  ];
  if (runs.some(({ summary }) => summary?.failures)) {
    const share = ({ summary }: Run): string => {
      if (!summary?.failures) return summary ? "0" : "–";
      return report.lexicon.weights ? chance(1 - summary.winChance) : whole(summary.failures);
    };
    columns.push(figure("Games lost", share));
  }
  const caption = `Each strategy against every answer, from ${show(report.options.opener)} in ${mode} mode`;
  return <DataTable caption={caption} rows={runs} columns={columns} />;
}

function perCent(share: number): string {
  return share < 0.005 ? "<1" : whole(100 * share);
}

export function lengthsChart(report: Report<"runs">, mode: ReportMode): Chart {
  const runs = report.runs.filter((run) => run.mode === mode && run.summary);
  // Four digits are too many for a cell on a phone.
  const inPerCent =
    report.lexicon.weights !== null ||
    runs.some(({ lengths }) => lengths.some(({ games }) => games > 999));
  const worst = max(runs, (run) => run.summary!.worst)!;
  const last = Math.min(worst, MAX_COLUMNS);
  const rows = runs.flatMap((run) =>
    range(1, last + 1).map((length) => {
      const [name, lengths] = [nameOf(run), run.lengths];
      const open = length === last && worst > last;
      const most = open ? worst : length;
      const { games } = addGames(lengths.slice(length, most + 1));
      const share = chanceOfLength(lengths, length, most);
      const bad = games > 0 && length > report.options.maxGuesses;
      return {
        x: open ? `${length}+` : String(length),
        y: name,
        share: bad ? Math.max(0.25, share) : share,
        text: games === 0 ? "" : inPerCent ? perCent(share) : String(games),
        bad,
        tip: `${name}: ${count(games, "game")} (${chance(share)}) in ${guesses(length)}${open ? " or more" : ""}`,
      };
    }),
  );
  const best = bestRules(runs, mode);
  const names = namesOf(best);
  return grid(rows, {
    claim: `In ${mode} mode, ${names} ${agree(best, "is the quickest rule", "are the quickest rules")} of thumb, at ${fixed(best[0].summary!.mean)} guesses a game.`,
    x: "guesses",
    y: "strategy",
    key: `Each cell has the ${inPerCent ? "percentage" : "number"} of games of that length${worst > report.options.maxGuesses ? ", and red ones are lost" : ""}.`,
  });
}
