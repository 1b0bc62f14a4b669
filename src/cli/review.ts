import { greatest } from "d3-array";
import { costOf, findForm, luckOf } from "../analysis/review/form.ts";
import type { GameReview } from "../analysis/review/review-game.ts";
import { type History, reviewGames } from "../analysis/review/review-games.ts";
import { InputError } from "../game/input-error.ts";
import {
  formSentence,
  gameSentences,
  commonestSlip,
  slipSentences,
} from "../report/review/sentences.ts";
import { outcomeOf, tallySentence } from "../report/review/sentences.ts";
import { reportedTurns } from "../report/review/table.ts";
import { amount, fixed, show, signed, STATUS_TEXT, whole } from "../report/text.ts";
import type { ReviewFlags } from "./flags.ts";
import { print, printJson, tabulate, tiles, wrap } from "./format.ts";
import { loadGames, noticesOf, typedGame } from "./games.ts";
import { loadLists } from "./lists.ts";
import { endProgress, progress } from "./terminal.ts";
import type { Threads } from "./threads.ts";

/** A longer history gets a line for each game, not a table. */
const MOST_IN_FULL = 10;

function historyJson({ games, leftOut }: History): object {
  return {
    games: games.map((review) => {
      const { answer, solved, mode, par, added, line, patterns } = review;
      const turns = reportedTurns(review).map(({ bitsExpected, bitsGained, ...turn }) => ({
        ...turn,
        bits_expected: bitsExpected,
        bits_gained: bitsGained,
      }));
      return {
        answer,
        solved,
        mode,
        par,
        length: patterns.length,
        added,
        line: line || null,
        turns,
      };
    }),
    left_out: leftOut,
  };
}

function gameLines(review: GameReview): string[] {
  const heading = ["", "Words", "Bits expected", "gained", "Best", "Cost", "Luck", "Status"];
  const rows = review.turns.map((turn) => [
    tiles(turn.guess, turn.pattern),
    `${whole(turn.before)} → ${whole(turn.after)}`,
    fixed(turn.bitsExpected),
    fixed(turn.bitsGained),
    show(turn.best),
    fixed(turn.cost, 4),
    signed(turn.luck, 4),
    STATUS_TEXT[turn.status],
  ]);
  return [
    ...(rows.length > 0
      ? tabulate("lrrrlrrl", [heading, ...rows])
      : review.patterns.map((pattern) => tiles(null, pattern))),
    "",
    ...wrap(gameSentences(review).join(" ")),
    ...slipSentences(review).flatMap((slip) => wrap(slip)),
  ];
}

function briefLines({ games }: History): string[] {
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

function summaryLines(history: History): string[] {
  const form = findForm(history.games);
  const sentences = [tallySentence(history)];
  if (form) sentences.push(formSentence(history, form));
  if (form?.costliest[0]) {
    const { guess, best, cost, game } = form.costliest[0];
    const { turn } = greatest(form.turns, (row) => row.cost)!;
    sentences.push(
      `You lose most on turn ${turn}. Your costliest move was ${show(guess)} in game ${game}, where ${show(best)} would have saved ${amount(cost)} guesses.`,
    );
  }
  if (form) sentences.push(commonestSlip(form));
  return sentences.flatMap((sentence) => wrap(sentence));
}

function historyLines(history: History): string[] {
  const { games, leftOut } = history;
  if (games.length === 1 && leftOut.length === 0) return gameLines(games[0]);
  const each =
    games.length > MOST_IN_FULL
      ? briefLines(history)
      : games.flatMap((review, i) => [
          `Game ${i + 1}, from line ${review.line}, in ${review.mode} mode`,
          ...gameLines(review),
          "",
        ]);
  return [...each, ...summaryLines(history)];
}

export async function review(
  threads: Threads,
  args: readonly string[],
  flags: ReviewFlags,
): Promise<void> {
  const { games, answer, mode, maxGuesses } = flags;
  if (games !== undefined && (args.length > 0 || answer !== undefined)) {
    throw new InputError(
      "--games can't go with a game's words or --answer. Give one or the other.",
    );
  }
  const { lexicon } = loadLists(flags);
  const read =
    games === undefined
      ? typedGame(args, answer, lexicon, maxGuesses)
      : loadGames(games, lexicon, maxGuesses);
  threads.deadline.start(flags.timeLimit);
  const history = await reviewGames(lexicon, (wide) => threads.crewFor(wide), read, {
    mode,
    maxGuesses,
    progress,
  });
  endProgress();
  noticesOf(history);
  if (flags.json) printJson(historyJson(history));
  else print(historyLines(history));
}
