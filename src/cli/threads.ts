import { Worker } from "node:worker_threads";
import { Crew, type Hand } from "../engine/crew.ts";
import { createWorkspace } from "../engine/workspace.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { Deadline } from "./deadline.ts";
import type { Briefing } from "./worker.ts";

/** Worker threads. They are started before the lists are read, as both take a while. */
export class Threads {
  readonly deadline = new Deadline();
  readonly #workers: Worker[];
  readonly #memoBytes: number | undefined;
  readonly #waiting = new Set<(error: Error) => void>();
  #failure: Error | null = null;

  constructor(script: URL, count: number, memoBytes?: number) {
    this.#memoBytes = memoBytes;
    this.#workers = Array.from({ length: count }, () =>
      new Worker(script)
        .on("error", (error) => this.#fail(error.message))
        .on("exit", (status) => this.#fail(`it ended with status ${status}`)),
    );
  }

  /** Sets the threads to work on a lexicon. Any earlier crew must have finished. */
  crewFor(lexicon: Lexicon): Crew {
    const workspace = createWorkspace(lexicon, this.#workers.length, this.#memoBytes);
    const lists = lexicon.toJSON();
    const hands = this.#workers.slice(0, workspace.layout.threads).map((worker, thread) => {
      const briefing: Briefing = { lists, workspace, thread, deadline: this.deadline.cell };
      worker.postMessage(briefing);
      return this.#handOf(worker);
    });
    return new Crew(lexicon, workspace.layout, hands);
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #handOf(worker: Worker): Hand {
    return (job) =>
      new Promise((resolve, reject) => {
        if (this.#failure) return reject(this.#failure);
        this.#waiting.add(reject);
        worker.once("message", (result) => {
          this.#waiting.delete(reject);
          resolve(result);
        });
        worker.postMessage(job);
      });
  }

  /** Fails every job, as the dead thread may hold a lock that the others wait for. */
  #fail(cause: string): void {
    this.#failure ??= new Error(
      `A worker thread stopped: ${cause.replace(/\.$/, "")}. If memory is short, try fewer --threads or a smaller --memo.`,
    );
    for (const reject of this.#waiting) reject(this.#failure);
    this.#waiting.clear();
  }
}
