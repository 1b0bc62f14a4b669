// The library's calls on a lexicon. `calls.ts` has their bodies, which notebooks share.
import type { OptimalSimulation, Simulation } from "../app/simulate.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { checkTreeFile, writeTreeFile } from "../node/write-tree.ts";
import type { Heuristic } from "../strategy/heuristics.ts";
import { treeText } from "../strategy/tree.ts";
import type { OpenerRow } from "../study/openers.ts";
import { callsOn } from "./calls.ts";
import { pickOptions } from "./options.ts";
import { runnerFor, type RunOptions } from "./runner.ts";
import type {
  Calls,
  RankOptions,
  RuleOfThumb,
  SimulateOptions,
  Solution,
  SolveOptions,
} from "./types.ts";

export interface SimulationOptions extends SimulateOptions, RunOptions {}

function on(lexicon: Lexicon): Calls<RunOptions> {
  return callsOn(lexicon, runnerFor(lexicon));
}

/** One of the calls, as a function whose first argument is the lexicon. */
function exported<Args extends unknown[], Result>(
  pick: (calls: Calls<RunOptions>) => (...args: Args) => Result,
): (lexicon: Lexicon, ...args: Args) => Result {
  return (lexicon, ...args) => pick(on(lexicon))(...args);
}

/** A guess's buckets after some clues, largest first: the rows of `buckets.csv`. */
export const bucketsOf = exported((calls) => calls.bucketsOf);

/** Every guess, by falling entropy: the rows of `openers.csv`. */
export function rankOpeners(
  lexicon: Lexicon,
  options: RankOptions & RunOptions,
): Promise<OpenerRow[]>;
export function rankOpeners(lexicon: Lexicon): Promise<OpenerRow[]>;
export async function rankOpeners(lexicon: Lexicon, options?: RankOptions): Promise<OpenerRow[]> {
  // In `lexicons.map(rankOpeners)`, which release 0.1.0 allows, the second argument is an index.
  return on(lexicon).rankOpeners(typeof options === "number" ? {} : options);
}

/** Every legal guess after some clues, by falling entropy. */
export const rankGuesses = exported((calls) => calls.rankGuesses);

/**
 * The best guess in a position, or what some given ones are worth there, by exact search.
 * `tree` is a path at which to write the strategy.
 */
export async function solve(
  lexicon: Lexicon,
  options: SolveOptions & RunOptions & { readonly tree?: string } = {},
): Promise<Solution> {
  const { tree } = pickOptions(options, ["tree"]);
  if (tree !== undefined) await checkTreeFile(tree, []);
  const solution = await on(lexicon).solve({ ...options, tree: undefined } as SolveOptions);
  if (tree !== undefined && solution.paths.size > 0)
    await writeTreeFile(tree, treeText(solution.paths.values()));
  return solution;
}

/** Each opener's least mean and greatest chance of winning, in one mode or in normal and hard mode. */
export const compareOpeners = exported((calls) => calls.compareOpeners);

/** The best fixed openings, or the best that start with some words. */
export const rankOpenings = exported((calls) => calls.rankOpenings);

/** How hard each answer, or each of some words, is for the model of a player, hardest first. */
export const rankAnswers = exported((calls) => calls.rankAnswers);

/** What each guess of some games cost. The text or bytes may have any form that a file of games may. */
export const review = exported((calls) => calls.review);

/** Whether the text of a tree file is a real strategy, and where it falls short of perfect play. */
export const checkTree = exported((calls) => calls.checkTree);

type Simulate<Played, Result> = (
  lexicon: Lexicon,
  strategy: Played,
  options?: SimulationOptions,
) => Promise<Result>;

/** The last signature is what `ReturnType` and `Parameters` see, so it is that of release 0.1.0. */
type Overloads = Simulate<"optimal", OptimalSimulation> &
  Simulate<RuleOfThumb, Simulation> &
  Simulate<RuleOfThumb | "optimal", Simulation | OptimalSimulation> &
  Simulate<Heuristic, Simulation>;

/** Plays a strategy against every answer. */
export const simulate = exported((calls) => calls.simulate) as Overloads;
