import type { JSX } from "preact";
import { overviewOf } from "../../study/review/overview.ts";
import { type History, reviewGames } from "../../study/review/review-games.ts";
import { TIE } from "../../strategy/scores.ts";
import { amount, count, inGames } from "../../text/numbers.ts";
import { Live } from "../parts/live.tsx";
import { pathsFor } from "../paths.ts";
import type { BuiltInResult, Props, ReportSection } from "../report.ts";
import { HistoryView } from "../review/history-view.tsx";
import { leadOf } from "../review/league-sentences.ts";
import { overviewSentence, reviewNotices } from "../review/sentences.ts";
import { reviewTables } from "../review/table.ts";

function YourGames({
  report: { pool },
  history,
}: Props & { history: History | null }): JSX.Element {
  return (
    <>
      <p class={history ? undefined : "lead"}>
        A result is part skill and part chance, and the two can be told apart: a game's length is{" "}
        <b>par&nbsp;+&nbsp;cost&nbsp;−&nbsp;luck</b>, exactly.
      </p>
      <p>
        <dfn>Par</dfn> is the guesses that the best play takes on average. A guess's <dfn>cost</dfn>{" "}
        is how many more you can expect after choosing it than after the best guess. Its{" "}
        <dfn>luck</dfn> is how many its colours saved you, compared with the average pattern. All
        three ignore the guess limit.
      </p>
      {history && <HistoryView history={history} />}
      {pool.whyNoSearch === null ? (
        <Live part="review" title={history ? "Review other games" : "Review my games"}>
          Type a game on each line, with the answer last, or paste share text, a group chat, a table
          of guesses or scores, or JSON. Nothing leaves this page.
        </Live>
      ) : (
        <p>Reviews were left out, as they need exact search: {pool.whyNoSearch}.</p>
      )}
    </>
  );
}

function findingsOf(history: History): Pick<BuiltInResult, "findings" | "takeaways"> {
  // A league's finding is in plain words already.
  if (history.league) return { findings: [leadOf(history.league) ?? []].flat() };
  const overview = overviewOf(history.games);
  if (!overview) return {};
  const { meanCost, meanLuck, reviewed } = overview;
  const size = (value: number): string => (Math.abs(value) < TIE ? "nothing" : inGames(value));
  return {
    findings: [
      {
        headline: `Your choices cost ${amount(meanCost)} guesses a game`,
        text: overviewSentence(history, overview),
      },
    ],
    takeaways: [
      {
        headline: `Your choices cost ${size(meanCost)}`,
        text: `That is over ${count(reviewed, "game")}, compared with the best guess that we found for each turn. Luck ${meanLuck < 0 ? "cost" : "saved"} you ${size(meanLuck)}.`,
      },
    ],
  };
}

export const yourGamesSection: ReportSection = {
  id: "your-games",
  title: "How well do I play?",
  paths: ({ played }) =>
    played
      ? pathsFor(
          ["reviews", "league", "head-to-head"],
          ["your-lengths", "your-cost-and-luck", "your-turns", "your-form", "league"],
        )
      : [],
  async compute(report) {
    const { played, pool, options, progress } = report;
    if (!played || pool.whyNoSearch !== null)
      return { body: <YourGames report={report} history={null} /> };
    const { maxGuesses } = options;
    const history = await reviewGames(pool, played, {
      mode: "normal",
      maxGuesses,
      benchmark: true,
      progress,
    });
    return {
      body: <YourGames report={report} history={history} />,
      ...findingsOf(history),
      tables: reviewTables(history),
      notices: reviewNotices(report, history),
    };
  },
};
