// A game on several boards in a player's words, for the page and for the terminal.
import { sum } from "d3-array";
import { isWin } from "../../game/pattern.ts";
import type { Speller } from "../../game/speller.ts";
import type { BoardsReview, BoardsTurn } from "../../study/review/boards.ts";
import { MIN_SAVING } from "../../study/review/judgement.ts";
import { fixed } from "../../text/prose.ts";
import { type Label, luckAmount, outcomeOf, slipAmount } from "./game-sentences.ts";

export interface BoardsLine {
  readonly turn: BoardsTurn;
  /** The words left on each board, with a tick for one that is solved. */
  readonly left: string;
  readonly skill: Label;
  /** Null where chance had no part. */
  readonly luck: Label | null;
  readonly note: string;
}

/** What a familiar word would have saved, or 0 if that is too little to name or may be an error. */
function savingOf({ cost, familiarCost, error }: BoardsTurn): number {
  const saving = cost - familiarCost;
  return saving >= Math.max(MIN_SAVING, 2 * (error ?? 0)) ? saving : 0;
}

export function boardsLines({ show }: Speller, { turns }: BoardsReview): BoardsLine[] {
  return turns.map((turn) => {
    const { guess, known, familiar, before, patterns } = turn;
    const saving = savingOf(turn);
    const isBest = turn.cost === 0 && turn.status === "proved";
    const praise = known.includes(guess) ? "Known word" : isBest ? "Best" : "Good";
    const hits = patterns.some((pattern) => pattern !== null && isWin(pattern));
    const note = known.includes(familiar)
      ? `${show(familiar)} was known, and a known word is best played at once.`
      : `${show(familiar)} was ${hits ? "a better bet" : "better"}.`;
    return {
      turn,
      left: turn.after.map((size) => size || "✓").join(" "),
      skill: saving > 0 ? slipAmount(saving) : { text: praise, tone: "good" },
      luck: sum(before) > known.length ? luckAmount(turn.luck) : null,
      note: saving > 0 ? note : "",
    };
  });
}

export function boardsVerdict(review: BoardsReview): string {
  const { par, turns } = review;
  const [cost, luck] = [sum(turns, ({ cost }) => cost), sum(turns, ({ luck }) => luck)];
  return `${outcomeOf(review)}. Good play takes ${fixed(par, 1)} guesses on average. Your choices cost ${fixed(cost, 1)}, and luck ${luck < 0 ? "cost" : "saved"} ${fixed(Math.abs(luck), 1)}.`;
}
