// Decides whose job runs next. Every figure that is sought is a goal, and a free thread goes to the
// goal that has had the least work. So cheap goals are settled first, and no hard one holds up the rest.
import { least } from "d3-array";
import { SECOND } from "../host/kernel.ts";
import type { Job, Reply } from "./job.ts";
import type { Thread } from "./threads.ts";

/**
 * A headline goal goes on until it is settled or time is up. So does a background goal, with an
 * eighth of the work while they compete. A detail also stops once it has had its allowance.
 */
export type Priority = "headline" | "background" | "detail";

/** What a unit of work counts for, when goals are compared. */
const WEIGHTS: Readonly<Record<Priority, number>> = { headline: 1, background: 8, detail: 8 };

/** A detail gets this much work, or this share of one thread's time limit if that is more. */
const ALLOWANCE = { work: 16 * SECOND, share: 1 / 4 };

/** The work after which a new goal's job gives up its thread. */
const FIRST_SLICE = SECOND / 2;

/** Goals nest, and work for one counts for those that it is part of. */
export class Goal {
  readonly #parent: Goal | null;
  readonly #weight: number;
  readonly #allowance: number;
  #spent = 0;

  /** With no weight, it competes just as its parent does. */
  constructor(parent: Goal | null = null, allowance: number = Infinity, weight: number = 0) {
    this.#parent = parent;
    this.#allowance = allowance;
    this.#weight = weight;
  }

  /** `timeLimit` is in seconds. */
  subgoal(priority: Priority, timeLimit: number): Goal {
    const allowance = Math.max(ALLOWANCE.work, ALLOWANCE.share * timeLimit * SECOND);
    return new Goal(this, priority === "detail" ? allowance : Infinity, WEIGHTS[priority]);
  }

  /** The goal with the lowest rank is served first. */
  get rank(): number {
    return this.#weight * this.#spent + (this.#parent?.rank ?? 0);
  }

  /** The work that it may still have. */
  get left(): number {
    return Math.min(this.#allowance - this.#spent, this.#parent?.left ?? Infinity);
  }

  /** The work after which a job is stopped, to let other goals have a turn. */
  get slice(): number {
    if (this.#weight > 0) return Math.max(FIRST_SLICE, this.#spent / 4);
    return this.#parent?.slice ?? Infinity;
  }

  charge(work: number): void {
    this.#spent += work;
    this.#parent?.charge(work);
  }
}

interface Waiting {
  /** The kernels of its lexicon. Those at the same index, in any lexicon, share a thread. */
  readonly threads: readonly Thread[];
  readonly start: (thread: number) => void;
}

export class Scheduler {
  readonly #waiting = new Map<Goal, Waiting[]>();
  readonly #busy = new Set<number>();
  #lastFreed = 0;

  async submit(goal: Goal, threads: readonly Thread[], job: Job): Promise<Reply> {
    const thread = await new Promise<number>((start) => {
      if (!this.#waiting.has(goal)) this.#waiting.set(goal, []);
      this.#waiting.get(goal)!.push({ threads, start });
      this.#dispatch();
    });
    try {
      const reply = await threads[thread](job);
      goal.charge(reply.work);
      return reply;
    } finally {
      this.#busy.delete((this.#lastFreed = thread));
      // This goal has yet to ask for its next job, so goals that rank behind it wait a moment.
      this.#dispatch(goal.rank);
      if (this.#waiting.size > 0) setTimeout(() => this.#dispatch());
    }
  }

  /** Gives the free threads to the waiting goals that rank lowest, up to the given rank. */
  #dispatch(maxRank: number = Infinity): void {
    for (;;) {
      const ready = [...this.#waiting].filter(([, [first]]) => this.#freeThread(first) >= 0);
      const [goal, queue] = least(ready, ([goal]) => goal.rank) ?? [];
      if (!goal || !queue || goal.rank > maxRank) return;
      const next = queue.shift()!;
      if (queue.length === 0) this.#waiting.delete(goal);
      const thread = this.#freeThread(next);
      this.#busy.add(thread);
      next.start(thread);
    }
  }

  /** The thread that was freed last is the likeliest to have the position open. -1 if all are busy. */
  #freeThread({ threads }: Waiting): number {
    const isFree = (i: number): boolean => i < threads.length && !this.#busy.has(i);
    return isFree(this.#lastFreed) ? this.#lastFreed : threads.findIndex((_, i) => isFree(i));
  }
}
