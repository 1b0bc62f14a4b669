import { AS_FLAGS } from "../../src/cli/terminal.ts";
import { InputError } from "../../src/game/input-error.ts";
import { readWordList } from "../../src/input/word-list.ts";
import { say } from "../../src/text/message.ts";

/** A message as the command line words it. */
export const worded = (message) => say(message, AS_FLAGS);

export function read(content, options = {}) {
  const list = readWordList(content, { name: "list", ...options });
  return { ...list, notes: list.notes.map(worded) };
}

/** The message of the one-line InputError that an action must throw. */
export function refusal(action: () => unknown): string {
  let result: unknown;
  try {
    result = action();
  } catch (error) {
    if (!(error instanceof InputError) || /\p{Cc}/u.test(error.message)) throw error;
    return worded(error);
  }
  throw new Error(`Expected a refusal, but got ${JSON.stringify(result)}`);
}
