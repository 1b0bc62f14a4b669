// Words and numbers as prose shows them, in the page and on the terminal.
import type { Status } from "../engine/solver.ts";
import { capitals, isRightToLeft } from "../game/spelling.ts";

/** A word in capitals. One written from the right is isolated, or it would reorder its neighbours. */
export function show(word: string): string {
  return isRightToLeft(word) ? `\u2068${capitals(word)}\u2069` : capitals(word);
}

export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function fixed(value: number, digits: number = 2): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

export function signed(value: number, digits: number = 2): string {
  const text = fixed(value, digits);
  return value > 0 && Number(text) !== 0 ? `+${text}` : text;
}

/** Two decimals, or as many more as it takes for a small amount not to read as nothing. */
export function amount(value: number): string {
  const size = Math.abs(value);
  return fixed(value, size < 1e-9 || size >= 0.0095 ? 2 : Math.ceil(-Math.log10(size)));
}

export function percent(share: number): string {
  return `${fixed(100 * share, share > 0 && share < 0.01 ? 1 : 0)}%`;
}

export function count(value: number, one: string, many: string = `${one}s`): string {
  return `${whole(value)} ${value === 1 ? one : many}`;
}

export function guesses(value: number): string {
  return count(value, "guess", "guesses");
}

/** "A", "A and B", "A, B and C", or "A, B and 7 more". */
export function listOf(items: readonly string[], most: number = Infinity): string {
  const shown =
    items.length > most + 1
      ? [...items.slice(0, most), `${whole(items.length - most)} more`]
      : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

export function wordList(words: readonly string[], most?: number): string {
  return listOf(words.map(show), most);
}

/** The verb that agrees with a list. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

export const STATUS_TEXT: Readonly<Record<Status, string>> = {
  proved: "proved",
  "best-found": "best found",
  impossible: "impossible",
  unknown: "unknown",
};
