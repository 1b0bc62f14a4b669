import { cross, range, sort } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import { positionAfter } from "../game/position.ts";
import { HEURISTICS, RANDOM, threshold, VARIANTS } from "../strategy/heuristics.ts";
import { summarise, type Summary } from "../strategy/tree.ts";
import { quote } from "../text/quote.ts";
import { playOut } from "./play-out.ts";
import { playStrategy } from "./play-strategy.ts";
import type { Progress } from "./progress.ts";
import { type Run, runOf } from "./runs.ts";
import { REPORT_MODES, type ReportMode, type Subject } from "./settings.ts";

const SEEDS = 50;
const MAX_THRESHOLD = 20;

export interface Simulations {
  /** The heuristics and the user's strategies, mode by mode. */
  readonly runs: readonly Run[];
  readonly thresholds: readonly (Summary & { threshold: number; mode: ReportMode })[];
  /** `random`, which plays alike in both modes. */
  readonly seeds: readonly (Summary & { seed: number })[];
  /** In normal mode. */
  readonly variants: readonly Run[];
}

/** The user's strategies, in each mode. */
export async function playOwnStrategies(subject: Subject, progress: Progress): Promise<Run[]> {
  const { lexicon, options, strategies } = subject;
  const runs: Run[] = [];
  for (const [mode, strategy] of cross(REPORT_MODES, strategies)) {
    const opening = positionAfter(lexicon, [], mode, options.maxGuesses);
    const tell = progress(`Playing ${quote(strategy.id)} in ${mode} mode`);
    const tree = await playStrategy(lexicon, opening, options.opener, strategy, tell);
    runs.push(runOf(subject, strategy, mode, tree));
  }
  return runs;
}

/** The built-in strategies are played together, as they meet the same positions and share scores. */
async function simulateMode(
  pool: Pool,
  subject: Subject,
  mode: ReportMode,
  progress: Progress,
): Promise<Simulations> {
  const { lexicon, options } = subject;
  const { opener, seed, maxGuesses } = options;
  const grown = [...HEURISTICS, ...(mode === "normal" ? VARIANTS : [])];
  const sweep = range(1, MAX_THRESHOLD + 1);
  const seeds = range(mode === "normal" ? SEEDS : 0).map((i) => seed + i);
  const { trees, lengths } = await playOut(
    pool,
    positionAfter(lexicon, [], mode, Infinity),
    opener,
    grown.map(({ id }) => ({ id, seed })),
    [
      ...sweep.map((most) => ({ id: threshold(most).id, seed })),
      ...seeds.map((seed) => ({ id: RANDOM.id, seed })),
    ],
    progress(`Playing strategies in ${mode} mode`),
  );
  const runs = grown.map((strategy, i) => runOf(subject, strategy, mode, trees[i]));
  const summaries = lengths.map((each) => summarise(each, maxGuesses));
  return {
    runs: runs.slice(0, HEURISTICS.length),
    variants: runs.slice(HEURISTICS.length),
    thresholds: sweep.map((threshold, i) => ({ threshold, mode, ...summaries[i] })),
    seeds: seeds.map((seed, i) => ({ seed, ...summaries[sweep.length + i] })),
  };
}

/** Every rule of thumb against every answer, in both modes, from one opener. */
export async function simulateRules(
  pool: Pool,
  subject: Subject,
  ownRuns: readonly Run[],
  progress: Progress,
): Promise<Simulations> {
  const normal = await simulateMode(pool, subject, "normal", progress);
  const hard = await simulateMode(pool, subject, "hard", progress);
  return {
    ...normal,
    runs: sort([...normal.runs, ...hard.runs, ...ownRuns], ({ mode }) => mode === "hard"),
    thresholds: [...normal.thresholds, ...hard.thresholds],
  };
}
