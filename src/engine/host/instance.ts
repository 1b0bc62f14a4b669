import type { Workspace } from "./workspace.ts";

/** Entropies are summed in fixed point, so that equal splits score equally in any order. */
export const LOG_SCALE = 2 ** 32;

/** x log₂ x, in that fixed point. */
export function xLogX(x: number): number {
  return Math.round(x * Math.log2(x) * LOG_SCALE);
}

/** Gives the entropy of buckets that share this weight, from the sum of `xLogX` over them. */
export function entropyBy(weight: number): (logs: number) => number {
  const whole = xLogX(weight);
  return (logs) => (whole - logs) / LOG_SCALE / weight;
}

/** The total of a position that can't always be won. */
export const NEVER = 2 ** 30 - 1;

/** The beam width of a search that tries every guess. */
export const NO_CAP = 2 ** 31 - 1;

/** See `../kernel/index.ts`. */
export interface KernelExports {
  readonly candidates: WebAssembly.Global;
  readonly wordList: WebAssembly.Global;
  readonly opening: WebAssembly.Global;
  indexWords(): void;
  open(count: number, mode: number, clues: number, barred: number, dictionary: number): void;
  fill(): void;
  prepare(): number;
  rowOf(answer: number): number;
  listLegal(): number;
  score(count: number, untilApart: boolean): number;
  shortlist(turns: number, limit: number): number;
  least(turns: number, limit: number): number;
  leastWith(turns: number, guess: number, limit: number): number;
  drafted(turns: number, beamWidth: number): number;
  draftedWith(turns: number, guess: number, beamWidth: number): number;
  leastLost(turns: number, beamWidth: number): number;
  leastLostWith(turns: number, guess: number, beamWidth: number, limit: number): number;
  leastLogs(): number;
  scoreAfter(fixed: number): number;
  leastAfter(turns: number, fixed: number, limit: number): number;
  draftedAfter(turns: number, fixed: number): number;
  leastLostAfter(turns: number, fixed: number, beamWidth: number): number;
  randomAfter(turns: number, fixed: number, runs: number, seed: number): number;
  partners(
    turns: number,
    fixed: number,
    count: number,
    measure: number,
    atMost: number,
    wanted: number,
  ): number;
  foundGuess(): number;
  foundDepth(): number;
  conclude(turns: number, guess: number, total: number, depth: number, proved: boolean): void;
  choose(turns: number): number;
  nodeCount(): number;
  workDone(): number;
}

/** Starts the kernel on one thread's stack. */
export function instantiate(workspace: Workspace, thread: number, poll: () => void): KernelExports {
  const { module, memory, layout } = workspace;
  const start = layout.firstStack + thread * layout.stackBytes;
  const host = {
    ...layout.constants,
    STACK_START: start,
    STACK_END: start + layout.stackBytes,
    poll,
    xLogX,
    tooLarge(): never {
      throw new Error(
        "These games are so long that their weighted total is too large for the search. Use smaller weights, or a lower guess limit.",
      );
    },
    outOfStack(): never {
      throw new Error(
        "The search ran out of scratch memory. Try a lower guess limit, or a shorter dictionary.",
      );
    },
  };
  return new WebAssembly.Instance(module, { host, env: { memory } })
    .exports as unknown as KernelExports;
}
