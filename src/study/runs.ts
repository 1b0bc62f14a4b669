import { min } from "d3-array";
import type { Status } from "../engine/search/values.ts";
import { alphabetical } from "../game/spelling.ts";
import { HOPEFUL, SPLITTER } from "../strategy/heuristics.ts";
import { type Described, OPTIMAL } from "../strategy/strategy.ts";
import {
  type Lengths,
  lengthsOf,
  pathsOf,
  summarise,
  type Summary,
  type Tree,
} from "../strategy/tree.ts";
import type { ReportMode, Subject } from "./settings.ts";

/** One strategy against every answer. Only `optimal` has a status, or can lack a tree. */
export interface Run {
  readonly strategy: Described;
  readonly mode: ReportMode;
  readonly opener: string;
  readonly tree: Tree | null;
  readonly lengths: Lengths;
  readonly summary: Summary | null;
  readonly status: Status | null;
  /** By answer, alphabetically. */
  readonly games: readonly GameRow[];
}

export interface StrategyRow extends Pick<Run, "mode" | "opener" | "status"> {
  readonly strategy: string;
  readonly games: number;
  readonly totalGuesses: number | null;
  readonly meanGuesses: number | null;
  readonly failures: number | null;
  readonly worst: number | null;
  readonly winChance: number | null;
}

export interface GameRow {
  readonly strategy: string;
  readonly mode: ReportMode;
  readonly answer: string;
  readonly guesses: number;
  readonly solved: boolean;
  readonly path: readonly string[];
  /** Of the answer. */
  readonly weight: number;
}

export function runOf(
  { lexicon, options: { opener, maxGuesses } }: Subject,
  strategy: Described,
  mode: ReportMode,
  tree: Tree | null,
  status: Status | null = null,
): Run {
  const lengths = tree ? lengthsOf(lexicon, tree) : [];
  const summary = tree && summarise(lengths, maxGuesses);
  const games = (tree ? pathsOf(tree) : [])
    .map((path): GameRow => {
      const [answer, guesses] = [path.at(-1)!, path.length];
      const [solved, weight] = [guesses <= maxGuesses, lexicon.weightOf(answer)];
      return { strategy: strategy.id, mode, answer, guesses, solved, path, weight };
    })
    .sort((a, b) => alphabetical(a.answer, b.answer));
  return { strategy, mode, opener, tree, lengths, summary, status, games };
}

export function findRun(runs: readonly Run[], strategy: Described, mode: ReportMode): Run {
  return runs.find((run) => run.strategy === strategy && run.mode === mode)!;
}

/** The rules of thumb, the user's among them, that tie for the lowest total in a mode. */
export function bestRules(runs: readonly Run[], mode: ReportMode): Run[] {
  const own = runs.filter((run) => run.mode === mode && run.strategy !== OPTIMAL);
  const lowest = min(own, (run) => run.summary!.total);
  return own.filter((run) => run.summary!.total === lowest);
}

/** How always hoping and always splitting do, in normal mode. */
export function hopeAndSplit(runs: readonly Run[]): Run[] {
  return [HOPEFUL, SPLITTER].map((each) => findRun(runs, each, "normal"));
}
