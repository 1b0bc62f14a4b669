import type { History } from "../../analysis/review/review-games.ts";
import type { GameReview, Turn } from "../../analysis/review/review-game.ts";
import { type Table, table } from "../csv.ts";

type Reported = { [Field in keyof Turn]: Turn[Field] | null } & Pick<Turn, "pattern" | "slips">;

/** A game's turns, with null for all that a grid without words can't tell. */
export function reportedTurns({ turns, patterns }: GameReview): readonly Reported[] {
  if (turns.length > 0) return turns;
  return patterns.map((pattern) => ({
    guess: null,
    pattern,
    before: null,
    after: null,
    bitsExpected: null,
    bitsGained: null,
    best: null,
    cost: null,
    luck: null,
    status: null,
    slips: [],
  }));
}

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
  return table("reviews", "Each turn of your games", rows, [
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
  ]);
}
