// What a history of reviewed games adds up to.
import { groups, mean, sum } from "d3-array";
import { alphabetical } from "../../game/spelling.ts";
import type { GameReview, Slip, Turn } from "./review-game.ts";

/** A turn, with its place in the history. Both numbers count from 1. */
export interface Move extends Turn {
  readonly game: number;
  readonly turn: number;
  readonly player: string | null;
}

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
  /** Those that cost anything, dearest first. */
  readonly costliest: readonly Move[];
  /** Commonest first. */
  readonly slips: readonly { kind: Slip["kind"]; times: number; cost: number }[];
}

export const costOf = (turns: readonly Turn[]): number => sum(turns, (turn) => turn.cost);
export const luckOf = (turns: readonly Turn[]): number => sum(turns, (turn) => turn.luck);

/** Null if no game has words. */
export function overviewOf(games: readonly GameReview[]): Overview | null {
  const moves = games.flatMap(({ turns, player }, game) =>
    turns.map((turn, i): Move => ({ ...turn, game: game + 1, turn: i + 1, player })),
  );
  const reviewed = games.filter(({ turns }) => turns.length > 0).length;
  if (reviewed === 0) return null;

  const slipped = moves.flatMap((move) => move.slips.map(({ kind }) => ({ kind, move })));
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
    costliest: moves.filter((move) => move.cost > 0).sort((a, b) => b.cost - a.cost),
    slips: groups(slipped, (slip) => slip.kind)
      .map(([kind, own]) => ({ kind, times: own.length, cost: sum(own, ({ move }) => move.cost) }))
      .sort((a, b) => b.times - a.times || b.cost - a.cost),
  };
}
