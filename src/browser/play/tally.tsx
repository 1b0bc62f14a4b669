import type { JSX } from "preact";
import type { ReportMode } from "../../study/settings.ts";
import type { Statistics } from "./records.ts";

export function Tally(props: { statistics: Statistics; mode: ReportMode }): JSX.Element {
  const { statistics, mode } = props;
  const figures = [
    ["Played", statistics.played],
    ["Won", statistics.won],
    ["Streak", statistics.streak],
    ["Best streak", statistics.bestStreak],
    ["Best game", statistics.bestGuesses || "–"],
  ];
  return (
    <div class="tally">
      <p class="caption">Your record in {mode} mode</p>
      <dl class="statistics">
        {figures.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
