// A thread's entry point. `threads.ts` sends it lexicons, and jobs on them.
import { parentPort } from "node:worker_threads";
import { Kernel } from "../engine/host/kernel.ts";
import type { Workspace } from "../engine/host/workspace.ts";
import { type Job, perform } from "../engine/pool/job.ts";
import { Lexicon, type WordLists } from "../game/lexicon.ts";

/** Loads the lexicon with this id, or does a job on it; with neither, lets it go. */
export interface WorkerMessage {
  readonly id: number;
  readonly load?: {
    readonly lists: WordLists;
    readonly workspace: Workspace;
    readonly thread: number;
  };
  readonly job?: Job;
}

const port = parentPort!;
const kernels = new Map<number, Kernel>();

port.on("message", ({ id, load, job }: WorkerMessage) => {
  if (load) kernels.set(id, new Kernel(new Lexicon(load.lists), load.workspace, load.thread));
  else if (job) port.postMessage(perform(kernels.get(id)!, job));
  else kernels.delete(id);
});
