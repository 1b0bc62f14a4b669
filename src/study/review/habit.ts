// A fixed opening that a history shows, what it costs, and a better partner for its first word.
import { greatest, groups, least } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import { bestOpenings } from "../../engine/search/openings/best-openings.ts";
import { valueOpenings } from "../../engine/search/openings/value.ts";
import { familiarTo } from "../../game/familiar.ts";
import { MAX_OPENING, type Opening } from "../../game/opening.ts";
import type { Position } from "../../game/position.ts";
import type { Evaluator } from "./evaluator.ts";
import type { Replay } from "./replay.ts";

/** Means are with perfect play afterwards, and no guess limit. */
export interface Habit {
  readonly words: Opening;
  /** The games that start with all of them. */
  readonly games: number;
  readonly mean: number;
  /** The guesses a game that it takes beyond par, and beyond its first word alone. */
  readonly cost: number;
  readonly fixedCost: number;
  /** The best familiar word found in place of the last, if that is better. */
  readonly better: { readonly words: Opening; readonly saved: number } | null;
  /** Proved only if every figure is, and no familiar word would be better still. */
  readonly status: "proved" | "best-found";
}

const MIN_GAMES = 3;

/** The commonest guess on a turn, with its games. */
function commonest(games: readonly Replay[], turn: number): [string, Replay[]] | undefined {
  return greatest(
    groups(games, ({ clues }) => clues[turn].guess),
    ([, own]) => own.length,
  );
}

/** The words that follow one opener in at least half of its games, and whatever their colours. */
function fixedAfter(
  opener: string,
  all: readonly Replay[],
): { words: Opening; games: readonly Replay[] } {
  const words = [opener];
  let games = all;
  while (words.length < MAX_OPENING) {
    const turn = words.length;
    const open = games.filter(({ clues }) => clues.length > turn);
    const [word, own] = commonest(open, turn) ?? ["", []];
    // One word after one pattern may simply be the right reply to it.
    const replies = new Set(
      own.map(({ clues }) =>
        clues
          .slice(0, turn)
          .map(({ pattern }) => pattern)
          .join(),
      ),
    );
    if (own.length < MIN_GAMES || 2 * own.length < open.length || replies.size < 2) break;
    words.push(word);
    games = own;
  }
  return { words, games };
}

/** Of the fixed openings that games in normal mode show, the one with the most games. */
export function habitIn(replays: readonly Replay[]): ReturnType<typeof fixedAfter> | undefined {
  const played = replays.filter(({ mode, clues }) => mode === "normal" && clues.length > 0);
  const found = groups(played, ({ clues }) => clues[0].guess)
    .map(([opener, own]) => fixedAfter(opener, own))
    .filter(({ words }) => words.length > 1);
  return greatest(found, ({ games }) => games.length);
}

/** A habit, before it is set beside the openers. */
export interface ValuedHabit extends Omit<Habit, "cost" | "fixedCost"> {
  readonly position: Position;
}

/** Finds the best ending too. For three words or more, it is the last that is replaced. */
export async function valueHabit(
  pool: Pool,
  position: Position,
  words: Opening,
  games: number,
): Promise<ValuedHabit> {
  const { lexicon } = pool;
  const barred = new Set(position.barred?.words);
  const isFamiliar = familiarTo(lexicon, position.candidates);
  const among = lexicon.guesses.filter((word) => isFamiliar(word) && !barred.has(word));
  const goal = {
    given: words.slice(0, -1),
    among,
    size: words.length,
    by: "guesses",
    top: 1,
  } as const;
  const { openings, complete } = await bestOpenings(pool, position, goal);
  const values = await valueOpenings(pool.finishing(), [{ position, opening: words }, ...openings]);
  const [own, other] = [values[0], least(values, ({ total }) => total)!];
  const saved = own.mean! - other.mean!;
  const isProved = complete && [own, other].every(({ status }) => status === "proved");
  return {
    position,
    words,
    games,
    mean: own.mean!,
    better: saved > 0 ? { words: openings[values.indexOf(other) - 1].opening, saved } : null,
    status: isProved ? "proved" : "best-found",
  };
}

/** `usual` is the opening with no words added. */
export async function costHabit(
  evaluator: Evaluator,
  { position, words, games, mean, better, status }: ValuedHabit,
  usual: Position,
): Promise<Habit> {
  const alone = await evaluator.played(position, words[0]);
  const best = await evaluator.best(position, usual);
  return {
    words,
    games,
    mean,
    cost: Math.max(0, mean - Math.min(best.mean, alone.mean)),
    fixedCost: Math.max(0, mean - alone.mean),
    better,
    status: alone.proved && best.proved ? status : "best-found",
  };
}
