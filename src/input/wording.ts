import { InputError } from "../game/input-error.ts";
import { someOf } from "../text/lists.ts";
import { prefixed } from "../text/message.ts";
import { quote } from "../text/quote.ts";

/** How many lines or values a message names. */
export const SHOWN = 5;

/** The first few items, and how many of the total are left unnamed. */
export function listed(items: readonly string[], total: number = items.length): string {
  return someOf(items.slice(0, SHOWN), total);
}

export function onLines(lines: readonly number[]): string {
  return `${lines.length === 1 ? "line" : "lines"} ${listed(lines.map(String))}`;
}

/** Puts the file's name before any refusal, so that the readers need not carry it about. */
export function inFile<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(prefixed(`Can't read ${quote(name, 200)}: `, error));
  }
}
