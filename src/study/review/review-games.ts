import { greatest, groups, sort } from "d3-array";
import { hasPassed } from "../../engine/pool/deadline.ts";
import type { Pool } from "../../engine/pool/pool.ts";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { withTree } from "../../engine/search/solver.ts";
import { InputError } from "../../game/input-error.ts";
import { longerList } from "../../game/longer-list.ts";
import type { Mode } from "../../game/mode.ts";
import { type LeftOut, placeOf, placeText } from "../../game/played-game.ts";
import type { Position } from "../../game/position.ts";
import { alphabetical } from "../../game/spelling.ts";
import type { ReadGames } from "../../input/games.ts";
import { chanceOfLength, lengthsOf } from "../../strategy/tree.ts";
import { type Message, prefixed } from "../../text/message.ts";
import { typicalOf } from "../difficulty.ts";
import { counting, type Progress, SILENT } from "../progress.ts";
import { wantsDailyList } from "./calendar.ts";
import { Evaluator } from "./evaluator.ts";
import { costHabit, type Habit, habitIn, type ValuedHabit, valueHabit } from "./habit.ts";
import { hasSeveralPlayers, type League, leagueOf } from "./league.ts";
import { type Replay, Replayer, widen } from "./replay.ts";
import { type GameReview, resultOf, reviewGame } from "./review-game.ts";

/** The best strategy's games, in the mode of most of the history. */
export interface Benchmark {
  readonly mode: Mode;
  readonly opener: string;
  /** At index n, the chance of a game of n guesses. */
  readonly chances: readonly number[];
  readonly mean: number;
  readonly proved: boolean;
}

export interface History extends Pick<ReadGames, "gameNames"> {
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
  /** Whether games that look like the daily puzzle's were measured on another kind of list. */
  readonly wantsDaily: boolean;
}

export interface ReviewSettings {
  /** For games whose record doesn't say hard mode. */
  readonly mode: Mode;
  readonly maxGuesses: number;
  /** For the model of a player. */
  readonly seed: number;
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

/** A history with more games than this gets a first look, before anything is proved. */
const MAX_WITHOUT_FIRST_LOOK = 20;
/** So many of the last games get figures whatever the time. */
const MIN_REVIEWED = 500;
/** For each thread, the turns that are searched at once. They take turns on the threads. */
const TURNS_AT_ONCE = 8;

/** Gives each game quick figures, from the last one back. Returns those that there was time for. */
async function lookFirst(
  pool: Pool,
  replays: readonly Replay[],
  review: (replay: Replay) => Promise<unknown>,
  tell: (done: number) => void,
): Promise<Replay[]> {
  const reached: Replay[] = [];
  await pool.map(replays.toReversed(), async (replay) => {
    if (reached.length >= MIN_REVIEWED && hasPassed(pool.deadline.time))
      return pool.deadline.reach();
    tell(reached.push(replay) / replays.length);
    await review(replay);
  });
  return reached;
}

/** Searches every turn of the games, starting with those that have the fewest candidates. */
async function searchTurns(
  pool: Pool,
  evaluator: Evaluator,
  replays: readonly Replay[],
  usualOf: (replay: Replay) => Position,
  { maxGuesses, progress = SILENT }: ReviewSettings,
): Promise<void> {
  const turns = replays.flatMap((replay) =>
    replay.positions().map((position, i) => ({ replay, position, i })),
  );
  const step = counting(turns.length, progress("Valuing guesses"));
  const search = async ({ replay, position, i }: (typeof turns)[number]): Promise<void> => {
    const guess = replay.clues.at(i)?.guess;
    const [best, played] = await Promise.all([
      evaluator.best(position, usualOf(replay)),
      guess === undefined ? null : evaluator.played(position, guess),
    ]);
    if (played) {
      await Promise.all([
        evaluator.safeGuess(position, maxGuesses - i, played, best),
        evaluator.yardstick(position, maxGuesses - i, played, best),
      ]);
    }
    step();
  };
  const inOrder = sort(turns, ({ position }) => position.candidates.length);
  await pool.map(inOrder, search, TURNS_AT_ONCE * pool.size);
}

/** The pool's lexicon is that of `listed`, with the games' words added. */
async function reviewIn(
  pool: Pool,
  listed: Pool,
  { games: records, leftOut: unread, notes, gameNames }: ReadGames,
  settings: ReviewSettings,
): Promise<History> {
  const { mode, maxGuesses, benchmark, progress = SILENT } = settings;
  const base = listed.lexicon;
  const replayer = new Replayer(base, pool.lexicon);
  const replays: Replay[] = [];
  const leftOut = [...unread];
  for (const record of records) {
    const replay = replayer.replay(record, record.hard && mode === "normal" ? "hard" : mode);
    if ("problem" in replay) leftOut.push({ ...placeOf(record), reason: replay });
    else replays.push(replay);
  }
  leftOut.sort((a, b) => a.line - b.line);
  if (replays.length === 0) {
    const [first] = leftOut;
    const place = first.line > 0 || first.file ? `${placeText(first, "Line")}: ` : "";
    throw new InputError(prefixed(`No game can be reviewed. ${place}`, first.reason));
  }

  const evaluator = new Evaluator(pool);
  const usualOf = (replay: Replay): Position => replayer.opening(replay.mode);
  const reviewBy = (own: Evaluator, replay: Replay): Promise<GameReview> =>
    reviewGame(pool.lexicon, own, replay, usualOf(replay), maxGuesses);
  const worded = replays.filter(({ clues }) => clues.length > 0);

  const reviewAll = async (): Promise<GameReview[]> => {
    let reached = worded;
    if (worded.length > MAX_WITHOUT_FIRST_LOOK) {
      const quick = evaluator.firstLook();
      const tell = progress("Looking at each game");
      reached = await lookFirst(pool, worded, (replay) => reviewBy(quick, replay), tell);
    }
    await searchTurns(pool, evaluator, reached, usualOf, settings);
    const isReached = new Set(reached);
    return pool.map(replays, async (replay) =>
      isReached.has(replay) ? reviewBy(evaluator, replay) : resultOf(replay, maxGuesses),
    );
  };
  const findHabit = async (): Promise<ValuedHabit | undefined> => {
    const fixed = !hasSeveralPlayers(replays.map(({ record }) => record)) && habitIn(replays);
    if (!fixed) return undefined;
    const added = [...new Set(fixed.words.filter((word) => !base.find(word)))].sort(alphabetical);
    const position = replayer.opening("normal", [], added);
    return valueHabit(pool.goal("background"), position, fixed.words, fixed.games.length);
  };
  // Every game's figures rest on par, so its search starts at once.
  const pars = [...new Set(worded.map(usualOf))].map((usual) => evaluator.best(usual, usual));
  const people = typicalOf(listed, replays, settings);
  const [typical, reviews, habit] = await Promise.all([people, reviewAll(), findHabit(), ...pars]);
  const games = reviews.map((review, i) => ({ ...review, typical: typical[i] }));

  const commonest = greatest(groups(replays, usualOf), ([, own]) => own.length)?.[0];
  const perfect = benchmark && commonest ? await playPerfectly(pool, evaluator, commonest) : null;
  return {
    games,
    leftOut,
    notes,
    gameNames,
    maxGuesses,
    fewOpeners: base.answers.length > MAX_SMALL_LIST,
    perfect,
    habit: habit ? await costHabit(evaluator, habit, replayer.opening("normal")) : null,
    league: leagueOf(games, maxGuesses),
    longerList: longerList(base),
    wantsDaily: (perfect !== null || worded.length > 0) && wantsDailyList(base, games),
  };
}

export function reviewGames(
  pool: Pool,
  read: ReadGames,
  settings: ReviewSettings,
): Promise<History> {
  return pool.with(widen(pool.lexicon, read.games), (wide) =>
    reviewIn(wide.startSearch(), pool, read, settings),
  );
}
