// What every call of the application runs in: a lexicon, threads, a time limit and a listener.
import { Deadline } from "../engine/pool/deadline.ts";
import { Pool } from "../engine/pool/pool.ts";
import type { Threads } from "../engine/pool/threads.ts";
import {
  type BestTry,
  type BoardsStatus,
  figuresOf,
  type GuessValue,
  type Watcher,
} from "../engine/search/values.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Progress } from "../study/progress.ts";
import { messageOf } from "../text/quote.ts";
import { warn } from "../text/warning.ts";

export interface ProgressUpdate {
  /** Such as "Ranking openers". */
  readonly stage: string;
  /** The share of this stage that is done, from 0 to 1. */
  readonly done: number;
  /** The best guess so far, where the stage looks for one and has found one. */
  readonly best?: GuessValue<BoardsStatus>;
  /** The best try so far, while no guess is known to win for certain. */
  readonly bestTry?: BestTry;
}

export interface Control {
  /** Seconds for all exact search; 0 for none. Past it, results are marked, not dropped. */
  readonly timeLimit?: number;
  /** Ends the call at once, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (update: ProgressUpdate) => void;
}

/** Figures that a call gives as null where it has none, so that its JSON keeps one shape. */
export type OrNull<T> = { readonly [Field in keyof T]: T[Field] | null };

interface SideThread {
  terminate(): Promise<unknown>;
}

export class Context {
  readonly pool: Pool;
  readonly #control: Control;
  readonly #sideThreads: SideThread[] = [];
  #last: ProgressUpdate | undefined;

  private constructor(pool: Pool, control: Control) {
    this.pool = pool;
    this.#control = control;
  }

  static open(lexicon: Lexicon, threads: Threads, control: Control = {}): Context {
    return new Context(new Pool(lexicon, threads, new Deadline(control.timeLimit)), control);
  }

  get lexicon(): Lexicon {
    return this.pool.lexicon;
  }

  /** Starts a stage, which ends the one before. */
  readonly progress: Progress = (stage) => {
    this.#endStage();
    const tell: Watcher<BoardsStatus> = (done, best, bestTry) =>
      this.#tell({
        stage,
        done: Math.min(1, Math.max(0, done)),
        ...(best && { best: figuresOf(best) }),
        ...(bestTry && { bestTry }),
      });
    tell(0);
    return tell;
  };

  /** For another call on the same table and memo. With no time limit of its own, it has what is left of this one. */
  fork({ timeLimit, onProgress }: Omit<Control, "signal">, base: Pool = this.pool): Context {
    const pool = timeLimit === undefined ? base.finishing() : base.until(new Deadline(timeLimit));
    return new Context(pool, { signal: this.#control.signal, onProgress });
  }

  /** Has the search wind up with the best that it has found, as at the time limit. */
  stop(): void {
    this.pool.deadline.expire();
  }

  /** Starts a thread outside the pool. It ends with the call, as cancelled work may never return. */
  startThread<T extends SideThread>(start: () => T): T {
    this.#control.signal?.throwIfAborted();
    const thread = start();
    this.#sideThreads.push(thread);
    return thread;
  }

  /** Does the work unless it is cancelled, and then ends the threads either way. */
  async runAndClose<T>(work: (context: Context) => Promise<T>): Promise<T> {
    // A signal of our own, as Node warns if many calls listen to one.
    const signal = AbortSignal.any(this.#control.signal ? [this.#control.signal] : []);
    try {
      signal.throwIfAborted();
      const result = await new Promise<T>((resolve, reject) => {
        signal.onabort = () => reject(signal.reason);
        work(this).then(resolve, reject);
      });
      this.#endStage();
      return result;
    } finally {
      signal.onabort = null;
      this.stop();
      await Promise.all([this.pool.close(), ...this.#sideThreads.map((side) => side.terminate())]);
    }
  }

  /** Each update is also where a call that was cancelled finds that out, and stops. */
  #tell(update: ProgressUpdate): void {
    const { signal, onProgress } = this.#control;
    signal?.throwIfAborted();
    this.#last = update;
    // Nothing awaits a listener's promise, so Node would end the process if that rejected.
    Promise.resolve(onProgress?.(update)).catch((error) =>
      warn(`The onProgress listener failed, and the call went on: ${messageOf(error)}`),
    );
    signal?.throwIfAborted();
  }

  #endStage(): void {
    if (this.#last && this.#last.done < 1) this.#tell({ ...this.#last, done: 1 });
  }
}
