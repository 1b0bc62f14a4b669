import type { League } from "../../study/review/league.ts";
import { reportedTurns } from "../../study/review/review-game.ts";
import type { History } from "../../study/review/review-games.ts";
import { table, type Table } from "../table.ts";

/** A game that is known only by its score has one row, with no turn. */
function reviewsTable({ games }: History): Table {
  const rows = games.flatMap((review, i) => {
    const { mean: humanMean, lossChance: humanLoss } = review.typical ?? {};
    const game = { ...review, game: i + 1, humanMean, humanLoss };
    const turns = reportedTurns(review).map((turn, j) => ({
      ...game,
      ...turn,
      turn: j + 1,
      slips: turn.slips.map(({ kind }) => kind),
    }));
    return turns.length > 0 ? turns : [game as Partial<(typeof turns)[number]>];
  });
  return table("Each turn of your games", rows, [
    "game",
    "turn",
    "guess",
    "pattern",
    "before",
    "after",
    "best",
    "cost",
    "luck",
    "status",
    "bitsExpected",
    "bitsGained",
    "slips",
    "answer",
    "mode",
    "solved",
    "par",
    "line",
    "familiar",
    "familiarCost",
    "player",
    "date",
    "puzzle",
    "length",
    "humanMean",
    "humanLoss",
  ]);
}

const STANDING = [
  "player",
  "games",
  "losses",
  "mean",
  "margin",
  "reviewed",
  "cost",
  "costMargin",
  "luck",
] as const;

function leagueTable({ players }: League): Table {
  return table("Each player's results", players, [...STANDING, "currentStreak", "longestStreak"]);
}

function monthsTable({ months }: League): Table {
  return table("Each player's results in each month", months, ["month", ...STANDING]);
}

function headToHeadTable({ headToHead }: League): Table {
  const about = "Each pair of players, on the puzzles that both played";
  return table(about, headToHead, ["player", "opponent", "puzzles", "wins", "ties", "losses"]);
}

/** By the names of their files, for the report and for games pasted into the page. */
export const REVIEW_TABLES: Record<string, (given: { history: History | null }) => Table | null> = {
  reviews: ({ history }) => history && reviewsTable(history),
  league: ({ history }) => (history?.league ? leagueTable(history.league) : null),
  "head-to-head": ({ history }) => (history?.league ? headToHeadTable(history.league) : null),
  "league-months": ({ history }) => (history?.league ? monthsTable(history.league) : null),
};
