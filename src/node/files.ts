import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isatty } from "node:tty";
import { type CommandName, COMMANDS } from "../app/defaults.ts";
import { InputError } from "../game/input-error.ts";
import type { UserFile } from "../input/decode.ts";
import { MAX_FILE_BYTES } from "../input/limits.ts";
import { quote } from "../text/quote.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "part of the path is a file, not a folder. Check the path",
  EEXIST: "a file is in the way. Choose another path",
  EACCES: "permission is denied. Change its permissions, or choose another path",
  EPERM: "permission is denied, or another program has it open. Close it, or choose another path",
  EBUSY: "another program has it open. Close it and try again",
  EROFS: "the disk is read-only. Choose another path",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
  ERR_INVALID_ARG_VALUE: "no file can have that name. Check the path",
  ELOOP: "its links lead in a circle. Check the path",
};

export function isFull(code: string | undefined): boolean {
  return code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG";
}

/** A path gets more room than other quoted text, as it can be long and its end matters most. */
export function quotePath(path: string): string {
  return quote(path, 300);
}

/** A system error in plain words. It is the user's mistake unless the disk is at fault. */
export function fileError(verb: "read" | "write", path: string, error: unknown): Error {
  const { code, message } = Object(error) as NodeJS.ErrnoException;
  // A cancellation or a listener's own error is no fault of the file's.
  if (error instanceof InputError || typeof code !== "string") return error as Error;
  const start = `Can't ${verb} ${quotePath(path)}`;
  if (isFull(code)) {
    return new Error(`${start}: there is no space left for it. Free some, or choose another path.`);
  }
  return code in CAUSES
    ? new InputError(`${start}: ${CAUSES[code]}.`)
    : new Error(`${start}: ${message}`);
}

/** The script of ours that `npm run` is running, if there is one. */
export function npmScript(): CommandName | undefined {
  const { npm_package_name, npm_lifecycle_event } = process.env;
  return COMMANDS.find((name) => npm_package_name === "guesswork" && name === npm_lifecycle_event);
}

/** `npm run` moves to the package's root, and says where it was started. */
export function userPath(path: string): string {
  return resolve((npmScript() && process.env.INIT_CWD) || ".", path);
}

/** The path that stands for standard input. */
const STDIN = "-";

let isStdinRead = false;

function openStdin(): number {
  if (isStdinRead || isatty(0)) {
    const why = isStdinRead ? "it was read already, for another file" : "nothing is piped into it";
    throw new InputError(`Can't read standard input, which "-" stands for: ${why}. Name a file.`);
  }
  isStdinRead = true;
  return 0;
}

/** Reads by parts, so that a pipe with no end is refused like a file that is too large. */
function readBytes(path: string): Uint8Array {
  let file: number | undefined;
  try {
    file = path === STDIN ? openStdin() : openSync(userPath(path), "r");
    const parts: Buffer[] = [];
    let size = fstatSync(file).size;
    for (let total = 0; size <= MAX_FILE_BYTES; size = Math.max(size, total)) {
      const part = Buffer.allocUnsafe(Math.max(size - total, 65_536));
      const read = readSync(file, part);
      if (read === 0) return parts.length === 1 ? parts[0] : Buffer.concat(parts);
      parts.push(part.subarray(0, read));
      total += read;
    }
    throw new InputError(
      `Can't read ${quotePath(path)}: it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Save just the words to a smaller file.`,
    );
  } catch (error) {
    throw fileError("read", path, error);
  } finally {
    if (file !== undefined && path !== STDIN) closeSync(file);
  }
}

/** Without its folder. */
export function fileName(path: string): string {
  return path === STDIN ? "stdin" : basename(userPath(path));
}

export function readUserFile(path: string, encoding?: string): UserFile {
  return { name: fileName(path), content: readBytes(path), encoding };
}

export function isFolder(path: string): boolean {
  try {
    return path !== STDIN && statSync(userPath(path)).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}
