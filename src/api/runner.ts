import { Context, type Control } from "../app/context.ts";
import { TIME_LIMITS } from "../app/defaults.ts";
import type { Runner } from "./calls.ts";
import { ownThread } from "../engine/pool/threads.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { explainMemory } from "../node/memory.ts";
import { WorkerThreads } from "../node/threads.ts";
import { withDefaults } from "./built-in.ts";

export interface RunOptions extends Control {
  /** By default, one for each core. It never changes a finished result. */
  readonly threads?: number;
  /** The cap on the search's memo, in megabytes. */
  readonly memo?: number;
}

/** Each call has threads of its own, which end with it. */
export function runnerFor(lexicon: Lexicon): Runner {
  return {
    options: ["timeLimit", "onProgress", "signal", "threads", "memo"],
    run(need, options: RunOptions, work) {
      const { threads, memo, signal } = options;
      // Scoring is usually over before workers could start, so it runs on the caller's thread.
      // A call with a signal needs workers, as a busy thread can't notice that it was cancelled.
      const isBrief = need === "scores" && !threads && !signal;
      const timeLimit = options.timeLimit ?? (need === "scores" ? 0 : TIME_LIMITS[need]);
      const started = isBrief ? ownThread() : new WorkerThreads(threads, memo);
      return Context.open(withDefaults(lexicon), started, { ...options, timeLimit })
        .runAndClose(work)
        .catch((error) => Promise.reject(explainMemory(error)));
    },
  };
}
