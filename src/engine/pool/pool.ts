import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { overBudget } from "../host/budget.ts";
import type { Kernel } from "../host/kernel.ts";
import { Deadline, type StopTime } from "./deadline.ts";
import type { Attempt, TaskName } from "./job.ts";
import { JobQueue } from "./queue.ts";
import type { TASKS } from "./tasks.ts";
import type { Kernels, Threads } from "./threads.ts";

type Tasks = typeof TASKS;
type Arguments<N extends TaskName> = Parameters<Tasks[N]> extends [Kernel, ...infer A] ? A : never;
type Result<N extends TaskName> = ReturnType<Tasks[N]>;

interface Loaded extends Kernels {
  readonly queue: JobQueue;
}

/** Shares tasks on one lexicon among threads, within one time limit. */
export class Pool {
  readonly lexicon: Lexicon;
  readonly deadline: Deadline;

  readonly #threads: Threads;
  /** Loaded on first use, as a call may lend the threads to another lexicon instead. */
  #shared: { loaded?: Loaded } = {};

  constructor(lexicon: Lexicon, threads: Threads, deadline: Deadline = new Deadline()) {
    this.lexicon = lexicon;
    this.deadline = deadline;
    this.#threads = threads;
  }

  get size(): number {
    return this.#loaded.threads.length;
  }

  /** Why the pattern table doesn't fit its budget, or null. Without it, the only tasks are `score` and `play`. */
  get whyNoSearch(): string | null {
    const { hasTable, tableBytes } = this.#loaded.layout;
    return hasTable ? null : overBudget(tableBytes);
  }

  /** Starts the clock of the time limit, or refuses lists that are too large. */
  startSearch(): this {
    if (this.whyNoSearch !== null) {
      throw new InputError(
        `These lists are too large for exact search: ${this.whyNoSearch}. Use fewer answers or guesses.`,
      );
    }
    this.deadline.start();
    return this;
  }

  /** The same threads, table and memo, with another time limit. */
  until(deadline: Deadline): Pool {
    const pool = new Pool(this.lexicon, this.#threads, deadline);
    pool.#shared = this.#shared;
    return pool;
  }

  /** The same, for a share of the time that is left, up to so many seconds. */
  part(share: number, seconds?: number): Pool {
    return this.until(this.deadline.part(share, seconds));
  }

  /** The same, for work that is brief and must be done whatever the time. */
  untimed(): Pool {
    return this.until(new Deadline());
  }

  /** Lends the same threads and time limit to work on a lexicon that may be another. */
  async with<T>(lexicon: Lexicon, work: (pool: Pool) => Promise<T>): Promise<T> {
    if (lexicon === this.lexicon) return work(this);
    const pool = new Pool(lexicon, this.#threads, this.deadline);
    const result = await work(pool);
    // After a failure its jobs may still be under way, so the memory then goes with the threads.
    pool.#shared.loaded?.release();
    return result;
  }

  close(): Promise<void> {
    return this.#threads.close();
  }

  /** Does a task to its end. */
  async run<N extends TaskName>(name: N, ...args: Arguments<N>): Promise<Result<N>> {
    return (await this.#submit(name, args, null)).value!;
  }

  /** Does a task unless time runs out. */
  async attempt<N extends TaskName>(name: N, ...args: Arguments<N>): Promise<Attempt<Result<N>>> {
    if (this.deadline.reached) return { finished: false };
    const result = await this.#submit(name, args, this.deadline.time);
    if (!result.finished) this.deadline.reach();
    return result;
  }

  /** Runs a loop for each thread, and waits for them all. */
  async together(loop: () => Promise<void>): Promise<void> {
    await Promise.all(Array.from({ length: this.size }, loop));
  }

  /** Maps the items in order, no more at once than there are threads. */
  async map<T, R>(items: readonly T[], each: (item: T) => Promise<R>): Promise<R[]> {
    const results = new Array<R>(items.length);
    let next = 0;
    await this.together(async () => {
      for (let i = next++; i < items.length; i = next++) results[i] = await each(items[i]);
    });
    return results;
  }

  get #loaded(): Loaded {
    if (!this.#shared.loaded) {
      const kernels = this.#threads.load(this.lexicon);
      this.#shared.loaded = { ...kernels, queue: new JobQueue(kernels.threads) };
    }
    return this.#shared.loaded;
  }

  #submit<N extends TaskName>(
    name: N,
    args: Arguments<N>,
    stop: StopTime | null,
  ): Promise<Attempt<Result<N>>> {
    return this.#loaded.queue.submit({ name, args, stop }) as Promise<Attempt<Result<N>>>;
  }
}
