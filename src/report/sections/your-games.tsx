import type { JSX } from "preact";
import { TIE } from "../../strategy/scores.ts";
import { overviewOf } from "../../study/review/overview.ts";
import { count, inGames } from "../../text/prose.ts";
import { Live } from "../parts/live.tsx";
import type { Props, Report, ReportFinding, View } from "../report.ts";
import { HISTORY_CHARTS } from "../review/charts.ts";
import { HistoryView } from "../review/history-view.tsx";
import { leadOf } from "../review/league-sentences.ts";
import { overviewSentence } from "../review/sentences.ts";
import { REVIEW_TABLES } from "../review/table.ts";

function YourGames({ report: { history, whyNoSearch } }: Props<"history">): JSX.Element {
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
      {whyNoSearch === null ? (
        <Live part="review" title={history ? "Review other games" : "Review my games"}>
          Type a game on each line, with the answer last, or paste share text, a group chat, a table
          of guesses or scores, or JSON. Nothing leaves this page.
        </Live>
      ) : (
        <p>Reviews were left out, as they need exact search: {whyNoSearch}.</p>
      )}
    </>
  );
}

function gamesFindings({ history }: Report<"history">): ReportFinding[] {
  if (history?.league) return [leadOf(history.league) ?? []].flat();
  const overview = history && overviewOf(history.games);
  if (!overview) return [];
  const { meanCost, meanLuck, reviewed } = overview;
  const size = (value: number): string => (Math.abs(value) < TIE ? "nothing" : inGames(value));
  const list = history.wantsDaily ? ", on a list that is not the daily puzzle's" : "";
  const text = `That is over ${count(reviewed, "game")}, compared with the best guess that we found for each turn${list}. Luck ${meanLuck < 0 ? "cost" : "saved"} you ${size(meanLuck)}.`;
  const detail = overviewSentence(history, overview);
  return [{ headline: `Your choices cost ${size(meanCost)}`, text, detail }];
}

export const yourGamesSection: View<"history"> = {
  id: "your-games",
  title: "How well do I play?",
  uses: ["history"],
  outputs: ({ played }) => (played ? { tables: REVIEW_TABLES, charts: HISTORY_CHARTS } : {}),
  Body: YourGames,
  findings: gamesFindings,
};
