import { isWin, squares } from "../../game/pattern.ts";
import type { GameReview } from "../../study/review/review-game.ts";
import { whole } from "../../text/prose.ts";

type Shared = "puzzle" | "solved" | "unfinished" | "length" | "mode" | "patterns" | "turns";

/** A result that spoils nothing: the colours, and how many words each row left. */
export function shareText(review: Pick<GameReview, Shared>, maxGuesses: number): string {
  const { puzzle, solved, unfinished, length, mode, patterns, turns } = review;
  const score = `${solved ? length : "X"}/${maxGuesses}${mode === "normal" ? "" : "*"}`;
  // An X would say that an unfinished game was lost.
  const header = ["Guesswork", puzzle !== null && whole(puzzle), !unfinished && score];
  const rows = patterns.map((pattern, i) =>
    turns[i] && !isWin(pattern)
      ? `${squares(pattern)} ${whole(turns[i].after)} left`
      : squares(pattern),
  );
  return [header.filter(Boolean).join(" "), "", ...rows].join("\n");
}
