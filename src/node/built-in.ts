import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { InputError } from "../game/input-error.ts";
import { listOf } from "../text/lists.ts";
import { describe } from "../text/quote.ts";
import { packageUrl } from "./package.ts";

export const BUILT_IN_NAMES = ["everyday", "common", "all"] as const;

export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

export function isBuiltIn(name: string): name is BuiltInName {
  return (BUILT_IN_NAMES as readonly string[]).includes(name);
}

export function builtInPath(name: BuiltInName): string {
  return fileURLToPath(packageUrl(`data/${name}.txt`));
}

/** One of the word lists that come with the package. */
export function builtInList(name: BuiltInName): string[] {
  if (!isBuiltIn(name)) {
    throw new InputError(
      `${describe(name)} is not a built-in list. Choose from ${listOf(BUILT_IN_NAMES)}.`,
    );
  }
  return readFileSync(builtInPath(name), "utf8").trim().split(/\r?\n/);
}
