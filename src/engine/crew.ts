import type { Lexicon } from "../game/lexicon.ts";
import { Kernel } from "./kernel.ts";
import type { Layout } from "./layout.ts";
import { TASKS } from "./tasks.ts";
import { createWorkspace } from "./workspace.ts";

type Tasks = typeof TASKS;
type TaskName = keyof Tasks;
type Arguments<N extends TaskName> = Parameters<Tasks[N]> extends [Kernel, ...infer A] ? A : never;
type Result<N extends TaskName> = ReturnType<Tasks[N]>;

/** What an attempt gives when time runs out first. The space keeps it from being any list's word. */
export const STOPPED = "out of time";

export interface Job {
  readonly name: TaskName;
  readonly args: readonly unknown[];
  /** The work after which the job gives up, as it does when time runs out; null if it never does. */
  readonly patience: number | null;
}

/** About a second of work. */
const BRIEF_WORK = 1e11;

/** A kernel, on this thread or another, that takes one job at a time. */
export type Hand = (job: Job) => Promise<unknown>;

class Stop extends Error {}

/** Does a job, on the hand's own thread. */
export function perform(kernel: Kernel, job: Job, isOutOfTime: () => boolean): unknown {
  const { patience } = job;
  const start = kernel.work;
  kernel.poll = () => {
    if (patience !== null && (isOutOfTime() || kernel.work - start > patience)) throw new Stop();
  };
  try {
    kernel.poll();
    return (TASKS[job.name] as (kernel: Kernel, ...args: unknown[]) => unknown)(
      kernel,
      ...job.args,
    );
  } catch (error) {
    if (error instanceof Stop) return STOPPED;
    throw error;
  }
}

/** Shares tasks among kernels that have one memory, and so one table and one memo. */
export class Crew {
  readonly lexicon: Lexicon;
  readonly layout: Layout;
  readonly size: number;

  readonly #idle: Hand[];
  /** Drafts and other brief work go before proofs, so a time limit finds a strategy for all. */
  readonly #brief: ((hand: Hand) => void)[] = [];
  readonly #proofs: ((hand: Hand) => void)[] = [];

  constructor(lexicon: Lexicon, layout: Layout, hands: readonly Hand[]) {
    this.lexicon = lexicon;
    this.layout = layout;
    this.size = hands.length;
    this.#idle = [...hands];
  }

  /** Does a task to its end. */
  run<N extends TaskName>(name: N, ...args: Arguments<N>): Promise<Result<N>> {
    return this.#submit({ name, args, patience: null }) as Promise<Result<N>>;
  }

  /** Does a task unless time runs out. */
  attempt<N extends TaskName>(name: N, ...args: Arguments<N>): Promise<Result<N> | typeof STOPPED> {
    return this.#submit({ name, args, patience: Infinity }) as Promise<Result<N> | typeof STOPPED>;
  }

  /** As `attempt`, but ahead of the proofs for as long as the task is brief. */
  async hurry<N extends TaskName>(
    name: N,
    ...args: Arguments<N>
  ): Promise<Result<N> | typeof STOPPED> {
    const result = await this.#submit({ name, args, patience: BRIEF_WORK });
    return result === STOPPED ? this.attempt(name, ...args) : (result as Result<N>);
  }

  /** Whether the pattern table fits its budget. Without it, the only tasks are `score` and `play`. */
  get canSearch(): boolean {
    return this.layout.hasTable;
  }

  /** Runs a loop for each hand, and waits for them all. */
  async together(loop: () => Promise<void>): Promise<void> {
    await Promise.all(Array.from({ length: this.size }, loop));
  }

  /** Maps the items in order, no more at once than there are hands. */
  async map<T, R>(items: readonly T[], each: (item: T) => Promise<R>): Promise<R[]> {
    const results = new Array<R>(items.length);
    let next = 0;
    await this.together(async () => {
      for (let i = next++; i < items.length; i = next++) results[i] = await each(items[i]);
    });
    return results;
  }

  async #submit(job: Job): Promise<unknown> {
    const queue = job.patience === Infinity ? this.#proofs : this.#brief;
    // The hand that was last used is the likeliest to have the position open.
    const hand = this.#idle.pop() ?? (await new Promise<Hand>((take) => queue.push(take)));
    try {
      return await hand(job);
    } finally {
      const waiting = this.#brief.shift() ?? this.#proofs.shift();
      if (waiting) waiting(hand);
      else this.#idle.push(hand);
    }
  }
}

/** A crew of one, on this thread. */
export function localCrew(
  lexicon: Lexicon,
  isOutOfTime: () => boolean = () => false,
  memoBytes?: number,
): Crew {
  const workspace = createWorkspace(lexicon, 1, memoBytes);
  const kernel = new Kernel(lexicon, workspace);
  return new Crew(lexicon, workspace.layout, [async (job) => perform(kernel, job, isOutOfTime)]);
}
