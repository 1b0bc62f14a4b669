import { min } from "d3-array";
import type { Status } from "../../../engine/search/valued.ts";
import { alphabetical } from "../../../game/spelling.ts";
import { type Lengths, lengthsOf, summarise, type Summary } from "../../../strategy/lengths.ts";
import { type Described, OPTIMAL } from "../../../strategy/strategy.ts";
import { pathsOf, type Tree } from "../../../strategy/tree.ts";
import { listOf } from "../../../text/lists.ts";
import { chance } from "../../../text/numbers.ts";
import type { ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { nameOf } from "./names.ts";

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

export interface StrategyRow {
  readonly strategy: string;
  readonly mode: ReportMode;
  readonly opener: string;
  readonly games: number;
  readonly totalGuesses: number | null;
  readonly meanGuesses: number | null;
  readonly failures: number | null;
  readonly worst: number | null;
  readonly status: Status | null;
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
  { lexicon, options: { opener, maxGuesses } }: Report,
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
      return {
        strategy: strategy.id,
        mode,
        answer,
        guesses,
        solved: guesses <= maxGuesses,
        path,
        weight: lexicon.weightOf(answer),
      };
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

/** In quotes, as a name is a phrase. */
export function namesOf(runs: readonly Run[]): string {
  return listOf(runs.map((run) => `“${nameOf(run)}”`));
}

/** To follow a number of lost games, which alone misleads where answers have weights. */
export function lossChance({ games, weight, failures, winChance }: Summary): string {
  return weight > games && failures > 0 ? ` (a chance of ${chance(1 - winChance)})` : "";
}
