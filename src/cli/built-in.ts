import { InputError, quote } from "../game/input-error.ts";
import { packageText } from "./package.ts";

const NAMES = ["everyday", "common", "all"] as const;

export type BuiltInName = (typeof NAMES)[number];

export function isBuiltIn(name: string): name is BuiltInName {
  return (NAMES as readonly string[]).includes(name);
}

/** One of the word lists that come with the package. */
export function builtInList(name: BuiltInName): string[] {
  if (!isBuiltIn(name)) {
    throw new InputError(`${quote(name)} is not a built-in list. Choose from ${NAMES.join(", ")}.`);
  }
  return packageText(`data/${name}.txt`).trim().split(/\r?\n/);
}
