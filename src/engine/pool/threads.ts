import type { Lexicon } from "../../game/lexicon.ts";
import { Kernel } from "../host/kernel.ts";
import type { Layout } from "../host/layout.ts";
import { createWorkspace } from "../host/workspace.ts";
import type { StopTime } from "./deadline.ts";
import { type Job, perform, type Reply } from "./job.ts";

/** A kernel, on this thread or another, that takes one job at a time. */
export type Thread = (job: Job) => Promise<Reply>;

/** Kernels that have one memory, and so one lexicon, one table and one memo. */
export interface Kernels {
  readonly layout: Layout;
  readonly threads: readonly Thread[];
  /** Lets the memory go. */
  release(): void;
}

/** Where work is done. Each front end brings its own. */
export interface Threads {
  load(lexicon: Lexicon): Kernels;
  /** Ends the threads, and fails any jobs that they have. */
  close(): Promise<void>;
}

/** The caller's own thread. A test can give `isLate`, to stop a search without a clock. */
export function ownThread(memoBytes?: number, isLate?: (time: StopTime) => boolean): Threads {
  return {
    load(lexicon) {
      const workspace = createWorkspace(lexicon, 1, memoBytes);
      const kernel = new Kernel(lexicon, workspace);
      const thread: Thread = async (job) => perform(kernel, job, isLate);
      return { layout: workspace.layout, threads: [thread], release() {} };
    },
    async close() {},
  };
}
