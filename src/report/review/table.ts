import { reportedTurns } from "../../analysis/review/review-game.ts";
import type { History } from "../../analysis/review/review-games.ts";
import type { Table } from "../section.ts";
import { table } from "../table.ts";

export function reviewsTable({ games }: History): Table {
  const rows = games.flatMap((review, game) =>
    reportedTurns(review).map((turn, i) => ({
      ...review,
      ...turn,
      game: game + 1,
      turn: i + 1,
      slips: turn.slips.map(({ kind }) => kind),
    })),
  );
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
  ]);
}
