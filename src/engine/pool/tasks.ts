// The units of work that a pool shares out. Arguments and results are plain data, to be posted.
import { byFamiliarity, familiarTo } from "../../game/familiar.ts";
import { outcomesOf, type Position, PositionCache } from "../../game/position.ts";
import { Chooser } from "../../strategy/chooser.ts";
import { heuristicNamed, MERITS, type Player } from "../../strategy/heuristics.ts";
import { playAsPerson, type Series, type Tally } from "../../strategy/person/games.ts";
import { personFor } from "../../strategy/person/person.ts";
import { type Snags, snagsOf } from "../../strategy/person/snags.ts";
import type { Scores } from "../../strategy/scores.ts";
import { growTree, type Lengths, lengthsOf, type Tree } from "../../strategy/tree.ts";
import type { Found, Kernel, Shortlist } from "../host/kernel.ts";
import { Leaderboard } from "../host/leaderboard.ts";
import { winWithin } from "./adversary.ts";
import { BOARDS_TASKS } from "./boards.ts";
import { OPENING_TASKS } from "./openings.ts";
import { scoreRivals } from "./rivals.ts";
import { draftedTree, provedTree, tryTree } from "./trees.ts";
import { drafts, losses, tighten, trial, tryGuess } from "./trials.ts";

/** The legal guesses that tell anything, most promising first. */
function splitters(kernel: Kernel): string[] {
  return Array.from(kernel.shortlist().guesses, (word) => kernel.lexicon.guesses[word]);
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
      const chooser = new Chooser(lexicon, (at, ...rest) => kernel.open(at).score(...rest), MERITS);
      // Most players make the same guesses.
      const known = new PositionCache<Position[]>();
      const split: typeof outcomesOf = (_, at, guess) =>
        known.get(at, guess, () => outcomesOf(lexicon, at, guess));
      const playOut = ({ id, seed }: Player): Tree => {
        const heuristic = heuristicNamed(id);
        const next = (at: Position): string => heuristic.choose(at, chooser, seed);
        return growTree(lexicon, position, next(position), next, split);
      };
      counted.forEach((player, i) =>
        lengthsOf(lexicon, playOut(player), position.clues.length + 1, lengths[i]),
      );
      return grown.map(playOut);
    });
    return { trees, lengths };
  },

  playPerson({ lexicon }: Kernel, series: Series, games: readonly number[]): Tally {
    return playAsPerson(personFor(lexicon), series, games);
  },

  snags({ lexicon }: Kernel, words: readonly string[]): Snags[] {
    return snagsOf(lexicon, words);
  },

  shortlist(kernel: Kernel, position: Position): Shortlist {
    return kernel.open(position).shortlist();
  },

  draft(kernel: Kernel, position: Position, beamWidth: number, guess?: string): Found | null {
    return kernel.open(position).draft(beamWidth, guess);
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
    // Together the guesses share their traps, so that "none" comes far sooner.
    if (!guesses && !kernel.draft(1)) return null;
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
    const board = new Leaderboard(lexicon, position, { top: 0, ties: true, familiar: true }, []);
    for (let i = 0; i < guesses.length && bounds[i] < board.limit; i++) {
      tryGuess(kernel, board, lexicon.guesses[guesses[i]], bounds[i]);
    }
    return board.familiar ?? null;
  },

  /** A best guess, and a candidate if one is. The position must be winnable. */
  bestGuess(kernel: Kernel, position: Position): string {
    return kernel.open(position).choose();
  },

  scoreRivals,
  trial,
  drafts,
  losses,
  provedTree,
  draftedTree,
  tryTree,
  winWithin,
  ...OPENING_TASKS,
  ...BOARDS_TASKS,
};
