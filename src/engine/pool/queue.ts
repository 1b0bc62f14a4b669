import type { Attempt, Job } from "./job.ts";
import type { Thread } from "./threads.ts";

/** Gives each job to the next free thread. */
export class JobQueue {
  readonly #idle: Thread[];
  /** Drafts and other brief work go before proofs, so a time limit finds a strategy for all. */
  readonly #brief: ((thread: Thread) => void)[] = [];
  readonly #proofs: ((thread: Thread) => void)[] = [];

  constructor(threads: readonly Thread[]) {
    this.#idle = [...threads];
  }

  async submit(job: Job): Promise<Attempt<unknown>> {
    const queue = job.stop?.work === Infinity ? this.#proofs : this.#brief;
    // The thread that was last used is the likeliest to have the position open.
    const thread = this.#idle.pop() ?? (await new Promise<Thread>((take) => queue.push(take)));
    try {
      return await thread(job);
    } finally {
      const waiting = this.#brief.shift() ?? this.#proofs.shift();
      if (waiting) waiting(thread);
      else this.#idle.push(thread);
    }
  }
}
