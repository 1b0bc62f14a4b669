// The trade between hoping and splitting: quick wins against long games.
import { range } from "d3-array";
import { addGames, chanceOfLength } from "../../../strategy/tree.ts";
import { hopeAndSplit, type Run } from "../../../study/runs.ts";
import { chance, count, guesses, whole } from "../../../text/prose.ts";
import { type Chart, PERCENTS, WHOLE_NUMBERS } from "../../charts/chart.ts";
import { bars } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import type { Report } from "../../report.ts";
import { nameOf } from "../../strategy-names.ts";

/** Longer games share the last row. */
const MAX_ROWS = 8;

/** The games of these lengths: counted, or by chance where answers have weights. */
function gamesOf({ lexicon }: Report, { lengths }: Run, least: number, most: number): number {
  return lexicon.weights
    ? chanceOfLength(lengths, least, most)
    : addGames(lengths.slice(least, most + 1)).games;
}

function claimOf(report: Report, hope: Run, split: Run): string {
  const [quick, slow] = [hope, split].map((run) => gamesOf(report, run, 2, 2));
  const [long, short] = [hope, split].map((run) => run.summary!.worst);
  const wins = report.lexicon.weights
    ? `${chance(quick)} of games in two guesses, and splitting ${chance(slow)}`
    : `${count(quick, "game")} in two guesses, and splitting ${whole(slow)}`;
  const tail =
    long === short
      ? `Neither takes more than ${guesses(long)}.`
      : `${long > short && quick > slow ? "But hoping" : "Hoping"} can take ${guesses(long)}, while splitting ${long > short ? "never takes more than" : "can take"} ${short}.`;
  return `Hoping wins ${wins}. ${tail}`;
}

/** Null where the two play games of just the same lengths. */
export function tradeChart(report: Report<"runs">): Chart | null {
  const { lexicon, options, show, runs } = report;
  const [hope, split] = hopeAndSplit(runs);
  if (JSON.stringify(hope.lengths) === JSON.stringify(split.lengths)) return null;
  const worst = Math.max(hope.summary!.worst, split.summary!.worst);
  const last = Math.min(worst, MAX_ROWS);
  // Both play the same opener, so they can't differ in wins at the first guess.
  const rows = range(Math.min(2, last), last + 1).flatMap((length) => {
    const most = length === last ? worst : length;
    const label = `${length}${most > length ? "+" : ""}${length > options.maxGuesses ? " (lost)" : ""}`;
    return [hope, split].map((run) => {
      const value = gamesOf(report, run, length, most);
      const text = value === 0 ? "none" : lexicon.weights ? chance(value) : whole(value);
      const series = nameOf(run);
      const isAhead = run === hope && value > gamesOf(report, split, length, most);
      const note = !isAhead
        ? ""
        : length === 2
          ? ": more quick wins"
          : length === last
            ? ": a longer tail"
            : "";
      return {
        label,
        series,
        value,
        text: text + note,
        tip: `${series}, games of length ${label}: ${text}`,
      };
    });
  });
  return bars(rows, {
    claim: claimOf(report, hope, split),
    key: `Both open with ${show(options.opener)}, and then keep to their way at every turn. Hoping guesses only words that could be the answer.`,
    x: lexicon.weights ? "share of games" : "games",
    y: "guesses",
    values: lexicon.weights ? PERCENTS : WHOLE_NUMBERS,
    colours: { [nameOf(hope)]: COLOURS.amber, [nameOf(split)]: COLOURS.blue },
    paired: true,
  });
}
