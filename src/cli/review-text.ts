// What `review` prints.
import { greatest } from "d3-array";
import { costOf, luckOf, overviewOf } from "../analysis/review/overview.ts";
import type { GameReview } from "../analysis/review/review-game.ts";
import type { History } from "../analysis/review/review-games.ts";
import { STATUS_TEXT } from "../engine/search/valued.ts";
import { squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { bestOfTurn, commonestSlip, gameSentences, outcomeOf } from "../report/review/sentences.ts";
import { overviewSentence, resultsSentence, savingText } from "../report/review/sentences.ts";
import { habitSentence, slipSentences } from "../report/review/sentences.ts";
import { fixed, signed, whole } from "../text/numbers.ts";
import { tabulate, tiles, wrap } from "./format.ts";

/** A longer history gets a line for each game, not a table. */
const MOST_IN_FULL = 10;

function gameLines(speller: Speller, review: GameReview): string[] {
  const heading = ["", "Words", "Bits expected", "gained", "Best", "Cost", "Luck", "Status"];
  const rows = review.turns.map((turn) => [
    tiles(speller, turn),
    `${whole(turn.before)} → ${whole(turn.after)}`,
    fixed(turn.bitsExpected),
    fixed(turn.bitsGained),
    bestOfTurn(speller, turn).join(", "),
    fixed(turn.cost, 4),
    signed(turn.luck, 4),
    STATUS_TEXT[turn.status],
  ]);
  return [
    ...(rows.length > 0 ? tabulate("lrrrlrrl", [heading, ...rows]) : review.patterns.map(squares)),
    "",
    ...wrap(gameSentences(speller, review).join(" ")),
    ...slipSentences(speller, review).flatMap((slip) => wrap(slip)),
  ];
}

function briefLines({ show }: Speller, { games }: History): string[] {
  const rows = games.map((review, i) => [
    whole(i + 1),
    review.answer === null ? "?" : show(review.answer),
    outcomeOf(review),
    ...(review.par === null
      ? ["", ""]
      : [fixed(costOf(review.turns), 3), signed(luckOf(review.turns), 3)]),
    review.turns.map(({ guess }) => show(guess)).join(" "),
  ]);
  return [
    ...tabulate("rllrrl", [["Game", "Answer", "Result", "Cost", "Luck", "Guesses"], ...rows]),
    "",
  ];
}

function summaryLines(speller: Speller, history: History): string[] {
  const overview = overviewOf(history.games);
  const sentences = [resultsSentence(history)];
  if (overview) sentences.push(overviewSentence(history, overview));
  if (overview?.costliest[0]) {
    const [move] = overview.costliest;
    const { turn } = greatest(overview.turns, (row) => row.cost)!;
    sentences.push(
      `You lose most on turn ${turn}. Your costliest move was ${speller.show(move.guess)} in game ${move.game}, where ${savingText(speller, move, "guesses")}.`,
    );
  }
  if (overview) sentences.push(commonestSlip(overview));
  if (history.habit) sentences.push(habitSentence(speller, history.habit));
  return sentences.flatMap((sentence) => wrap(sentence));
}

export function historyLines(speller: Speller, history: History): string[] {
  const { games, leftOut } = history;
  if (games.length === 1 && leftOut.length === 0) return gameLines(speller, games[0]);
  const each =
    games.length > MOST_IN_FULL
      ? briefLines(speller, history)
      : games.flatMap((review, i) => [
          `Game ${i + 1}, from line ${review.line}, in ${review.mode} mode`,
          ...gameLines(speller, review),
          "",
        ]);
  return [...each, ...summaryLines(speller, history)];
}
