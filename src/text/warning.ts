// Warnings to a program that uses the library, where an error would break one that works today.
import { listOf } from "./prose.ts";
import { quote } from "./quote.ts";

const given = new Set<string>();

/** Each text is given once, as the call may well be in a loop. */
export function warn(text: string): void {
  if (given.has(text)) return;
  given.add(text);
  process.emitWarning(text, "GuessworkWarning");
}

/** A sentence for each option that is not among the names, and may be a slip. */
export function unknownOptions(options: object, names: readonly string[], owner: string): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || names.includes(name)) return [];
    return `${quote(name)} is not an option of ${owner}. Its options are ${listOf(names.toSorted())}.`;
  });
}
