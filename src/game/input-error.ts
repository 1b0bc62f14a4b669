import {
  AS_OPTIONS,
  firstSetting,
  type Message,
  type OptionName,
  prefixed,
  type Problem,
  problemOf,
  type Remedy,
  say,
} from "../text/message.ts";
import { describe, quote } from "../text/quote.ts";

/** A mistake in what the user gave. Its message names the value, the cause and the remedy. */
export class InputError extends Error implements Problem {
  override name = "InputError";
  /** The message, without any remedy that names an option. */
  readonly problem: string;
  /** The option that is at fault or would mend the fault, if there is one. */
  readonly option: OptionName | undefined;
  /** For a front end to word in its own way. */
  readonly remedy: Remedy | undefined;

  constructor(message: Message = "", options: ErrorOptions & { option?: OptionName } = {}) {
    super(say(message, AS_OPTIONS), options);
    const { problem, remedy } = problemOf(message);
    this.problem = problem;
    this.remedy = remedy;
    this.option = options.option ?? firstSetting(remedy)?.option;
  }
}

/** Puts a file's name before a refusal, which becomes the cause. */
export function inFile(name: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(prefixed(`Can't read ${quote(name, 200)}: `, error), { cause: error });
}

/** For callers that no compiler has checked. `wanted` follows "Give". */
export function wrongValue(
  value: unknown,
  role: string,
  wanted: string,
  option?: OptionName,
): InputError {
  return new InputError(`${describe(value)} can't be ${role}. Give ${wanted}.`, { option });
}

export function requireText(value: unknown, role: string): string {
  if (typeof value !== "string") throw wrongValue(value, role, "a string");
  return value;
}

export function requireObject<T>(value: T, role: string): T {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw wrongValue(value, role, "an object");
  }
  return value;
}

export function requireWords(value: unknown, role: string): readonly string[] {
  if (!Array.isArray(value)) throw wrongValue(value, role, "an array of words");
  for (const word of value) if (typeof word !== "string") requireText(word, `one of ${role}`);
  return value;
}
