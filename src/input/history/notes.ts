import type { Message } from "../../text/message.ts";
import { onLines } from "../wording.ts";

/** What the reader of a history assumed or skipped, gathered so that each thing is said once. */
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
      lines ? String(note).replace("LINES", onLines([...lines].sort((a, b) => a - b))) : note,
    );
  }
}
