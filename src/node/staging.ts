// The hidden folder in which a report is written before it is moved into place. It is also the
// lock: a writer makes its own and then looks for others, so of two at once, one sees the other.
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { withSignalsHeld } from "./signals.ts";

/** Those of release 0.1.0 name no machine or process. */
const STAGING = /^\.guesswork-(?:([\da-f]{8})-(\d+)-)?[A-Za-z\d]{6}$/;

/** No write takes this long, so an older folder is abandoned, whoever has its process's number now. */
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

/** Whether the work was done; it isn't if another writer is at work. */
function tryAlone(folder: string, work: (staging: string) => void): boolean {
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  const own = mkdtempSync(join(folder, `.guesswork-${machine()}-${process.pid}-`));
  try {
    const others = readdirSync(folder, { withFileTypes: true })
      .filter(
        (entry) =>
          entry.isDirectory() && STAGING.test(entry.name) && join(folder, entry.name) !== own,
      )
      .map(({ name }) => name);
    if (others.some((name) => isInUse(folder, name))) return false;
    for (const name of others) remove(join(folder, name));
    work(own);
    return true;
  } finally {
    remove(own);
  }
}

/** Does synchronous work in a folder while no other report does, and clears up after any that died. */
export async function withStaging(
  folder: string,
  onWait: () => void,
  work: (staging: string) => void,
): Promise<void> {
  while (!(await withSignalsHeld(() => tryAlone(folder, work)))) {
    // At random, so that two who made way for each other don't meet again.
    await setTimeout(RETRY_MILLISECONDS * (0.5 + Math.random()));
    onWait();
  }
}
