import { endProgress, notice } from "./terminal.ts";

export const INTERRUPTED = 130;

/** Under `npm run`, one Ctrl-C arrives twice: from the terminal, and again from npm. */
const ECHO_MILLISECONDS = 500;

let windUp: (() => void) | null = null;
let lastTime = -Infinity;

/** Has the next Ctrl-C call this, instead of ending the run. */
export function onInterrupt(callback: () => void): void {
  windUp = callback;
}

export function listenForInterrupts(): void {
  process.on("SIGINT", () => {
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
  });
}
