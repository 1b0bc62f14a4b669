import { type GameReview, type ReportedTurn, reportedTurns } from "../study/review/review-game.ts";
import { type History, reviewGames } from "../study/review/review-games.ts";
import type { GameOptions } from "../game/game.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { InputError } from "../game/input-error.ts";
import { type Labels, labelsOf, type Place, placeOf } from "../game/played-game.ts";
import type { UserFile } from "../input/decode.ts";
import { type HistoryOptions, type ReadGames, readGames, type Selection } from "../input/games.ts";
import { readTypedGame, type TypedGame } from "../input/typed-game.ts";
import { option, remedy, say, type Wording } from "../text/message.ts";
import { quote } from "../text/quote.ts";
import type { Context } from "./context.ts";
import { DEFAULT_SEED } from "./defaults.ts";

export interface ReviewRequest extends GameOptions, Selection {
  readonly games: UserFile | TypedGame | ReadGames;
  /** Whether to play the best strategy out, for comparison. */
  readonly benchmark?: boolean;
}

type Copied = "file" | "answer" | "solved" | "mode" | "par" | "length" | "added";

/** A grid without words has null for what can't be known, and a score alone has no turns. */
export interface ReviewedGame extends Labels, Pick<GameReview, Copied> {
  readonly line: number | null;
  readonly turns: readonly ReportedTurn[];
  /** What `difficulty` gives for the answer, in the game's mode. */
  readonly humanMean: number | null;
  readonly humanLoss: number | null;
}

export interface ReviewDocument extends Pick<History, "habit" | "league"> {
  readonly games: readonly ReviewedGame[];
  readonly leftOut: readonly (Place & { readonly reason: string })[];
  /** What the reader assumed or skipped. */
  readonly notes: readonly string[];
}

/** The options that choose among a history's games, each with what it asks of one. */
const SELECTORS = {
  player: "to look for the player",
  game: "to look for shares of the game",
  from: "to keep the games from",
  to: "to keep the games up to",
} as const satisfies Record<keyof Selection, string>;

export function selectionOf({ player, game, from, to }: Selection): Selection {
  return { player, game, from, to };
}

export function readHistory(
  games: ReviewRequest["games"] | undefined,
  options: HistoryOptions,
): ReadGames | null {
  if (games && "leftOut" in games) return games;
  if (games && !("words" in games)) return readGames(games, options);
  for (const name of Object.keys(SELECTORS) as (keyof Selection)[]) {
    const value = options[name];
    if (value === undefined) continue;
    throw new InputError({
      problem: `There is no history in which ${SELECTORS[name]} ${quote(value)}.`,
      remedy:
        name === "game"
          ? remedy`A file of games goes with ${option("games")}, and ${option("game")} names a game in it, such as Wordle.`
          : remedy`Give one with ${option("games")}, or leave out ${option(name)}.`,
    });
  }
  return games ? readTypedGame(games, options.lexicon, options.maxGuesses) : null;
}

/** What each guess of some games cost, and the luck of each pattern. */
export async function review(context: Context, request: ReviewRequest): Promise<History> {
  const { lexicon, pool, progress } = context;
  const { games, mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES, benchmark } = request;
  const read = readHistory(games, { lexicon, maxGuesses, ...selectionOf(request) })!;
  return reviewGames(pool, read, { mode, maxGuesses, seed: DEFAULT_SEED, benchmark, progress });
}

function reviewedGame(game: GameReview): ReviewedGame {
  const { answer, solved, mode, par, length, added, typical } = game;
  const source = { ...placeOf(game), line: game.line || null, ...labelsOf(game) };
  const human = { humanMean: typical?.mean ?? null, humanLoss: typical?.lossChance ?? null };
  return {
    answer,
    solved,
    mode,
    par,
    length,
    added,
    ...source,
    turns: reportedTurns(game),
    ...human,
  };
}

export function reviewDocument(history: History, wording: Wording): ReviewDocument {
  const { games, leftOut, habit, league, notes } = history;
  return {
    games: games.map(reviewedGame),
    leftOut: leftOut.map((game) => ({ ...placeOf(game), reason: say(game.reason, wording) })),
    habit,
    league,
    notes: notes.map((note) => say(note, wording)),
  };
}
