import { range } from "d3-array";
import { playOut } from "../../../study/play-out.ts";
import { playStrategy } from "../../../study/play-strategy.ts";
import { positionAfter } from "../../../game/position.ts";
import { HEURISTICS, RANDOM, threshold, VARIANTS } from "../../../strategy/heuristics.ts";
import { summarise, type Summary } from "../../../strategy/lengths.ts";
import { quote } from "../../../text/quote.ts";
import { type ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { type Run, runOf } from "./run.ts";

const SEEDS = 50;
export const MAX_THRESHOLD = 20;

export interface Simulations {
  /** The heuristics and the user's strategies, mode by mode. */
  readonly runs: readonly Run[];
  readonly thresholds: readonly (Summary & { threshold: number; mode: ReportMode })[];
  /** `random`, which plays alike in both modes. */
  readonly seeds: readonly (Summary & { seed: number })[];
  /** In normal mode. */
  readonly variants: readonly Run[];
}

async function playOwn(report: Report, mode: ReportMode): Promise<Run[]> {
  const { lexicon, options, strategies, progress } = report;
  const opening = positionAfter(lexicon, [], mode, options.maxGuesses);
  const runs: Run[] = [];
  for (const strategy of strategies) {
    const tell = progress(`Playing ${quote(strategy.id)} in ${mode} mode`);
    const tree = await playStrategy(lexicon, opening, options.opener, strategy, tell);
    runs.push(runOf(report, strategy, mode, tree));
  }
  return runs;
}

/** The built-in strategies are played together, as they meet the same positions and share scores. */
async function simulateMode(report: Report, mode: ReportMode): Promise<Simulations> {
  const { lexicon, options, pool, progress } = report;
  const { opener, seed, maxGuesses } = options;
  const own = await playOwn(report, mode);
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
  const runs = grown.map((strategy, i) => runOf(report, strategy, mode, trees[i]));
  const summaries = lengths.map((each) => summarise(each, maxGuesses));
  return {
    runs: [...runs.slice(0, HEURISTICS.length), ...own],
    variants: runs.slice(HEURISTICS.length),
    thresholds: sweep.map((threshold, i) => ({ threshold, mode, ...summaries[i] })),
    seeds: seeds.map((seed, i) => ({ seed, ...summaries[sweep.length + i] })),
  };
}

/** Every rule of thumb against every answer, in both modes, from one opener. */
export async function simulateRules(report: Report): Promise<Simulations> {
  const normal = await simulateMode(report, "normal");
  const hard = await simulateMode(report, "hard");
  return {
    ...normal,
    runs: [...normal.runs, ...hard.runs],
    thresholds: [...normal.thresholds, ...hard.thresholds],
  };
}
