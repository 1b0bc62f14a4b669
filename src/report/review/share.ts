import { isWin, squares } from "../../game/pattern.ts";
import type { GameReview } from "../../study/review/review-game.ts";
import { whole } from "../../text/prose.ts";

type Shared =
  "puzzle" | "solved" | "unfinished" | "length" | "mode" | "patterns" | "turns" | "hinted";

/** A result that spoils nothing: the colours, how many words each row left, and which were hints. */
export function shareText(review: Pick<GameReview, Shared>, maxGuesses: number): string {
  const { puzzle, solved, unfinished, length, mode, patterns, turns, hinted } = review;
  const score = `${solved ? length : "X"}/${maxGuesses}${mode === "normal" ? "" : "*"}`;
  // An X would say that an unfinished game was lost.
  const header = ["Guesswork", puzzle !== null && whole(puzzle), !unfinished && score];
  const rows = patterns.map((pattern, i) => {
    const left = turns[i] && !isWin(pattern) && `${whole(turns[i].after)} left`;
    return [squares(pattern), left, hinted.includes(turns[i]?.guess) && "💡"]
      .filter(Boolean)
      .join(" ");
  });
  return [header.filter(Boolean).join(" "), "", ...rows].join("\n");
}
