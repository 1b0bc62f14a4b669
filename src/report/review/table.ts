import { reportedTurns } from "../../study/review/review-game.ts";
import type { History } from "../../study/review/review-games.ts";
import type { Table } from "../section.ts";
import { table } from "../table.ts";

/** A game that is known only by its score has one row, with no turn. */
function reviewsTable({ games }: History): Table {
  const rows = games.flatMap((review, i) => {
    const game = { ...review, game: i + 1 };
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
  ]);
}

/** By the names of their files. */
export function reviewTables(history: History): Record<string, Table> {
  const { league } = history;
  const reviews = reviewsTable(history);
  if (!league) return { reviews };
  return {
    reviews,
    league: table("Each player's results", league.players, [
      "player",
      "games",
      "losses",
      "mean",
      "margin",
      "reviewed",
      "cost",
      "costMargin",
      "luck",
    ]),
    "head-to-head": table(
      "Each pair of players, on the puzzles that both played",
      league.headToHead,
      ["player", "opponent", "puzzles", "wins", "ties", "losses"],
    ),
  };
}
