import type { Attempt, Job } from "./job.ts";
import type { Thread } from "./threads.ts";

/** Gives each job to the next free thread. */
export class JobQueue {
  readonly #idle: Thread[];
  readonly #waiting: ((thread: Thread) => void)[] = [];

  constructor(threads: readonly Thread[]) {
    this.#idle = [...threads];
  }

  async submit(job: Job): Promise<Attempt<unknown>> {
    // The thread that was last used is the likeliest to have the position open.
    const thread =
      this.#idle.pop() ?? (await new Promise<Thread>((take) => this.#waiting.push(take)));
    try {
      return await thread(job);
    } finally {
      const waiting = this.#waiting.shift();
      if (waiting) waiting(thread);
      else this.#idle.push(thread);
    }
  }
}
