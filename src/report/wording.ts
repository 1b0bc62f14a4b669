import { firstSetting, type Wording } from "../text/message.ts";
import { amount, guesses } from "../text/prose.ts";

/** A familiar word, to go beside a better one in a table, with the guesses that it adds. */
export function besideText(shown: string, cost: number): string {
  return `or ${shown} +${amount(cost)}`;
}

/** How a game went that was played on to its answer. */
export function lengthText(length: number, maxGuesses: number): string {
  return length > maxGuesses ? `lost, as it needs ${guesses(length)}` : `won in ${length}`;
}

/** The reader of a page has no options to set, and may not be the one who made it. */
export const IN_PAGE: Wording = (remedy) => {
  const { option, value } = firstSetting(remedy) ?? {};
  if (option === "answers" && value !== undefined) {
    return `A longer list of answers, such as “${value}”, may fit better.`;
  }
  if (option === "repeats")
    return "If they are right, the answer may be a past one: raise the chance of a repeat.";
  return option === "maxGuesses" ? "It needs a report with a higher guess limit." : "";
};
