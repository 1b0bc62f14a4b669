// The units of work that a pool shares out. Arguments and results are plain data, to be posted.
import { byFamiliarity, familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import { Chooser, obviousGuess } from "../../strategy/chooser.ts";
import { heuristicNamed, MERITS, type Player } from "../../strategy/heuristics.ts";
import { type Lengths, lengthsOf } from "../../strategy/lengths.ts";
import type { Scores } from "../../strategy/scores.ts";
import { growTree, type Tree } from "../../strategy/tree.ts";
import { NEVER } from "../host/instance.ts";
import type { Found, Kernel, Shortlist } from "../host/kernel.ts";
import { type Goal, Leaderboard } from "../host/leaderboard.ts";

/** The guesses that a draft tries in each position. */
export const BREADTH = 3;

/** The work after which a trial reports back: a few hundredths of a second. */
const TRIAL_WORK = 2e9;

/** Guesses to try against the leaders so far. */
export interface Trial {
  readonly guesses: readonly string[];
  readonly bounds: readonly number[];
  readonly goal: Goal;
  readonly known: readonly Found[];
}

export interface TrialResult {
  /** How many of the guesses were dealt with. */
  readonly tried: number;
  /** Those with exact totals, good enough to lead when they were found. */
  readonly proved: Found[];
  /** The others that were searched, each with a total that it can't get below. */
  readonly refuted: [guess: string, limit: number][];
}

/** Lowers the worst case as far as it goes without raising the total. */
function tighten(kernel: Kernel, found: Found): Found {
  for (;;) {
    const shallower = kernel.least(found.guess, found.total + 1, found.worst - 1);
    if (!shallower) return found;
    found = shallower;
  }
}

/** Tries a guess in the open position, for a total below the limit. */
function tryGuess(kernel: Kernel, guess: string, limit: number, ties: boolean): Found | null {
  // With nothing to beat, a draft is the quickest way to learn that it can't always win.
  const found = limit < NEVER || kernel.draft(1, guess) ? kernel.least(guess, limit) : null;
  return found && ties ? tighten(kernel, found) : found;
}

/** The legal guesses that tell anything, most promising first. */
function splitters(kernel: Kernel): string[] {
  return Array.from(kernel.shortlist().guesses, (word) => kernel.lexicon.guesses[word]);
}

function treeBy(kernel: Kernel, position: Position, guess: string, choose: () => string): Tree {
  return growTree(kernel.lexicon, position, guess, (next) => {
    const obvious = obviousGuess(kernel.lexicon, next.candidates);
    if (obvious !== null) return obvious;
    kernel.open(next);
    return choose();
  });
}

export const TASKS = {
  score(kernel: Kernel, position: Position, words?: readonly string[]): Scores {
    return kernel.open(position).score(words);
  },

  /** Plays on from each position: trees for the first players, and only lengths for the rest. */
  play(
    kernel: Kernel,
    positions: readonly Position[],
    grown: readonly Player[],
    counted: readonly Player[],
  ): { trees: Tree[][]; lengths: Lengths[] } {
    const { lexicon } = kernel;
    const lengths = counted.map((): Lengths => []);
    const trees = positions.map((position) => {
      const chooser = new Chooser(lexicon, (at, words) => kernel.open(at).score(words), MERITS);
      const playOut = ({ id, seed }: Player): Tree => {
        const heuristic = heuristicNamed(id);
        const next = (at: Position): string => heuristic.choose(at, chooser, seed);
        return growTree(lexicon, position, next(position), next);
      };
      counted.forEach((player, i) =>
        lengthsOf(lexicon, playOut(player), position.clues.length + 1, lengths[i]),
      );
      return grown.map(playOut);
    });
    return { trees, lengths };
  },

  shortlist(kernel: Kernel, position: Position): Shortlist {
    return kernel.open(position).shortlist();
  },

  draft(kernel: Kernel, position: Position, breadth: number, guess?: string): Found | null {
    return kernel.open(position).draft(breadth, guess);
  },

  /** The position's least total, which stays in the memo; null if it can't always be won. */
  leastTotal(kernel: Kernel, position: Position): number | null {
    return kernel.open(position).least()?.total ?? null;
  },

  conclude(kernel: Kernel, position: Position, best: Found, proved: boolean): void {
    kernel.open(position).conclude(best, proved);
  },

  /** The least total with this guess, and the least worst case at that total. */
  prove(kernel: Kernel, position: Position, guess: string): Found | null {
    const found = kernel.open(position).draft(1, guess) && kernel.least(guess);
    return found && tighten(kernel, found);
  },

  /** The first of the guesses, or of all, with which every game can be won; null if none. */
  firstWinner(kernel: Kernel, position: Position, guesses?: readonly string[]): string | null {
    kernel.open(position);
    return (guesses ?? splitters(kernel)).find((guess) => kernel.draft(1, guess)) ?? null;
  },

  /** As `firstWinner`, for the familiar guesses alone, commonest first. */
  familiarWinner(kernel: Kernel, position: Position, guesses?: readonly string[]): string | null {
    const { lexicon } = kernel.open(position);
    const { candidates } = position;
    return (
      (guesses ?? splitters(kernel))
        .filter(familiarTo(lexicon, candidates))
        .sort(byFamiliarity(lexicon, candidates))
        .find((guess) => kernel.draft(1, guess)) ?? null
    );
  },

  /** The best familiar guess, on one thread, for a position that is small or has been searched. */
  bestFamiliar(kernel: Kernel, position: Position): Found | null {
    const { lexicon } = kernel.open(position);
    const { guesses, bounds } = kernel.bounds();
    const board = new Leaderboard<Found>(
      lexicon,
      position,
      { top: 0, ties: true, familiar: true },
      [],
    );
    for (let i = 0; i < guesses.length && bounds[i] < board.limit; i++) {
      const guess = lexicon.guesses[guesses[i]];
      const limit = board.limitFor(guess, bounds[i]);
      const found = limit > 0 && tryGuess(kernel, guess, limit, true);
      if (found) board.add([found]);
    }
    return board.familiar ?? null;
  },

  /** A best guess, and a candidate if one is. The position must be winnable. */
  bestGuess(kernel: Kernel, position: Position): string {
    return kernel.open(position).choose();
  },

  trial(kernel: Kernel, position: Position, { guesses, bounds, goal, known }: Trial): TrialResult {
    const enough = kernel.open(position).prepare().work + TRIAL_WORK;
    const board = new Leaderboard(kernel.lexicon, position, goal, known);
    const proved: Found[] = [];
    const refuted: TrialResult["refuted"] = [];
    let tried = 0;
    for (; tried < guesses.length && kernel.work < enough; tried++) {
      const guess = guesses[tried];
      const limit = board.limitFor(guess, bounds[tried]);
      if (limit === 0) continue;
      const found = tryGuess(kernel, guess, limit, goal.ties);
      if (found) {
        proved.push(found);
        board.add([found]);
      } else {
        refuted.push([guess, limit]);
      }
    }
    return { tried, proved, refuted };
  },

  /** A tree for a proved result. It depends on nothing but the arguments. */
  provedTree(kernel: Kernel, position: Position, { guess, worst }: Found): Tree {
    return treeBy(kernel, { ...position, turns: worst }, guess, () => kernel.choose());
  },

  /** The best tree that the memo knows for a guess that has been drafted. */
  draftedTree(kernel: Kernel, position: Position, guess: string): Tree {
    // What the memo has lost is drafted again. Strict positions share too little to afford breadth.
    const breadth = position.mode === "strict" ? 1 : BREADTH;
    return treeBy(kernel, position, guess, () => kernel.draft(breadth)!.guess);
  },
};
