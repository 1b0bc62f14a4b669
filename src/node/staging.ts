// The hidden folder in which a report is written before it is moved into place. It is also the
// lock: a writer makes its own and then looks for others, so of two at once, one sees the other.
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { withSignalsHeld } from "./signals.ts";

/** A staging folder's name has its machine and its process, unless release 0.1.0 made it. */
const STAGING = /^\.guesswork-(?:([\da-f]{8})-(\d+)-)?[A-Za-z\d]{6}$/;

/** No write takes this long. An older folder is abandoned, even if its process id is in use again. */
const ABANDONED_MILLISECONDS = 120_000;
const RETRY_MILLISECONDS = 100;

function machine(): string {
  return createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isInUse(folder: string, name: string): boolean {
  const [, owner, pid] = STAGING.exec(name)!;
  const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (owner === undefined || Math.abs(Date.now() - changed) > ABANDONED_MILLISECONDS) return false;
  return owner !== machine() || isRunning(Number(pid));
}

/** Null if another writer is at work. */
function tryAlone<T>(folder: string, work: (staging: string) => T): { result: T } | null {
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  const own = mkdtempSync(join(folder, `.guesswork-${machine()}-${process.pid}-`));
  try {
    const others = readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
      .filter((name) => STAGING.test(name) && join(folder, name) !== own);
    if (others.some((name) => isInUse(folder, name))) return null;
    for (const name of others) remove(join(folder, name));
    return { result: work(own) };
  } finally {
    remove(own);
  }
}

/** Does synchronous work in a folder while no other report does, and clears up after any that died. */
export async function withStaging<T>(
  folder: string,
  onWait: () => void,
  work: (staging: string) => T,
): Promise<T> {
  for (;;) {
    const done = await withSignalsHeld(() => tryAlone(folder, work));
    if (done) return done.result;
    // The wait is random, so that two writers who made way for each other don't meet again.
    await setTimeout(RETRY_MILLISECONDS * (0.5 + Math.random()));
    onWait();
  }
}
