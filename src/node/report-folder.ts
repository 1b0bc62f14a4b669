// Puts a report in its folder. The manifest says which files are ours; no other is ever touched.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from "node:fs";
import { rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../game/input-error.ts";
import { MANIFEST } from "../report/manifest.ts";
import { option, remedy } from "../text/message.ts";
import { fileError, quotePath, userPath } from "./files.ts";

/** The paths that a report can have. A manifest that names any other is not believed. */
const OUR_PATH = /^(index\.html|manifest\.json|(csv|charts|trees)\/\w[\w.-]*)$/;

function ownFiles(folder: string): Set<string> {
  try {
    const { generator, files } = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8"));
    if (generator !== "guesswork") return new Set();
    return new Set([MANIFEST, ...(files as string[]).filter((path) => OUR_PATH.test(path))]);
  } catch {
    return new Set();
  }
}

function refuseStrangers(out: string, paths: Iterable<string>, own: ReadonlySet<string>): void {
  for (const path of paths) {
    const found = lstatSync(join(userPath(out), path), { throwIfNoEntry: false });
    if (found && (!own.has(path) || found.isDirectory())) {
      throw new InputError({
        problem: `${quotePath(join(out, path))} is in the way, and is not from an earlier report.`,
        remedy: remedy`Move it, or change ${option("out")}.`,
      });
    }
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It has other files, or is gone.
  }
}

/** Fails now, before the analysis, if the report plainly couldn't be written. */
export function checkFolder(out: string): void {
  try {
    const folder = userPath(out);
    refuseStrangers(out, [MANIFEST, "index.html"], ownFiles(folder));
    let nearest = folder;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    rmdirSync(mkdtempSync(join(nearest, ".guesswork-")));
  } catch (error) {
    throw fileError("write", out, error);
  }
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

/** Writes aside, then swaps. Being synchronous, it is over before a Ctrl-C is heard. */
export function writeFolder(out: string, files: ReadonlyMap<string, string>): void {
  const folder = userPath(out);
  let aside: string | undefined;
  try {
    const own = ownFiles(folder);
    refuseStrangers(out, files.keys(), own);
    mkdirSync(folder, { recursive: true });
    aside = mkdtempSync(join(folder, ".guesswork-"));
    const [fresh, stale] = [join(aside, "new"), join(aside, "old")];
    for (const [path, text] of files) {
      mkdirSync(dirname(join(fresh, path)), { recursive: true });
      writeFileSync(join(fresh, path), text);
    }

    const isFile = (path: string): boolean =>
      lstatSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory() === false;
    const old = [...own].filter(isFile);
    // The manifest leaves last and arrives first, so even a crash leaves no file of ours unlisted.
    const paths = [...new Set([MANIFEST, ...files.keys()])];
    moveAll([
      ...old.reverse().map((path) => [join(folder, path), join(stale, path)] as const),
      ...paths.map((path) => [join(fresh, path), join(folder, path)] as const),
    ]);
    for (const name of new Set(old.map(dirname))) removeIfEmpty(join(folder, name));
  } catch (error) {
    throw fileError("write", out, error);
  } finally {
    if (aside) rmSync(aside, { recursive: true, force: true });
  }
}
