// Which guesses a player can fairly be blamed for. It is plain data, and needs no search.
import { sort } from "d3-array";
import { isWin } from "../../game/pattern.ts";
import type { GameReview, Turn } from "./review-game.ts";

/** A smaller saving, in guesses, is never named. Nor is a smaller fall in the chance of winning. */
export const MIN_SAVING = 0.05;
export const MIN_FALL = 0.01;
/** A saving that is not proved may be out by about this much, which must not make it a slip. */
const DOUBT = 0.02;

/** A fall in the chance of winning within the limit, with the best play afterwards. */
export interface Risk {
  readonly from: number;
  readonly to: number;
  /** Null if only a rare word would have kept the chance. */
  readonly keeper: string | null;
}

/** A guess beside the best familiar word that is no more likely to lose. */
export interface Yardstick {
  /** Null if no such word is better. */
  readonly better: string | null;
  /** The guesses that it would have saved on average. */
  readonly saving: number;
  /** Whether the guess is the one to play because of the limit. */
  readonly isSafest: boolean;
  readonly risk: Risk | null;
}

/** How a guess differs from the better word. */
export type Fault =
  | { readonly kind: "grey" | "yellow"; readonly letters: readonly string[] }
  | { readonly kind: "hope" | "caution" | "unlisted" | "unlikely" | "other" };

export interface Judgement extends Yardstick {
  /** Whether any search behind it was cut short. */
  readonly isRough: boolean;
  readonly fault: Fault;
  /** The chance that the guess was the answer. */
  readonly hit: number;
  /** The words that it left, likeliest first, if they are few. */
  readonly left: readonly string[];
}

/** A turn, with its place in the history. Both numbers count from 1. */
export interface Move extends Turn {
  readonly game: number;
  readonly turn: number;
  readonly player: string | null;
}

/** The turns that the player chose, which leaves out our own hints. */
export function movesOf({ turns, player, hinted }: GameReview, place: number = 0): Move[] {
  return turns
    .map((turn, i) => ({ ...turn, game: place + 1, turn: i + 1, player }))
    .filter(({ guess }) => !hinted.includes(guess));
}

/** The guesses that a turn gave away, or 0 if they are too few to name. */
export function savingOf({ judgement: { saving, isRough } }: Turn): number {
  return saving >= MIN_SAVING + (isRough ? DOUBT : -1e-9) ? saving : 0;
}

/** The chance of winning that a familiar word would have kept. */
export function fallOf({ judgement: { risk } }: Turn): number {
  return risk?.keeper ? risk.from - risk.to : 0;
}

/** The moves that gave guesses away and did not win, dearest first. */
export function costliestOf(moves: readonly Move[]): Move[] {
  const missed = moves.filter((move) => savingOf(move) > 0 && !isWin(move.pattern));
  return sort(missed, (move) => -savingOf(move));
}
