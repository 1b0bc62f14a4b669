import type { Crew } from "../engine/crew.ts";
import type { Planned, Status } from "../engine/solver.ts";
import { positionAfter } from "../game/position.ts";
import { alphabetical } from "../game/spelling.ts";
import { HEURISTICS, type Player, type Variant } from "../strategy/heuristics.ts";
import { type Lengths, lengthsOf, summarise, type Summary } from "../strategy/lengths.ts";
import { pathsOf, type Tree } from "../strategy/tree.ts";
import { playOut } from "./play-out.ts";
import type { Progress } from "./progress.ts";

/** The modes that the report compares. */
export const REPORT_MODES = ["normal", "hard"] as const;
export type ReportMode = (typeof REPORT_MODES)[number];

export const SEEDS = 50;
export const MOST_THRESHOLD = 20;
const VARIANTS: readonly Variant[] = ["no-greys", "moved-yellows", "doubles-last"];

/** One strategy against every answer. Only `optimal` has a status, or can lack a tree. */
export interface Run {
  readonly strategy: string;
  readonly mode: ReportMode;
  readonly opener: string;
  readonly tree: Tree | null;
  readonly lengths: Lengths;
  readonly summary: Summary | null;
  readonly status: Status | null;
}

export interface GameRow {
  readonly strategy: string;
  readonly mode: ReportMode;
  readonly answer: string;
  readonly guesses: number;
  readonly solved: boolean;
  readonly path: readonly string[];
}

export interface Simulations {
  readonly runs: readonly Run[];
  readonly thresholds: readonly (Summary & { threshold: number; mode: ReportMode })[];
  /** `random`, which plays alike in both modes. */
  readonly seeds: readonly (Summary & { seed: number })[];
  /** In normal mode. */
  readonly variants: readonly Run[];
}

function runOf(strategy: string, mode: ReportMode, tree: Tree, maxGuesses: number): Run {
  const lengths = lengthsOf(tree);
  const summary = summarise(lengths, maxGuesses);
  return { strategy, mode, opener: tree.guess, tree, lengths, summary, status: null };
}

export function optimalRun(mode: ReportMode, { guess, tree, status }: Planned): Run {
  return tree
    ? { ...runOf("optimal", mode, tree, Infinity), status }
    : { strategy: "optimal", mode, opener: guess, tree, lengths: [], summary: null, status };
}

export function findRun(runs: readonly Run[], strategy: string, mode: ReportMode): Run {
  return runs.find((run) => run.strategy === strategy && run.mode === mode)!;
}

export function gameRows({ strategy, mode, tree }: Run, maxGuesses: number): GameRow[] {
  return (tree ? pathsOf(tree) : [])
    .map((path) => {
      const guesses = path.length;
      return { strategy, mode, answer: path.at(-1)!, guesses, solved: guesses <= maxGuesses, path };
    })
    .sort((a, b) => alphabetical(a.answer, b.answer));
}

/** Every heuristic against every answer, in both modes, from one opener. */
export async function simulateAll(
  crew: Crew,
  { opener, seed, maxGuesses }: { opener: string; seed: number; maxGuesses: number },
  progress: Progress,
): Promise<Simulations> {
  const all = { runs: [] as Run[], variants: [] as Run[] };
  const thresholds: Simulations["thresholds"][number][] = [];
  const seeds: Simulations["seeds"][number][] = [];
  const sweep = Array.from({ length: MOST_THRESHOLD }, (_, i): Player => ({
    strategy: `threshold-${i + 1}`,
  }));
  const randoms = Array.from({ length: SEEDS }, (_, i): Player => ({
    strategy: "random",
    seed: seed + i,
  }));

  for (const mode of REPORT_MODES) {
    const normal = mode === "normal";
    const ids = [...HEURISTICS, ...(normal ? VARIANTS : [])];
    const { trees, lengths } = await playOut(
      crew,
      positionAfter(crew.lexicon, [], mode, Infinity),
      opener,
      ids.map((strategy) => ({ strategy, seed })),
      [...sweep, ...(normal ? randoms : [])],
      progress(`Playing strategies in ${mode} mode`),
    );
    trees.forEach((tree, i) =>
      (i < HEURISTICS.length ? all.runs : all.variants).push(runOf(ids[i], mode, tree, maxGuesses)),
    );
    lengths.forEach((each, i) => {
      const summary = summarise(each, maxGuesses);
      if (i < sweep.length) thresholds.push({ threshold: i + 1, mode, ...summary });
      else seeds.push({ seed: seed + i - sweep.length, ...summary });
    });
  }
  return { ...all, thresholds, seeds };
}
