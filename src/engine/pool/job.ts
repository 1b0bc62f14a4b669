// A task on its way to a thread, and its result on the way back.
import type { Kernel } from "../host/kernel.ts";
import { hasPassed, type StopTime } from "./deadline.ts";
import { TASKS } from "./tasks.ts";

export type TaskName = keyof typeof TASKS;

export interface Job {
  readonly name: TaskName;
  readonly args: readonly unknown[];
  /** When the job gives up. Null if it never does. */
  readonly stop: StopTime | null;
}

/** The result of work that time may cut short. */
export type Attempt<T> =
  | { readonly finished: true; readonly value: T }
  | { readonly finished: false; readonly value?: undefined };

export function finished<T>(value: T): Attempt<T> {
  return { finished: true, value };
}

class Stop extends Error {}

/** Does a job, on the kernel's own thread. */
export function perform(
  kernel: Kernel,
  { name, args, stop }: Job,
  isLate: (time: StopTime) => boolean = hasPassed,
): Attempt<unknown> {
  kernel.poll = () => {
    if (stop && isLate(stop)) throw new Stop();
  };
  try {
    kernel.poll();
    const task = TASKS[name] as (kernel: Kernel, ...args: unknown[]) => unknown;
    return finished(task(kernel, ...args));
  } catch (error) {
    if (error instanceof Stop) return { finished: false };
    throw error;
  }
}
