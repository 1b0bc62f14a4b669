import { greatest, groups } from "d3-array";
import type { Crew } from "../../engine/crew.ts";
import { requireSearch } from "../../engine/budget.ts";
import { withTree } from "../../engine/solver.ts";
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Mode } from "../../game/mode.ts";
import type { LeftOut } from "../../game/played-game.ts";
import type { Position } from "../../game/position.ts";
import type { ReadGames } from "../../input/games.ts";
import { type Lengths, lengthsOf } from "../../strategy/lengths.ts";
import { contendersOf, MOST_ANSWERS_PROVED } from "../best-opener.ts";
import { rankOpeners } from "../openers.ts";
import { counting, type Progress, SILENT } from "../progress.ts";
import { Appraiser } from "./appraiser.ts";
import { type Replay, Replayer, widen } from "./replay.ts";
import { type GameReview, reviewGame } from "./review-game.ts";

/** The best strategy's games, in the mode of most of the history. */
export interface Benchmark {
  readonly mode: Mode;
  readonly opener: string;
  readonly lengths: Lengths;
  readonly proved: boolean;
}

export interface History {
  readonly games: readonly GameReview[];
  readonly leftOut: readonly LeftOut[];
  /** What the reader assumed or skipped. */
  readonly notes: readonly string[];
  readonly maxGuesses: number;
  /** Whether the best opener was sought only among the top few by entropy. */
  readonly fewOpeners: boolean;
  readonly perfect: Benchmark | null;
}

export interface ReviewOptions {
  /** For games whose record doesn't say hard mode. */
  readonly mode: Mode;
  readonly maxGuesses: number;
  /** Whether to play the best strategy out, for comparison. */
  readonly benchmark?: boolean;
  readonly progress?: Progress;
}

async function contendersFor(crew: Crew, base: Lexicon): Promise<string[] | null> {
  if (base.answers.length <= MOST_ANSWERS_PROVED) return null;
  const openers = await rankOpeners(crew, SILENT, base);
  return contendersOf(base.answers.length, openers);
}

async function playPerfectly(
  crew: Crew,
  appraiser: Appraiser,
  opening: Position,
): Promise<Benchmark> {
  const best = await appraiser.best(opening, opening);
  const { guess, proved } = best;
  const own = proved ? best : await appraiser.played(opening, guess);
  const { tree } = await withTree(crew, opening, {
    ...own,
    status: own.proved ? "proved" : "best-found",
  });
  return { mode: opening.mode, opener: guess, lengths: lengthsOf(tree!), proved };
}

/** Reviews games. `crewFor` is asked for a crew on the lexicon with the games' words added. */
export async function reviewGames(
  base: Lexicon,
  crewFor: (lexicon: Lexicon) => Crew,
  { games: records, leftOut: unread, notes }: ReadGames,
  { mode, maxGuesses, benchmark, progress = SILENT }: ReviewOptions,
): Promise<History> {
  const crew = requireSearch(crewFor(widen(base, records)));
  const replayer = new Replayer(base, crew.lexicon);
  const replays: Replay[] = [];
  const leftOut = [...unread];
  for (const record of records) {
    const replay = replayer.replay(record, record.hard && mode === "normal" ? "hard" : mode);
    if (typeof replay === "string") leftOut.push({ line: record.line, reason: replay });
    else replays.push(replay);
  }
  leftOut.sort((a, b) => a.line - b.line);
  if (replays.length === 0) {
    const [{ line, reason }] = leftOut;
    throw new InputError(`No game can be reviewed. ${line > 0 ? `Line ${line}: ` : ""}${reason}`);
  }

  const contenders = await contendersFor(crew, base);
  const appraiser = new Appraiser(crew, contenders);
  const usualOf = (replay: Replay): Position => replayer.opening(replay.mode);

  // The turns after the first are cheap and say most, so they get the time before the openings.
  const turnDone = counting(replays.length, progress("Valuing guesses"));
  await crew.map(replays, async (replay) => {
    for (const [i, position] of replay.positions.entries()) {
      const best = i > 0 && (await appraiser.best(position, usualOf(replay)));
      if (i === replay.clues.length) break;
      const alone = i === 0 && replays.length < crew.size;
      const played = await appraiser.played(position, replay.clues[i].guess, alone);
      if (best) await appraiser.safeGuess(position, maxGuesses - i, played, best);
    }
    turnDone();
  });
  const gameDone = counting(replays.length, progress("Finding par"));
  const games = await crew.map(replays, async (replay) => {
    const review = await reviewGame(crew.lexicon, appraiser, replay, usualOf(replay), maxGuesses);
    gameDone();
    return review;
  });

  const commonest = greatest(groups(replays, usualOf), ([, own]) => own.length)?.[0];
  const perfect = benchmark && commonest ? await playPerfectly(crew, appraiser, commonest) : null;
  return { games, leftOut, notes, maxGuesses, fewOpeners: contenders !== null, perfect };
}
