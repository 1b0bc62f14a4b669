import { InputError, quote } from "../game/input-error.ts";

/** How many lines or values a message names. */
export const SHOWN = 5;

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The first few items, and how many of the total are left unnamed. */
export function listed(items: readonly string[], total: number = items.length): string {
  const shown = items.slice(0, SHOWN);
  const more = total - shown.length;
  return shown.join(", ") + (more > 0 ? ` and ${more.toLocaleString("en")} more` : "");
}

export function onLines(lines: readonly number[]): string {
  return `${lines.length === 1 ? "line" : "lines"} ${listed(lines.map(String))}`;
}

/** Puts the file's name before any refusal, so that the readers need not carry it about. */
export function naming<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Can't read ${quote(name, 200)}: ${error.message}`);
  }
}
