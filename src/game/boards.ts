// Several boards, as in Quordle. Every open board has seen the same guesses, so two boards'
// candidates are either the same or have no word in common.
import { groups } from "d3-array";
import { familiarTo } from "./familiar.ts";
import type { Lexicon, Words } from "./lexicon.ts";
import { type Clue, isWin, type Pattern } from "./pattern.ts";
import { candidatesAfter } from "./position.ts";

/** A guess with each board's pattern, or null for a board that an earlier guess solved. */
export interface BoardsClue {
  readonly guess: string;
  readonly patterns: readonly (Pattern | null)[];
}

export interface Board {
  readonly clues: readonly Clue[];
  /** Alphabetical. */
  readonly candidates: Words;
  readonly solved: boolean;
}

/** Open boards that have had the same colours, and so have the same candidates. */
export interface Alike {
  readonly candidates: Words;
  readonly boards: number;
}

/** Everything that decides how a game on several boards can go on. */
export interface BoardsPosition {
  readonly groups: readonly Alike[];
  /** Guesses left, which may be Infinity. */
  readonly turns: number;
}

export function cluesOn(board: number, clues: readonly BoardsClue[]): Clue[] {
  return clues.flatMap(({ guess, patterns }) => {
    const pattern = patterns[board];
    return pattern === null ? [] : { guess, pattern };
  });
}

export function boardsAfter(
  lexicon: Lexicon,
  count: number,
  clues: readonly BoardsClue[],
): Board[] {
  return Array.from({ length: count }, (_, board) => {
    const own = cluesOn(board, clues);
    const solved = own.some(({ pattern }) => isWin(pattern));
    return { clues: own, candidates: candidatesAfter(lexicon, own), solved };
  });
}

/** Each open board must have a candidate. */
export function positionOf(boards: readonly Board[], turns: number): BoardsPosition {
  const open = boards.filter(({ solved }) => !solved);
  const alike = groups(open, ({ candidates }) => candidates[0]);
  return {
    groups: alike.map(([, all]) => ({ candidates: all[0].candidates, boards: all.length })),
    turns: Math.max(0, turns),
  };
}

export function openBoards({ groups }: BoardsPosition): number {
  return groups.reduce((sum, { boards }) => sum + boards, 0);
}

export function candidatesIn({ groups }: BoardsPosition): string[] {
  return groups.flatMap(({ candidates }) => candidates);
}

/** The words that are sure to be answers. */
export function knownWords({ groups }: BoardsPosition): string[] {
  return groups.flatMap(({ candidates, boards }) => (candidates.length > boards ? [] : candidates));
}

export function familiarOn(
  lexicon: Lexicon,
  { groups }: BoardsPosition,
): (word: string) => boolean {
  const tests = groups.map(({ candidates, boards }) =>
    // A word that must be played counts, however rare.
    candidates.length > boards
      ? familiarTo(lexicon, candidates)
      : (word: string) => candidates.includes(word),
  );
  const isCommon = familiarTo(lexicon, []);
  return (word) => isCommon(word) || tests.some((test) => test(word));
}

/** The clues that some guesses get, given each board's answer. */
export function cluesAgainst(lexicon: Lexicon, answers: Words, guesses: Words): BoardsClue[] {
  return guesses.map((guess, turn) => ({
    guess,
    patterns: answers.map((answer) =>
      guesses.slice(0, turn).includes(answer) ? null : lexicon.pattern(guess, answer),
    ),
  }));
}

/**
 * A deal's weight is the product of its answers' weights. Row k has, for each start in the list, the
 * weight of all the sets of k answers from there on.
 */
export function dealWeights(weights: readonly number[], boards: number): number[][] {
  const rows = [new Array<number>(weights.length + 1).fill(1)];
  for (let k = 1; k <= boards; k++) {
    const row = (rows[k] = new Array<number>(weights.length + 1).fill(0));
    for (let i = weights.length - 1; i >= 0; i--)
      row[i] = row[i + 1] + weights[i] * rows[k - 1][i + 1];
  }
  return rows;
}

/** Draws a deal by its weight, as rising places in the list. `random` is from 0 to below 1. */
export function drawDeal(rows: readonly number[][], random: () => number): number[] {
  const places: number[] = [];
  for (let k = rows.length - 1, low = 0; k > 0; k--, low++) {
    const row = rows[k];
    const left = random() * row[low];
    for (let high = row.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (row[middle] > left) low = middle;
      else high = middle;
    }
    places.push(low);
  }
  return places;
}
