// Whether a path can be written to. It is asked before a search, so that none is wasted.
import { chmodSync, chownSync, lstatSync, mkdtempSync, rmdirSync, type Stats } from "node:fs";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../game/input-error.ts";
import { option, type OptionName, remedy } from "../text/message.ts";
import { quotePath } from "./files.ts";

const IF_THERE = { throwIfNoEntry: false } as const;

export function isSameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** What a full path leads to, if anything. A link that leads nowhere is refused. */
export function follow(path: string): Stats | undefined {
  const found = statSync(path, IF_THERE);
  if (found || !lstatSync(path, IF_THERE)) return found;
  throw new InputError(
    `Can't write through the link ${quotePath(path)}: it leads nowhere. Mend it, or choose another path.`,
  );
}

/** Throws unless files can be made in this folder, which need not exist yet. Gives its disk. */
export function probeFolder(folder: string): number {
  const found = follow(folder);
  if (!found) return probeFolder(dirname(folder));
  rmdirSync(mkdtempSync(join(folder, ".guesswork-probe-")));
  return found.dev;
}

/** `inputs` are full paths. A file can have several names, so it is the files that are compared. */
export function refuseInput(
  shown: string,
  found: Stats | undefined,
  inputs: readonly string[],
  at: OptionName,
): void {
  if (!found?.isFile() || !inputs.some((input) => isSameFile(found, statSync(input, IF_THERE))))
    return;
  throw new InputError({
    problem: `${quotePath(shown)} is one of this run's inputs, and would be written over.`,
    remedy: remedy`Change ${option(at)}, or read a copy that is kept elsewhere.`,
  });
}

/** Gives a new file the permissions of the one that it replaces, and its owner where we may. */
export function keepAccess(path: string, old: Stats): void {
  const made = statSync(path);
  const isOthers = made.uid !== old.uid || made.gid !== old.gid;
  if (isOthers && process.getuid?.() === 0) chownSync(path, old.uid, old.gid);
  // Some disks have one mode for all files, and refuse even to be told it.
  if (made.mode !== old.mode) chmodSync(path, old.mode);
}
