import type { Lexicon } from "../../game/lexicon.ts";
import { SQUARE } from "../colours.ts";
import { saysLost } from "./outcome.ts";
import { asGuess, tokensOf } from "./words.ts";

const HAS_SQUARE = new RegExp(SQUARE, "u");

/** What a game line may hold after its words, with or without a dash before it. */
const DETAILS = /^(?:(?:(?:x|\d+)(?:\/\d+)?\*?|\*|\(?hard(?: mode)?\)?)(?:[\s,]+|$))+$/i;

/** Splits off what follows " - ", where spaces alone part the words before it. */
export function splitDashComment(text: string, lexicon: Lexicon): [string, string] {
  for (const { index } of text.matchAll(/\s[-–—]\s/g)) {
    const [before, after] = [text.slice(0, index), text.slice(index + 3).trim()];
    const words = before.trim().split(/\s+/).slice(-2);
    // After one word, the dash may part the words, unless prose follows it.
    const isProse = tokensOf(after).filter((token) => !asGuess(token, lexicon)).length > 1;
    if (words.length < 2 && (!isProse || /\s[-–—]\s|\d/.test(after))) continue;
    if (!words.every((word) => asGuess(word, lexicon))) continue;
    return DETAILS.test(after) || HAS_SQUARE.test(after) ? [text, ""] : [before, after];
  }
  return [text, ""];
}

/** Whether a comment opens by saying that the game was lost. */
export function tellsOfLoss(comment: string): boolean {
  const [clause] = comment.replace(/^I /, "").split(/[,;]/, 1);
  const first = tokensOf(clause)[0] ?? "";
  return saysLost(first) || saysLost(clause.trim()) || /^x\/\d/i.test(first);
}
