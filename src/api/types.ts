// The calls on one lexicon, and their options. The library and notebooks share them.
import type { BucketRow } from "../study/buckets.ts";
import type { OpenerRow } from "../study/openers.ts";
import type { CheckDocument, CheckRequest } from "../app/check.ts";
import type { CompareDocument, CompareRequest } from "../app/compare.ts";
import type { Control } from "../app/context.ts";
import type { DifficultyDocument, DifficultyRequest } from "../app/difficulty.ts";
import type { OpeningsDocument, OpeningsRequest } from "../app/openings.ts";
import type { PositionRequest } from "../app/position.ts";
import type { ReviewDocument } from "../app/review.ts";
import type { OptimalSimulation, SimulateRequest, Simulation } from "../app/simulate.ts";
import type { SolveDocument, SolveRequest } from "../app/solve.ts";
import type { GameOptions } from "../game/game.ts";
import type { Mode } from "../game/mode.ts";
import type { TypedClue } from "../input/clue.ts";
import type { Selection } from "../input/games.ts";
import type { Heuristic } from "../strategy/heuristics.ts";
import type { Choose, Strategy } from "../strategy/strategy.ts";

export type CallOptions = Omit<Control, "signal">;

export interface RankOptions extends CallOptions {
  readonly mode?: Mode;
  /** How many rows to give. By default, all. */
  readonly top?: number;
}

export interface SolveOptions
  extends CallOptions, PositionRequest, Pick<SolveRequest, "opening" | "top"> {}

export interface Solution extends SolveDocument {
  /** By candidate, the best strategy's guesses from this position on. Empty if there is none. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
}

export interface CompareOptions extends CallOptions, Omit<CompareRequest, "lists" | "watch"> {}

export interface OpeningsOptions extends CallOptions, OpeningsRequest {}

export interface DifficultyOptions extends CallOptions, DifficultyRequest {}

export interface FileOptions {
  /** Of bytes with no byte order mark. By default UTF-8, or else Windows-1252. */
  readonly encoding?: string;
}

export interface ReviewOptions extends CallOptions, GameOptions, FileOptions, Selection {
  /** The answer of a lost or unfinished game. The text is then that one game's guesses. */
  readonly answer?: string;
}

export interface CheckOptions extends CallOptions, Omit<CheckRequest, "tree">, FileOptions {}

export interface SimulateOptions extends CallOptions, SimulateRequest {}

/** A built-in strategy's id, a user's own strategy, or just its `choose`. */
export type RuleOfThumb = Heuristic | Strategy | Choose;

/** `Extra` has the options that the library takes beyond those of a notebook. */
export interface Calls<Extra = unknown> {
  candidatesAfter(clues: readonly TypedClue[]): string[];
  bucketsOf(guess: string, clues?: readonly TypedClue[]): BucketRow[];
  rankOpeners(options?: RankOptions): Promise<OpenerRow[]>;
  rankGuesses(clues?: readonly TypedClue[], options?: RankOptions & Extra): Promise<OpenerRow[]>;
  solve(options?: SolveOptions): Promise<Solution>;
  compareOpeners(options: CompareOptions & Extra): Promise<CompareDocument>;
  rankOpenings(options?: OpeningsOptions & Extra): Promise<OpeningsDocument>;
  rankAnswers(options?: DifficultyOptions & Extra): Promise<DifficultyDocument>;
  review(text: string | Uint8Array, options?: ReviewOptions & Extra): Promise<ReviewDocument>;
  checkTree(text: string | Uint8Array, options?: CheckOptions & Extra): Promise<CheckDocument>;
  simulate(strategy: "optimal", options?: SimulateOptions): Promise<OptimalSimulation>;
  simulate(strategy: RuleOfThumb, options?: SimulateOptions): Promise<Simulation>;
  simulate(
    strategy: RuleOfThumb | "optimal",
    options?: SimulateOptions,
  ): Promise<Simulation | OptimalSimulation>;
}
