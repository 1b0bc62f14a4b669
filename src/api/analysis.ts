// The library's calls on a lexicon. `calls.ts` has their bodies, which notebooks share.
import type { OptimalSimulation, Simulation } from "../app/simulate.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { TypedClue } from "../input/clue.ts";
import { checkTreeFile, writeTreeFile } from "../node/write-tree.ts";
import type { Heuristic } from "../strategy/heuristics.ts";
import { treeText } from "../strategy/tree.ts";
import type { OpenerRow } from "../study/openers.ts";
import { callsOn } from "./calls.ts";
import { pickOptions } from "./options.ts";
import { runnerFor, type RunOptions } from "./runner.ts";
import type { Calls, RankOptions, RuleOfThumb, SimulateOptions } from "./types.ts";
import type { Solution, SolveOptions } from "./types.ts";

export interface SimulationOptions extends SimulateOptions, RunOptions {}

interface TreeOption {
  /** A path at which to write the strategy. */
  readonly tree?: string;
}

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
export async function rankGuesses(
  lexicon: Lexicon,
  clues: readonly TypedClue[] = [],
  options?: RankOptions & RunOptions,
): Promise<OpenerRow[]> {
  return on(lexicon).rankGuesses(clues, options);
}

/** The best guess in a position, or what some given ones are worth there, by exact search. */
export async function solve(
  lexicon: Lexicon,
  options: SolveOptions & RunOptions & TreeOption = {},
): Promise<Solution> {
  const { tree } = pickOptions(options, ["tree"]);
  if (tree !== undefined) checkTreeFile(tree, []);
  const solution = await on(lexicon).solve({ ...options, tree: undefined } as SolveOptions);
  if (tree !== undefined && solution.paths.size > 0)
    await writeTreeFile(tree, treeText(solution.paths.values()));
  return solution;
}

/** The best fixed openings, or the best that start with some words. */
export const rankOpenings = exported((calls) => calls.rankOpenings);

/** What each guess of some games cost. The text may have any form that a file of games may. */
export const review = exported((calls) => calls.review);

/** Whether the text of a tree file is a real strategy, and where it falls short of perfect play. */
export const checkTree = exported((calls) => calls.checkTree);

/** Plays a strategy against every answer. */
export function simulate(
  lexicon: Lexicon,
  strategy: "optimal",
  options?: SimulationOptions,
): Promise<OptimalSimulation>;
export function simulate(
  lexicon: Lexicon,
  strategy: RuleOfThumb,
  options?: SimulationOptions,
): Promise<Simulation>;
export function simulate(
  lexicon: Lexicon,
  strategy: RuleOfThumb | "optimal",
  options?: SimulationOptions,
): Promise<Simulation | OptimalSimulation>;
// The last signature is the one that `ReturnType` and `Parameters` see, so it is that of release 0.1.0.
export function simulate(
  lexicon: Lexicon,
  strategy: Heuristic,
  options?: SimulationOptions,
): Promise<Simulation>;
export async function simulate(
  lexicon: Lexicon,
  strategy: RuleOfThumb | "optimal",
  options?: SimulationOptions,
): Promise<Simulation | OptimalSimulation> {
  return on(lexicon).simulate(strategy, options);
}
