// What a history of reviewed games adds up to.
import { groups, mean, sum } from "d3-array";
import { alphabetical } from "../../game/spelling.ts";
import { costliestOf, type Move, movesOf } from "./judgement.ts";
import type { GameReview, Turn } from "./review-game.ts";

export interface OpenerCost {
  readonly opener: string;
  readonly games: number;
  readonly meanCost: number;
  readonly cost: number;
}

export interface Overview {
  /** Of the games that have words. */
  readonly reviewed: number;
  readonly meanPar: number;
  readonly meanCost: number;
  readonly meanLuck: number;
  /** Dearest first. */
  readonly openers: readonly OpenerCost[];
  readonly turns: readonly { turn: number; moves: number; cost: number }[];
  /** Those that a familiar word would have bettered, dearest first. None is a win or a hint. */
  readonly costliest: readonly Move[];
}

export const costOf = (turns: readonly Turn[]): number => sum(turns, (turn) => turn.cost);
export const luckOf = (turns: readonly Turn[]): number => sum(turns, (turn) => turn.luck);

/** Null if no game has words. */
export function overviewOf(games: readonly GameReview[]): Overview | null {
  const moves = games.flatMap(({ turns }) => turns.map((turn, i) => ({ ...turn, turn: i + 1 })));
  const reviewed = games.filter(({ turns }) => turns.length > 0).length;
  if (reviewed === 0) return null;

  return {
    reviewed,
    meanPar: mean(games, (game) => game.par)!,
    meanCost: costOf(moves) / reviewed,
    meanLuck: luckOf(moves) / reviewed,
    openers: groups(
      moves.filter((move) => move.turn === 1),
      (move) => move.guess,
    )
      .map(([opener, own]) => {
        const cost = costOf(own);
        return { opener, games: own.length, meanCost: cost / own.length, cost };
      })
      .sort((a, b) => b.meanCost - a.meanCost || alphabetical(a.opener, b.opener)),
    turns: groups(moves, (move) => move.turn).map(([turn, own]) => ({
      turn,
      moves: own.length,
      cost: costOf(own),
    })),
    costliest: costliestOf(games.flatMap(movesOf)),
  };
}
