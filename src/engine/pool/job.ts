// A task on its way to a thread, and its result on the way back.
import { type Kernel, SECOND } from "../host/kernel.ts";
import { hasPassed, type StopTime } from "./deadline.ts";
import { TASKS } from "./tasks.ts";

export type TaskName = keyof typeof TASKS;

export interface Job {
  readonly name: TaskName;
  readonly args: readonly unknown[];
  /** When the job gives up. Null if it never does. */
  readonly stop: StopTime | null;
  /** The work after which it gives up. */
  readonly maxWork: number;
}

export interface Reply {
  /** Undefined if the job was stopped. */
  readonly value: unknown;
  readonly work: number;
  /** Whether it was the time that stopped the job. */
  readonly isLate: boolean;
}

class Stop extends Error {}

/** Does a job, on the kernel's own thread. */
export function perform(
  kernel: Kernel,
  { name, args, stop, maxWork }: Job,
  hasTimeRunOut: (time: StopTime) => boolean = hasPassed,
): Reply {
  const [firstWork, startTime] = [kernel.work, Date.now()];
  // The kernel counts the work of its search. Other tasks are charged by the clock.
  const work = (): number => kernel.work - firstWork || ((Date.now() - startTime) / 1000) * SECOND;
  let isLate = false;
  kernel.poll = () => {
    isLate = stop !== null && hasTimeRunOut(stop);
    if (isLate || work() > maxWork) throw new Stop();
  };
  try {
    kernel.poll();
    const task = TASKS[name] as (kernel: Kernel, ...args: unknown[]) => unknown;
    return { value: task(kernel, ...args), work: work(), isLate };
  } catch (error) {
    if (error instanceof Stop) return { value: undefined, work: work(), isLate };
    throw error;
  }
}
