// What the writers of a report and of a tree share. They check a path first, so no search is wasted.
import {
  chmodSync,
  chownSync,
  fstatSync,
  lstatSync,
  mkdtempSync,
  realpathSync,
  rmdirSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../game/input-error.ts";
import { option, type OptionName, remedy } from "../text/message.ts";
import { fileError, quotePath, userPath } from "./files.ts";

const IF_THERE = { throwIfNoEntry: false } as const;

/** Gives the work the full path for a user's own, and puts any system error into plain words. */
export async function writingTo<T>(path: string, work: (target: string) => T): Promise<Awaited<T>> {
  try {
    return await work(userPath(path));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Each is a full path, or the descriptor of an open file. */
export function isSameFile(a: string | number, b: string | number): boolean {
  // Windows has file numbers too large for a double, which would round neighbours to one value.
  const [one, other] = [a, b].map((file) =>
    typeof file === "number"
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true, ...IF_THERE }),
  );
  if (!one || !other) return false;
  if (one.ino !== 0n && other.ino !== 0n) return one.dev === other.dev && one.ino === other.ino;
  // Some network disks number every file 0, and then only the paths can tell.
  const arePaths = typeof a === "string" && typeof b === "string";
  return arePaths && realpathSync.native(a) === realpathSync.native(b);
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
export function refuseInput(path: string, inputs: readonly string[], at: OptionName): void {
  if (!inputs.some((input) => isSameFile(userPath(path), input))) return;
  throw new InputError({
    problem: `${quotePath(path)} is one of this run's inputs, and would be written over.`,
    remedy: remedy`Change ${option(at)}, or read a copy that is kept elsewhere.`,
  });
}

/** Gives a new file the permissions of the one that it replaces, and its owner where we may. */
export function keepAccess(path: string, old: Stats): void {
  const made = statSync(path);
  const isOthers = made.uid !== old.uid || made.gid !== old.gid;
  if (isOthers && process.getuid?.() === 0) chownSync(path, old.uid, old.gid);
  // Some disks have one mode for all files, and fail any chmod, even one that changes nothing.
  if (made.mode !== old.mode) chmodSync(path, old.mode);
}
