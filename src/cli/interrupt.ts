import { INTERRUPTED } from "./status.ts";
import { endProgress, notice } from "./terminal.ts";

/** Under `npm run`, one Ctrl-C arrives twice: from the terminal, and again from npm. */
const ECHO_MILLISECONDS = 500;

let windUp: (() => void) | null = null;
let lastTime = -Infinity;

/** Has the next Ctrl-C call this, instead of ending the run. */
export function onInterrupt(callback: () => void): void {
  windUp = callback;
}

export function wasInterrupted(): boolean {
  return lastTime > -Infinity;
}

function interrupt(): void {
  if (performance.now() - lastTime < ECHO_MILLISECONDS) return;
  lastTime = performance.now();
  process.exitCode = INTERRUPTED;
  endProgress();
  if (!windUp) {
    notice("Interrupted.");
    process.exit();
  }
  windUp();
  windUp = null;
}

export function listenForInterrupts(): void {
  process.on("SIGINT", interrupt);
}

/** Leaves Ctrl-C to the system, which can end even a notebook's loop that never lets a listener run. */
export function stopListening(): void {
  process.off("SIGINT", interrupt);
}
