// The library's calls on a lexicon. `calls.ts` has their bodies, which notebooks share.
import type { AdversaryDocument } from "../app/adversary.ts";
import type { BoardsDocument, BoardsReviewDocument } from "../app/boards.ts";
import type { ReviewDocument } from "../app/review.ts";
import type { OptimalSimulation, Simulation } from "../app/simulate.ts";
import { oneBoard } from "../app/solve.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { VariantOptions } from "../game/variant.ts";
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
  ReviewOptions,
  RuleOfThumb,
  SimulateOptions,
  Solution,
  SolveOptions,
} from "./types.ts";
import {
  type AdversaryOptions,
  type BoardsOptions,
  type BoardsReviewOptions,
  reviewOnBoards,
  searchOf,
  solveAgainstAdversary,
  solveOnBoards,
} from "./variants.ts";

/** The calls on one board know nothing of these, and would refuse them. */
const ONE_BOARD = { boards: undefined, host: undefined };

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

type TreeOptions = SolveOptions & RunOptions & { readonly tree?: string };

async function solveOnOne(lexicon: Lexicon, given: TreeOptions): Promise<Solution> {
  const { tree, boards } = pickOptions(given as TreeOptions & VariantOptions, ["tree", "boards"]);
  if (tree !== undefined) await checkTreeFile(tree, []);
  const solution = await on(lexicon).solve({
    ...given,
    ...ONE_BOARD,
    tree: undefined,
  } as SolveOptions);
  if (tree !== undefined && solution.paths.size > 0)
    await writeTreeFile(tree, treeText(solution.paths.values()));
  return { ...solution, ...oneBoard(solution, boards) };
}

const SOLVERS = { tree: solveOnOne, boards: solveOnBoards, path: solveAgainstAdversary };

/** A shortest win against the adversary. */
export function solve(lexicon: Lexicon, options: AdversaryOptions): Promise<AdversaryDocument>;
/** The best guess on several boards, or what some given ones are worth there. */
export function solve(lexicon: Lexicon, options: BoardsOptions): Promise<BoardsDocument>;
/**
 * The best guess in a position, or what some given ones are worth there, by exact search.
 * `tree` is a path at which to write the strategy.
 */
export function solve(lexicon: Lexicon, options?: TreeOptions): Promise<Solution>;
export async function solve(lexicon: Lexicon, options: object = {}): Promise<unknown> {
  return SOLVERS[searchOf(options)](lexicon, options as never);
}

/** Each opener's least mean and greatest chance of winning, in one mode or in normal and hard mode. */
export const compareOpeners = exported((calls) => calls.compareOpeners);

/** The best fixed openings, or the best that start with some words. */
export const rankOpenings = exported((calls) => calls.rankOpenings);

/** How hard each answer, or each of some words, is for the model of a player, hardest first. */
export const rankAnswers = exported((calls) => calls.rankAnswers);

/** What each guess of one game on several boards cost. The text has its guesses. */
export function review(
  lexicon: Lexicon,
  text: string | Uint8Array,
  options: BoardsReviewOptions,
): Promise<BoardsReviewDocument>;
/** What each guess of some games cost. The text or bytes may have any form that a file of games may. */
export function review(
  lexicon: Lexicon,
  text: string | Uint8Array,
  options?: ReviewOptions & RunOptions,
): Promise<ReviewDocument>;
export async function review(
  lexicon: Lexicon,
  text: string | Uint8Array,
  options: object = {},
): Promise<unknown> {
  if (searchOf(options) === "boards")
    return reviewOnBoards(lexicon, text, options as BoardsReviewOptions);
  return on(lexicon).review(text, { ...options, boards: undefined } as ReviewOptions);
}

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
