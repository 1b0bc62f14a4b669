import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { RANGES } from "../app/defaults.ts";
import { MB } from "../engine/host/layout.ts";
import { createWorkspace } from "../engine/host/workspace.ts";
import type { Reply } from "../engine/pool/job.ts";
import type { Kernels, Thread, Threads } from "../engine/pool/threads.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { packageUrl } from "./package.ts";
import type { WorkerMessage } from "./worker.ts";

/** By default, a thread for each core. */
export function defaultThreads(): number {
  return Math.min(availableParallelism(), RANGES.threads[1]);
}

/** `path` is within the package. */
export function startWorker(path: string): Worker {
  // Workers inherit Node's flags, and under --input-type they can't start from a file.
  const source = `import ${JSON.stringify(packageUrl(path))}`;
  return new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`));
}

interface Waiter {
  resolve(result: Reply): void;
  reject(error: Error): void;
}

/** Worker threads. They start at once, so that the lists can be read meanwhile. */
export class WorkerThreads implements Threads {
  /** A worker answers its jobs in the order that it got them. */
  readonly #waiting = new Map<Worker, Waiter[]>();
  readonly #memoBytes: number | undefined;
  #loaded = 0;
  #failure: Error | null = null;

  /** `memo` is in megabytes. */
  constructor(count: number = defaultThreads(), memo?: number) {
    this.#memoBytes = memo && memo * MB;
    for (let i = 0; i < count; i++) {
      const waiting: Waiter[] = [];
      const worker = startWorker("dist/worker.js")
        .on("message", (result) => waiting.shift()?.resolve(result))
        .on("error", (error) => this.#fail(error.message))
        .on("exit", (status) => this.#fail(`it ended with status ${status}`));
      this.#waiting.set(worker, waiting);
    }
  }

  load(lexicon: Lexicon): Kernels {
    const id = this.#loaded++;
    const workspace = createWorkspace(lexicon, this.#waiting.size, this.#memoBytes);
    const workers = [...this.#waiting.keys()].slice(0, workspace.layout.threads);
    const lists = lexicon.toJSON();
    const post = (worker: Worker, message: WorkerMessage): void => worker.postMessage(message);
    const threads = workers.map((worker, thread): Thread => {
      post(worker, { id, load: { lists, workspace, thread } });
      return (job) =>
        new Promise((resolve, reject) => {
          if (this.#failure) return reject(this.#failure);
          post(worker, { id, job });
          this.#waiting.get(worker)!.push({ resolve, reject });
        });
    });
    const release = (): void => workers.forEach((worker) => post(worker, { id }));
    return { layout: workspace.layout, threads, release };
  }

  async close(): Promise<void> {
    this.#failure ??= new Error(
      "The work that these threads were for is over, so they have ended.",
    );
    await Promise.all([...this.#waiting.keys()].map((worker) => worker.terminate()));
  }

  /** Fails every job, as the dead thread may hold a lock that the others wait for. */
  #fail(cause: string): void {
    this.#failure ??= new Error(
      `A worker thread stopped: ${cause.replace(/\.$/, "")}. If memory is short, try fewer threads or a smaller memo.`,
    );
    for (const waiting of this.#waiting.values()) {
      for (const { reject } of waiting.splice(0)) reject(this.#failure);
    }
  }
}
