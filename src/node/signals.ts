import { setImmediate } from "node:timers/promises";

const HOLDER = Symbol("holder");
const ENDING: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Holds back the signals that would end the process until some synchronous work is done. */
export async function withSignalsHeld<T>(work: () => T): Promise<T> {
  const heard = new Set<NodeJS.Signals>();
  const hear = Object.assign((signal: NodeJS.Signals) => heard.add(signal), { [HOLDER]: true });
  // A signal is raised again only if the program has no listener of its own for it.
  const unhandled = ENDING.filter((signal) =>
    process.listeners(signal).every((listener) => HOLDER in listener),
  );
  for (const signal of ENDING) process.on(signal, hear);
  try {
    return work();
  } finally {
    // Node hears signals between two turns of its loop.
    await setImmediate();
    await setImmediate();
    for (const signal of ENDING) process.off(signal, hear);
    for (const signal of unhandled) if (heard.has(signal)) process.kill(process.pid, signal);
  }
}
