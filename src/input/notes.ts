// What a reader assumed or skipped, and how its messages list lines and values.
import type { Message } from "../text/message.ts";
import { someOf } from "../text/prose.ts";

/** The most lines or values that one message names. */
export const MAX_SHOWN = 5;

/** The first few items, and how many of the total are left unnamed. */
export function listed(items: readonly string[], total: number = items.length): string {
  return someOf(items.slice(0, MAX_SHOWN), total);
}

export function onLines(lines: Iterable<number>): string {
  const sorted = [...lines].sort((a, b) => a - b);
  return `${sorted.length === 1 ? "line" : "lines"} ${listed(sorted.map(String))}`;
}

/** Gathers the notices about one file, so that each is given once. */
export class Notes {
  readonly #lines = new Map<Message, Set<number> | null>();

  add(note: Message): void {
    this.#lines.set(note, null);
  }

  /** LINES in the sentence stands for every line that it was said of. */
  at(line: number, sentence: string): void {
    this.#lines.set(sentence, (this.#lines.get(sentence) ?? new Set<number>()).add(line));
  }

  sentences(): Message[] {
    return Array.from(this.#lines, ([note, lines]) =>
      lines ? String(note).replace("LINES", onLines(lines)) : note,
    );
  }
}
