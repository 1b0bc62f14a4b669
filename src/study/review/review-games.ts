import { greatest, groups } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { withTree } from "../../engine/search/solver.ts";
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { longerList } from "../../game/longer-list.ts";
import type { Mode } from "../../game/mode.ts";
import type { LeftOut } from "../../game/played-game.ts";
import type { Position } from "../../game/position.ts";
import { alphabetical } from "../../game/spelling.ts";
import type { ReadGames } from "../../input/games.ts";
import { chanceOfLength, lengthsOf } from "../../strategy/lengths.ts";
import { type Message, prefixed } from "../../text/message.ts";
import { counting, type Progress, SILENT } from "../progress.ts";
import { Evaluator } from "./evaluator.ts";
import { costHabit, type Habit, habitIn, valueHabit, type ValuedHabit } from "./habit.ts";
import { hasSeveralPlayers, type League, leagueOf } from "./league.ts";
import { type Replay, Replayer, widen } from "./replay.ts";
import { type GameReview, reviewGame } from "./review-game.ts";

/** The best strategy's games, in the mode of most of the history. */
export interface Benchmark {
  readonly mode: Mode;
  readonly opener: string;
  /** At index n, the chance of a game of n guesses. */
  readonly chances: readonly number[];
  readonly mean: number;
  readonly proved: boolean;
}

export interface History {
  readonly games: readonly GameReview[];
  readonly leftOut: readonly LeftOut[];
  /** What the reader assumed or skipped. */
  readonly notes: readonly Message[];
  readonly maxGuesses: number;
  /** Whether the best opener was sought only among a few contenders. */
  readonly fewOpeners: boolean;
  readonly perfect: Benchmark | null;
  /** A fixed opening of several words that the games keep to, if they are one player's. */
  readonly habit: Habit | null;
  /** Null unless there are several players. */
  readonly league: League | null;
  /** The built-in list to advise for answers that this one lacks. */
  readonly longerList: string | null;
}

export interface ReviewSettings {
  /** For games whose record doesn't say hard mode. */
  readonly mode: Mode;
  readonly maxGuesses: number;
  /** Whether to play the best strategy out, for comparison. */
  readonly benchmark?: boolean;
  readonly progress?: Progress;
}

async function playPerfectly(
  pool: Pool,
  evaluator: Evaluator,
  opening: Position,
): Promise<Benchmark> {
  const best = await evaluator.best(opening, opening);
  const { guess, proved } = best;
  const own = proved ? best : await evaluator.played(opening, guess);
  const { tree, mean } = await withTree(pool, opening, {
    ...own,
    status: own.proved ? "proved" : "best-found",
  });
  const chances = lengthsOf(pool.lexicon, tree!).map((_, n, all) => chanceOfLength(all, n));
  return { mode: opening.mode, opener: guess, chances, mean: mean!, proved };
}

/** Every turn needs a figure, so drafts go on past the time limit. The stage's name then says so. */
function stageOf({ deadline }: Pool, progress: Progress, name: string): (done: number) => void {
  const onTime = deadline.reached ? null : progress(name);
  let late: ReturnType<Progress> | undefined;
  return (done) => {
    if (deadline.reached) (late ??= progress(`${name} by drafts, past the time limit`))(done);
    else onTime!(done);
  };
}

/** The share of the time for a habit. It goes first, as a long history takes all that is left. */
const HABIT_SHARE = 1 / 4;

/** The pool's lexicon is `base` with the games' words added. */
async function reviewIn(
  pool: Pool,
  base: Lexicon,
  { games: records, leftOut: unread, notes }: ReadGames,
  { mode, maxGuesses, benchmark, progress = SILENT }: ReviewSettings,
): Promise<History> {
  const replayer = new Replayer(base, pool.lexicon);
  const replays: Replay[] = [];
  const leftOut = [...unread];
  for (const record of records) {
    const replay = replayer.replay(record, record.hard && mode === "normal" ? "hard" : mode);
    if ("problem" in replay) leftOut.push({ line: record.line, reason: replay });
    else replays.push(replay);
  }
  leftOut.sort((a, b) => a.line - b.line);
  if (replays.length === 0) {
    const [{ line, reason }] = leftOut;
    throw new InputError(
      prefixed(`No game can be reviewed. ${line > 0 ? `Line ${line}: ` : ""}`, reason),
    );
  }

  const evaluator = new Evaluator(pool);
  const usualOf = (replay: Replay): Position => replayer.opening(replay.mode);

  const fixed = !hasSeveralPlayers(replays.map(({ record }) => record)) && habitIn(replays);
  let habit: ValuedHabit | undefined;
  if (fixed) {
    progress("Valuing your opening");
    const added = [...new Set(fixed.words.filter((word) => !base.find(word)))].sort(alphabetical);
    const position = replayer.opening("normal", [], added);
    habit = await valueHabit(pool.part(HABIT_SHARE), position, fixed.words, fixed.games.length);
  }

  // The turns after the first are cheap and say most, so they get the time before the openings.
  const turnDone = counting(replays.length, stageOf(pool, progress, "Valuing guesses"));
  await pool.map(replays, async (replay) => {
    for (const [i, position] of replay.positions.entries()) {
      const best = i > 0 && (await evaluator.best(position, usualOf(replay)));
      if (i === replay.clues.length) break;
      const alone = i === 0 && replays.length < pool.size;
      const played = await evaluator.played(position, replay.clues[i].guess, alone);
      if (best) await evaluator.safeGuess(position, maxGuesses - i, played, best);
    }
    turnDone();
  });
  const gameDone = counting(replays.length, stageOf(pool, progress, "Finding par"));
  const games = await pool.map(replays, async (replay) => {
    const review = await reviewGame(pool.lexicon, evaluator, replay, usualOf(replay), maxGuesses);
    gameDone();
    return review;
  });

  const commonest = greatest(groups(replays, usualOf), ([, own]) => own.length)?.[0];
  const perfect = benchmark && commonest ? await playPerfectly(pool, evaluator, commonest) : null;
  return {
    games,
    leftOut,
    notes,
    maxGuesses,
    fewOpeners: base.answers.length > MAX_SMALL_LIST,
    perfect,
    habit: habit ? await costHabit(evaluator, habit, replayer.opening("normal")) : null,
    league: leagueOf(games, maxGuesses),
    longerList: longerList(base),
  };
}

export function reviewGames(
  pool: Pool,
  read: ReadGames,
  settings: ReviewSettings,
): Promise<History> {
  const base = pool.lexicon;
  return pool.with(widen(base, read.games), (wide) =>
    reviewIn(wide.startSearch(), base, read, settings),
  );
}
