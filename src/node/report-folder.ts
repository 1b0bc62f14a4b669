// Puts a report in its folder. The manifest says which files are ours; no other is ever touched.
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../game/input-error.ts";
import { MANIFEST, TOP_FILES } from "../report/manifest.ts";
import type { Files } from "../report/template.tsx";
import { option, remedy } from "../text/message.ts";
import { follow, keepAccess, probeFolder, refuseInput, writingTo } from "./destination.ts";
import { quotePath, userPath } from "./files.ts";
import { withStaging } from "./staging.ts";

/** The paths that a report can have. A manifest that names any other is not believed. */
function canBeOurs(path: string): boolean {
  return TOP_FILES.includes(path) || /^(csv|charts|trees)\/\w[\w.-]*$/.test(path);
}

function ownFiles(folder: string): Set<string> {
  try {
    const { generator, files } = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8"));
    if (generator !== "guesswork") return new Set();
    return new Set([MANIFEST, ...(files as string[]).filter(canBeOurs)]);
  } catch {
    return new Set();
  }
}

export interface Folder {
  readonly out: string;
  /** The full paths of the files that the run reads. */
  readonly inputs: readonly string[];
  /** Called now and then while another report is being written there. */
  readonly onWait: () => void;
}

/** Refuses to lose any file but those of an earlier report, and gives the paths of those. */
function replaceable({ out, inputs }: Folder, paths: readonly string[]): string[] {
  const folder = userPath(out);
  const own = ownFiles(folder);
  const inTheWay = (path: string, why: string): InputError =>
    new InputError({
      problem: `${quotePath(join(out, path))} is in the way, and ${why}.`,
      remedy: remedy`Move it, or change ${option("out")}.`,
    });
  for (const inner of new Set(paths.map(dirname))) {
    if (follow(join(folder, inner))?.isDirectory() === false)
      throw inTheWay(inner, "is not a folder");
    // Files are moved into place, which can't be done across disks.
    if (probeFolder(join(folder, inner)) !== statSync(folder).dev)
      throw inTheWay(inner, "is on another disk");
  }
  return [...new Set([...own, ...paths])].filter((path) => {
    const found = lstatSync(join(folder, path), { throwIfNoEntry: false });
    const isOurs = found?.isFile() === true && own.has(path);
    if (isOurs) refuseInput(join(out, path), inputs, "out");
    else if (found && paths.includes(path)) throw inTheWay(path, "is not from an earlier report");
    return isOurs;
  });
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It has other files, or is gone.
  }
}

/** Fails now, before the analysis, if these files plainly couldn't be written. */
export function checkFolder(destination: Folder, paths: readonly string[]): Promise<void> {
  const { out, onWait } = destination;
  return writingTo(out, async (folder) => {
    if (follow(folder)) await withStaging(folder, onWait, () => replaceable(destination, paths));
    else probeFolder(folder);
  });
}

/** Does all the moves or none. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  let done = 0;
  try {
    for (const [from, to] of moves) {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      done++;
    }
  } catch (error) {
    for (const [from, to] of moves.slice(0, done).reverse()) renameSync(to, from);
    throw error;
  }
}

function swap(folder: string, staging: string, files: Files, old: readonly string[]): void {
  const [fresh, stale] = [join(staging, "new"), join(staging, "old")];
  for (const [path, text] of files) {
    mkdirSync(dirname(join(fresh, path)), { recursive: true });
    writeFileSync(join(fresh, path), text);
    if (old.includes(path)) keepAccess(join(fresh, path), statSync(join(folder, path)));
  }
  // The manifest leaves last and arrives first, so even a crash leaves no file of ours unlisted.
  const paths = [...new Set([MANIFEST, ...files.keys()])];
  moveAll([
    ...old.toReversed().map((path) => [join(folder, path), join(stale, path)] as const),
    ...paths.map((path) => [join(fresh, path), join(folder, path)] as const),
  ]);
  for (const name of new Set(old.map(dirname))) removeIfEmpty(join(folder, name));
}

/** Writes aside, and then swaps. Says whether an earlier report was replaced. */
export function writeFolder(destination: Folder, files: Files): Promise<boolean> {
  return writingTo(destination.out, (folder) => {
    mkdirSync(folder, { recursive: true });
    return withStaging(folder, destination.onWait, (staging) => {
      const old = replaceable(destination, [...files.keys()]);
      swap(folder, staging, files, old);
      return old.length > 0;
    });
  });
}
