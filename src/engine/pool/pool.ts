import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Kernel } from "../host/kernel.ts";
import { overBudget } from "../host/layout.ts";
import { Deadline } from "./deadline.ts";
import type { Job, Reply, TaskName } from "./job.ts";
import { Goal, type Priority, Scheduler } from "./scheduler.ts";
import type { TASKS } from "./tasks.ts";
import type { Kernels, Threads } from "./threads.ts";

type Tasks = typeof TASKS;
type Arguments<N extends TaskName> = Parameters<Tasks[N]> extends [Kernel, ...infer A] ? A : never;
type Result<N extends TaskName> = ReturnType<Tasks[N]>;

/**
 * Runs tasks on one lexicon, for one goal, within one time limit. The pools that are made from it
 * share its threads, table and memo.
 */
export class Pool {
  readonly lexicon: Lexicon;
  readonly deadline: Deadline;

  readonly #threads: Threads;
  #goal = new Goal();
  #scheduler = new Scheduler();
  #maxSize = Infinity;
  /** Loaded on first use, as a call may lend the threads to another lexicon instead. */
  #shared: { kernels?: Kernels } = {};

  constructor(lexicon: Lexicon, threads: Threads, deadline: Deadline = new Deadline()) {
    this.lexicon = lexicon;
    this.deadline = deadline;
    this.#threads = threads;
  }

  /** Whether its time or its allowance of work is used up, so that `attempt` does nothing. */
  get isSpent(): boolean {
    return this.deadline.reached || this.#goal.left <= 0;
  }

  get size(): number {
    return Math.min(this.#maxSize, this.#kernels.threads.length);
  }

  /** Why the pattern table doesn't fit its budget, or null. Without it, tasks can only score and play. */
  get whyNoSearch(): string | null {
    const { hasTable, tableBytes } = this.#kernels.layout;
    return hasTable ? null : overBudget(tableBytes);
  }

  /** Refuses lists that are too large for the pattern table. */
  requireTable(): void {
    if (this.whyNoSearch === null) return;
    throw new InputError(
      `These lists are too large for exact search: ${this.whyNoSearch}. Use fewer answers or guesses.`,
    );
  }

  /** Starts the clock of the time limit, or refuses lists that are too large. */
  startSearch(): this {
    this.requireTable();
    this.deadline.start();
    return this;
  }

  /** For one figure, which takes turns with the others that are being sought. */
  goal(priority: Priority): Pool {
    return this.#copy(this.deadline, this.#goal.subgoal(priority, this.deadline.seconds));
  }

  /** For a step that others follow: it gets so much work at most, and half of the time left. */
  within(work: number = Infinity): Pool {
    return this.#copy(this.deadline.halfway(), new Goal(this.#goal, work));
  }

  /** For a search that is not worth more than so much work. */
  upTo(work: number): Pool {
    return this.#copy(this.deadline, new Goal(this.#goal, work));
  }

  /** For work that needs a search's result. It goes first, and may run a little past the limit. */
  finishing(): Pool {
    return this.#copy(this.deadline.withGrace(), new Goal());
  }

  /** For a search that takes one thread at a time. */
  alone(): Pool {
    const pool = this.#copy(this.deadline, this.#goal);
    pool.#maxSize = 1;
    return pool;
  }

  /** For work that is brief, and must be done whatever the time. */
  untimed(): Pool {
    return this.until(new Deadline());
  }

  /** With another time limit, and no allowance. */
  until(deadline: Deadline): Pool {
    return this.#copy(deadline, new Goal());
  }

  /** Lends the same threads and time limit to work on a lexicon that may be another. */
  async with<T>(lexicon: Lexicon, work: (pool: Pool) => Promise<T>): Promise<T> {
    if (lexicon === this.lexicon) return work(this);
    const pool = this.#copy(this.deadline, this.#goal, lexicon);
    const result = await work(pool);
    // After a failure its jobs may still be under way, so the memory then goes with the threads.
    pool.#shared.kernels?.release();
    return result;
  }

  close(): Promise<void> {
    return this.#threads.close();
  }

  /** Does a task to its end. */
  async run<N extends TaskName>(name: N, ...args: Arguments<N>): Promise<Result<N>> {
    const { value } = await this.#submit({ name, args, stop: null, maxWork: Infinity });
    return value as Result<N>;
  }

  /** Does a task, or gives undefined if the pool is spent first. A task gives null for "none". */
  async attempt<N extends TaskName>(
    name: N,
    ...args: Arguments<N>
  ): Promise<Result<N> | undefined> {
    // A job that is stopped starts again, and finds most of what it had done in the memo.
    for (let slice = this.#goal.slice; !this.isSpent; slice *= 2) {
      const [stop, maxWork] = [this.deadline.time, Math.min(slice, this.#goal.left)];
      const { value, isLate } = await this.#submit({ name, args, stop, maxWork });
      if (value !== undefined) return value as Result<N>;
      if (isLate) this.deadline.reach();
    }
    return undefined;
  }

  /** Runs so many loops at once, by default one for each thread, and waits for them all. */
  async together(loop: () => Promise<void>, loops: number = this.size): Promise<void> {
    await Promise.all(Array.from({ length: loops }, loop));
  }

  /** Maps the items in order, so many at once. */
  async map<T, R>(
    items: readonly T[],
    each: (item: T) => Promise<R>,
    atOnce?: number,
  ): Promise<R[]> {
    const results = new Array<R>(items.length);
    let next = 0;
    await this.together(async () => {
      for (let i = next++; i < items.length; i = next++) results[i] = await each(items[i]);
    }, atOnce);
    return results;
  }

  get #kernels(): Kernels {
    return (this.#shared.kernels ??= this.#threads.load(this.lexicon));
  }

  #copy(deadline: Deadline, goal: Goal, lexicon: Lexicon = this.lexicon): Pool {
    const pool = new Pool(lexicon, this.#threads, deadline);
    pool.#goal = goal;
    pool.#scheduler = this.#scheduler;
    pool.#maxSize = this.#maxSize;
    if (lexicon === this.lexicon) pool.#shared = this.#shared;
    return pool;
  }

  #submit(job: Job): Promise<Reply> {
    return this.#scheduler.submit(this.#goal, this.#kernels.threads, job);
  }
}
