import type { Habit } from "../analysis/review/habit.ts";
import { type ReportedTurn, reportedTurns } from "../analysis/review/review-game.ts";
import { type History, reviewGames } from "../analysis/review/review-games.ts";
import { DEFAULT_MAX_GUESSES, type GameOptions } from "../game/game.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import { decodeText, type UserFile } from "../input/decode.ts";
import { type ReadGames, readGames } from "../input/games.ts";
import { readTypedGame, type TypedGame } from "../input/typed-game.ts";
import { say, type Wording } from "../text/message.ts";
import type { Context } from "./context.ts";

export interface ReviewRequest extends GameOptions {
  readonly games: UserFile | TypedGame;
  /** Whether to play the best strategy out, for comparison. */
  readonly benchmark?: boolean;
}

/** A grid without words has null for what can't be known. */
export interface ReviewedGame {
  readonly answer: string | null;
  readonly solved: boolean;
  readonly mode: Mode;
  readonly par: number | null;
  readonly length: number;
  /** Words that the lists lack, which count for this game alone. */
  readonly added: readonly string[];
  readonly line: number | null;
  readonly turns: readonly ReportedTurn[];
}

export interface ReviewDocument {
  readonly games: readonly ReviewedGame[];
  readonly leftOut: readonly { readonly line: number; readonly reason: string }[];
  /** A fixed opening of several words that the games keep to. */
  readonly habit: Habit | null;
  /** What the reader assumed or skipped. */
  readonly notes: readonly string[];
}

export function readHistory(
  lexicon: Lexicon,
  games: ReviewRequest["games"],
  maxGuesses: number,
): ReadGames {
  if ("words" in games) return readTypedGame(games, lexicon, maxGuesses);
  const { name, content } = games;
  return readGames(decodeText(content, name), { name, lexicon, maxGuesses });
}

/** What each guess of some games cost, and the luck of each pattern. */
export async function review(context: Context, request: ReviewRequest): Promise<History> {
  const { lexicon, pool, progress } = context;
  const { games, mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES, benchmark } = request;
  const read = readHistory(lexicon, games, maxGuesses);
  return reviewGames(pool, read, { mode, maxGuesses, benchmark, progress });
}

export function reviewDocument(
  { games, leftOut, habit, notes }: History,
  wording: Wording,
): ReviewDocument {
  return {
    games: games.map((game) => {
      const { answer, solved, mode, par, added, line, patterns } = game;
      const turns = reportedTurns(game);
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
    leftOut: leftOut.map(({ line, reason }) => ({ line, reason: say(reason, wording) })),
    habit,
    notes,
  };
}
