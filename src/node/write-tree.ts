// Writes the tree file of `solve`.
import {
  accessSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../game/input-error.ts";
import {
  follow,
  isSameFile,
  keepAccess,
  probeFolder,
  refuseInput,
  writingTo,
} from "./destination.ts";
import { quotePath, userPath } from "./files.ts";
import { withSignalsHeld } from "./signals.ts";

/** The descriptor of stdout or stderr, if that is sent to this very file. */
function streamTo(target: string): number | undefined {
  return follow(target)?.isFile() ? [1, 2].find((stream) => isSameFile(target, stream)) : undefined;
}

/** Whether writing there would replace a file. A pipe or a device, such as /dev/stdout, is not replaced. */
export function wouldReplace(path: string): boolean {
  const target = userPath(path);
  return follow(target)?.isFile() === true && !streamTo(target);
}

/** Fails now if `writeTreeFile` plainly would. `inputs` are the full paths of the files read. */
export function checkTreeFile(path: string, inputs: readonly string[]): Promise<void> {
  return writingTo(path, (target) => {
    const found = follow(target);
    const folder = `Can't write ${quotePath(path)}: it is a folder. Name a file.`;
    if (found?.isDirectory() || /[/\\]$/.test(path))
      throw new InputError(folder, { option: "tree" });
    if (found?.isFile()) refuseInput(path, inputs, "tree");
    if (streamTo(target)) return;
    if (found) accessSync(target, constants.W_OK);
    if (!found || found.isFile()) probeFolder(dirname(found ? realpathSync(target) : target));
  });
}

/** Writes beside the file and then moves into place, so that a failure leaves the old one whole. */
function replace(target: string, text: string, old: Stats | undefined): void {
  const aside = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(aside, text, { mode: old?.mode });
    if (old) keepAccess(aside, old);
    renameSync(aside, target);
  } finally {
    rmSync(aside, { force: true });
  }
}

/** Writes through any link. Says whether an older file was replaced. */
export function writeTreeFile(path: string, text: string): Promise<boolean> {
  return writingTo(path, async (target) => {
    const old = follow(target);
    if (old && !wouldReplace(path)) {
      writeFileSync(streamTo(target) ?? target, text);
      return false;
    }
    await withSignalsHeld(() => replace(old ? realpathSync(target) : target, text, old));
    return old !== undefined;
  });
}
