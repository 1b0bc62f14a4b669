import { option, type Remedy, remedy } from "../text/message.ts";
import type { Lexicon } from "./lexicon.ts";
import { isAmong, LANGUAGES } from "./list-names.ts";

/** The built-in list to advise when an answer is missing: never the one in use, nor a shorter. */
export function longerList({ builtIn, listed, length }: Lexicon): "daily" | "all" | null {
  if (builtIn === "all" || isAmong(LANGUAGES, builtIn)) return null;
  if (length !== 5 || !listed.every((word) => /^[a-z]+$/.test(word))) return null;
  return builtIn === "daily" ? "all" : "daily";
}

/** `lead` starts the sentence, as "Or" does. */
export function longerListRemedy(lexicon: Lexicon, lead: string): Remedy {
  const list = longerList(lexicon);
  return list
    ? remedy`${lead} use a longer list such as ${option("answers", list)}.`
    : remedy`${lead} give ${option("answers")} a list that holds the answer.`;
}
