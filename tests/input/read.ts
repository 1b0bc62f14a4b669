import { InputError } from "../../src/game/input-error.ts";
import { readWordList, type WordList, type WordListOptions } from "../../src/input/word-list.ts";

export function read(
  content: string | Uint8Array,
  options: Partial<WordListOptions> = {},
): WordList {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return readWordList(bytes, { name: "list", ...options });
}

/** The message of the one-line InputError that an action must throw. */
export function refusal(action: () => unknown): string {
  let result: unknown;
  try {
    result = action();
  } catch (error) {
    if (!(error instanceof InputError) || /\p{Cc}/u.test(error.message)) throw error;
    return error.message;
  }
  throw new Error(`Expected a refusal, but got ${JSON.stringify(result)}`);
}
