import type { Status } from "../engine/search/values.ts";
import { weightOf } from "../game/chance.ts";
import type { GameOptions } from "../game/game.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { positionAfter } from "../game/position.ts";
import { requireWord } from "../input/typed-words.ts";
import { heuristicNamed } from "../strategy/heuristics.ts";
import type { Strategy } from "../strategy/strategy.ts";
import { pathsByAnswer, type Summary, summaryOf, type Tree } from "../strategy/tree.ts";
import { rankOpeners } from "../study/openers.ts";
import { playOut } from "../study/play-out.ts";
import { playStrategy } from "../study/play-strategy.ts";
import { quote } from "../text/quote.ts";
import type { Context, OrNull } from "./context.ts";
import { DEFAULT_SEED } from "./defaults.ts";
import { solve } from "./solve.ts";

export interface SimulateRequest extends GameOptions {
  /** By default, the top opener by entropy. */
  readonly opener?: string;
  /** For `random`. */
  readonly seed?: number;
}

export interface Simulation extends Summary {
  readonly opener: string;
  /** By answer, the guesses played against it. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
}

export type Figures = Pick<Summary, "total" | "mean" | "failures" | "winChance" | "worst">;

/** With `impossible` or `unknown`, the figures are null and there are no paths. */
export interface OptimalSimulation extends Omit<Simulation, keyof Figures>, OrNull<Figures> {
  readonly status: Status;
}

async function openerOf({ lexicon, pool, progress }: Context, typed?: string): Promise<string> {
  return typed === undefined
    ? (await rankOpeners(pool, progress))[0].guess
    : requireWord(lexicon, typed, "The opener", "opener");
}

function simulationOf(lexicon: Lexicon, tree: Tree, maxGuesses?: number): Simulation {
  const summary = summaryOf(lexicon, tree, maxGuesses);
  return { opener: tree.guess, ...summary, paths: pathsByAnswer(tree) };
}

/** Plays a strategy against every answer: a user's own, or the built-in one with this id. */
export async function simulate(
  context: Context,
  strategy: Strategy | string,
  request: SimulateRequest,
): Promise<Simulation> {
  const { lexicon, pool } = context;
  const { mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES, seed = DEFAULT_SEED } = request;
  const { id } = typeof strategy === "string" ? heuristicNamed(strategy) : strategy;
  const opener = await openerOf(context, request.opener);
  const opening = positionAfter(lexicon, [], mode, maxGuesses);
  const tell = context.progress(`Playing ${quote(id)}`);
  const tree =
    typeof strategy === "string"
      ? (await playOut(pool, opening, opener, [{ id, seed }], [], tell)).trees[0]
      : await playStrategy(lexicon, opening, opener, strategy, tell);
  return simulationOf(lexicon, tree, maxGuesses);
}

export async function simulateOptimal(
  context: Context,
  request: SimulateRequest,
): Promise<OptimalSimulation> {
  const { lexicon } = context;
  const opener = await openerOf(context, request.opener);
  const whole = { ...request, opening: [opener], wantsTree: true, totalsOnly: true };
  const { status, tree } = await solve(context, whole);
  if (tree) return { ...simulationOf(lexicon, tree), status };
  const size = { games: lexicon.answers.length, weight: weightOf(lexicon, lexicon.answers) };
  const figures = { total: null, mean: null, failures: null, winChance: null, worst: null };
  return { opener, ...size, ...figures, paths: new Map(), status };
}
