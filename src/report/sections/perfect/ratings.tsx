// Openers side by side in both modes, by the two figures of `compare`.
import { greatest, least } from "d3-array";
import type { JSX } from "preact";
import type { RatedOpener } from "../../../study/ratings.ts";
import { REPORT_MODES, type ReportMode } from "../../../study/settings.ts";
import { capitalised, fixed, guesses, inGames, isUnfelt, whole } from "../../../text/prose.ts";
import type { Chart } from "../../charts/chart.ts";
import { dots } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import { type Column, DataTable, figure, text } from "../../parts/data-table.tsx";
import type { Props, Report } from "../../report.ts";
import { table, type Table } from "../../table.ts";
import { lossesText } from "../../wording.ts";

const mark = (status: string): string => (status === "proved" ? "" : "*");

/** The popular openers, beside the one that takes fewest guesses. */
export function popularChart({ ratings, show }: Report<"ratings">): Chart | null {
  const popular = ratings.filter(({ isPopular }) => isPopular);
  if (popular.length < 2) return null;
  const meanOf = ({ normal }: RatedOpener): number => normal.mean;
  const [first, last] = [least(popular, meanOf)!, greatest(popular, meanOf)!];
  const gap = meanOf(last) - meanOf(first);
  const shown = [...new Set([ratings[0], ...popular])];
  const rows = shown.flatMap((row) =>
    REPORT_MODES.map((mode) => ({
      label: show(row.guess),
      value: row[mode].mean,
      series: mode,
      tip: `${show(row.guess)}, in ${mode} mode: ${fixed(row[mode].mean, 3)} guesses a game`,
    })),
  );
  const beside =
    shown.length > popular.length ? `${show(ratings[0].guess)} is there to compare. ` : "";
  return dots(rows, {
    claim: isUnfelt(gap)
      ? "The openers that people like all tie here."
      : `Of the openers that people like, ${show(first.guess)} takes the fewest guesses. ${show(last.guess)} is ${inGames(gap)} behind.`,
    key: `${beside}Each is followed by the quickest play found.`,
    x: "guesses a game",
    y: "opener",
    colours: { normal: COLOURS.green, hard: COLOURS.amber },
  });
}

export function RatingsTable({ report }: Props<"ratings">): JSX.Element {
  const { ratings, options, show } = report;
  const ranks = new Map(report.openers.map((row) => [row.guess, row.rank]));
  const all = ratings.flatMap((row) => REPORT_MODES.map((mode) => row[mode]));
  const loses = lossesText(all);
  const columnsOf = (mode: ReportMode): Column<RatedOpener>[] => [
    figure(
      `${capitalised(mode)}: guesses`,
      (row) => fixed(row[mode].mean, 3) + mark(row[mode].meanStatus),
    ),
    figure(`${capitalised(mode)}: lost`, (row) => loses(row[mode]) + mark(row[mode].winStatus)),
  ];
  return (
    <>
      <DataTable<RatedOpener>
        caption="Guesses a game and games lost, with the best play afterwards"
        rows={ratings}
        columns={[
          text("Opener", (row) => show(row.guess)),
          ...REPORT_MODES.flatMap(columnsOf),
          figure("Entropy rank", (row) => whole(ranks.get(row.guess)!)),
        ]}
      />
      <p class="note">
        The guesses are the fewest on average, if you ignore the limit of{" "}
        {guesses(options.maxGuesses)}. So they may be a shade below those of perfect play, which
        must always win. The games lost are the fewest if you play to win within the limit.
        {all.some(({ status }) => status !== "proved") &&
          " A * marks the lowest found in the time: the true figure is that or less."}
      </p>
    </>
  );
}

export function ratingsTable({ ratings }: Report<"ratings">): Table {
  const rows = REPORT_MODES.flatMap((mode) => ratings.map((row) => ({ ...row[mode], mode })));
  return table("Leading, popular and chosen openers, as `compare` rates them", rows, [
    "guess",
    "mode",
    "mean",
    "winChance",
    "status",
  ]);
}
