import type { Context } from "../app/context.ts";
import { endProgress, EXIT, notice } from "./terminal.ts";

/** Under `npm run`, one Ctrl-C arrives twice: from the terminal, and again from npm. */
const ECHO_MILLISECONDS = 500;

let search: Context | null = null;
let lastTime = -Infinity;

/** Has the next Ctrl-C stop this search, so that the command prints the best found so far. */
export function stopOnInterrupt(context: Context): void {
  search = context;
}

export function wasInterrupted(): boolean {
  return lastTime > -Infinity;
}

/** The listener for SIGINT. */
export function interrupt(): void {
  if (performance.now() - lastTime < ECHO_MILLISECONDS) return;
  lastTime = performance.now();
  process.exitCode = EXIT.interrupted;
  endProgress();
  notice(search ? "Interrupted: stopping at the best found so far." : "Interrupted.");
  if (!search) process.exit();
  search.stop();
  search = null;
}
