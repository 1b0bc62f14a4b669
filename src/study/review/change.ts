// What one player's games say about the player: the one change to make, and whether they improve.
import { greatest, groups, mean, sort, sum } from "d3-array";
import type { Clue } from "../../game/pattern.ts";
import type { Habit } from "./habit.ts";
import { costliestOf, MIN_SAVING, type Move, movesOf, savingOf } from "./judgement.ts";
import { marginsOf } from "./margin.ts";
import { costOf, luckOf } from "./overview.ts";
import type { GameReview } from "./review-game.ts";

/** Advice needs so many games, and looks at no more than the latest so many. */
export const ADVICE_GAMES = { least: 5, most: 100 } as const;
/** A slip that was made less often is an accident. */
const MIN_TIMES = 3;
/** A running mean is over so many games. */
export const RECENT = 10;

const isClue = ({ judgement: { fault } }: Move): boolean => "letters" in fault;

/** The moves that each change would mend. A move may count for two, and the first wins a tie. */
const MENDS = {
  opener: ({ turn }) => turn === 1,
  clues: isClue,
  hope: ({ judgement }) => judgement.fault.kind === "hope",
  caution: ({ judgement }) => judgement.fault.kind === "caution",
  "second-word": ({ turn }) => turn === 2,
} satisfies Record<string, (move: Move) => boolean>;

export interface Mend {
  readonly kind: keyof typeof MENDS;
  /** The games that were looked at. */
  readonly games: number;
  /** Guesses a game, had the best familiar word been played in each such move. */
  readonly saving: number;
  /** One such move, with the clues before it. It is never a winning guess. */
  readonly example: Move & { readonly clues: readonly Clue[] };
  /** For an opener: how many different ones would be replaced. */
  readonly words: number;
  /** For a second word: the fixed opening that it is mostly part of, if any. */
  readonly habit: Habit | null;
}

export type Change = Mend | { readonly kind: "too-few" | "none"; readonly games: number };

/** The games that have figures, by date or puzzle if all have one, each with its index in `games`. */
function reviewedOf(games: readonly GameReview[]): [number, GameReview][] {
  const reviewed = [...games.entries()].filter(([, { turns }]) => turns.length > 0);
  const key = (["date", "puzzle"] as const).find((label) =>
    reviewed.every(([, game]) => game[label] !== null),
  );
  return key ? sort(reviewed, ([, game]) => game[key]) : reviewed;
}

/** The one change that would have saved most. The games are one player's, oldest first. */
export function changeOf(games: readonly GameReview[], habit: Habit | null = null): Change {
  const played = reviewedOf(games)
    .slice(-ADVICE_GAMES.most)
    .map(([i, game]) => movesOf(game, i));
  if (played.length < ADVICE_GAMES.least) return { kind: "too-few", games: played.length };

  const mends = (Object.keys(MENDS) as Mend["kind"][]).flatMap((kind): Mend[] => {
    const slipsIn = (some: readonly Move[][]): Move[] =>
      some.flat().filter((move) => MENDS[kind](move) && savingOf(move) > 0);
    const rate = (some: readonly Move[][]): number => sum(slipsIn(some), savingOf) / some.length;
    const slips = slipsIn(played);
    // An opener that has been given up needs no advice.
    const saving = Math.min(rate(played), rate(kind === "opener" ? played.slice(-RECENT) : played));
    // The slip that was made again and again teaches most.
    const same = groups(costliestOf(slips), ({ guess, judgement }) => guess + judgement.better);
    const [example] = greatest(same, ([, own]) => sum(own, savingOf))?.[1] ?? [];
    if (!example || slips.length < MIN_TIMES || saving < MIN_SAVING) return [];

    const { turns } = games[example.game - 1];
    const clues = turns
      .slice(0, example.turn - 1)
      .map(({ guess, pattern }) => ({ guess, pattern }));
    const fixed = slips.filter(({ game }) =>
      habit?.words.slice(0, 2).every((word, i) => games[game - 1].guesses[i] === word),
    );
    const isHabit = kind === "second-word" && 2 * sum(fixed, savingOf) > sum(slips, savingOf);
    return [
      {
        kind,
        games: played.length,
        saving,
        example: { ...example, clues },
        words: new Set(slips.map(({ guess }) => guess)).size,
        habit: isHabit ? habit : null,
      },
    ];
  });
  return greatest(mends, ({ saving }) => saving) ?? { kind: "none", games: played.length };
}

/** In guesses. The means are over this game and those just before it, `RECENT` in all at most. */
export interface TrendPoint {
  /** Its index in the games that were given. */
  readonly index: number;
  /** Of the player's own guesses, without the hints. */
  readonly cost: number;
  readonly luck: number;
  readonly meanCost: number;
  readonly meanLuck: number;
}

export interface Trend {
  /** For each game that has figures, in order of time. */
  readonly points: readonly TrendPoint[];
  /** The latest games beside as many before them. Null if there are too few. */
  readonly shift: {
    readonly games: number;
    readonly earlierCost: number;
    readonly cost: number;
    readonly luck: number;
    /** Whether the two costs differ by more than chance would explain. */
    readonly isClear: boolean;
  } | null;
}

export function trendOf(games: readonly GameReview[]): Trend {
  const figures = reviewedOf(games).map(([index, game]) => ({
    index,
    cost: costOf(movesOf(game)),
    luck: luckOf(game.turns),
  }));
  const points = figures.map((point, i) => {
    const recent = figures.slice(Math.max(0, i + 1 - RECENT), i + 1);
    const [meanCost, meanLuck] = [mean(recent, (p) => p.cost)!, mean(recent, (p) => p.luck)!];
    return { ...point, meanCost, meanLuck };
  });
  const half = Math.min(ADVICE_GAMES.most, points.length >> 1);
  if (half < ADVICE_GAMES.least) return { points, shift: null };
  const halves = [points.slice(-2 * half, -half), points.slice(-half)];
  const costs = halves.map((own) => own.map(({ cost }) => cost));
  const [earlierCost, cost] = costs.map((own) => mean(own)!);
  const margin = Math.hypot(...marginsOf(costs).map((each) => each ?? 0));
  const isClear = Math.abs(cost - earlierCost) > Math.max(margin, MIN_SAVING);
  const luck = mean(halves[1], (point) => point.luck)!;
  return { points, shift: { games: half, earlierCost, cost, luck, isClear } };
}
