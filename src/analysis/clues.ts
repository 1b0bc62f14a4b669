import { candidatesAfter } from "../game/candidates.ts";
import { whyImpossible } from "../game/impossible-pattern.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Mode, whyIllegal } from "../game/mode.ts";
import { type Clue, isWin } from "../game/pattern.ts";
import { capitals } from "../game/spelling.ts";

const MOST_NAMED = 5;

function whyEmpty(lexicon: Lexicon, clues: readonly Clue[], before: number): string {
  const { guess, pattern } = clues.at(-1)!;
  const emptied = `No answer fits ${capitals(guess)}=${pattern}${clues.length > 1 ? `, of the ${before} left before it` : ""}`;
  const fitting = candidatesAfter(lexicon, clues, lexicon.guesses);
  if (fitting.length === 0)
    return `${emptied}, and no dictionary word does either. Check the colours.`;
  const named = fitting.slice(0, MOST_NAMED).map(capitals).join(", ");
  const more = fitting.length > MOST_NAMED ? ` and ${fitting.length - MOST_NAMED} more` : "";
  return `${emptied}, but dictionary words still do: ${named}${more}. Check the colours, or use a longer list such as --answers common.`;
}

/** Why these clues leave no game to go on with, naming the first that is at fault; or null. */
export function whyUnplayable(lexicon: Lexicon, clues: readonly Clue[], mode: Mode): string | null {
  let candidates = lexicon.answers;
  for (const [i, clue] of clues.entries()) {
    const word = capitals(clue.guess);
    const impossible = whyImpossible(lexicon.letters(clue.guess), clue.pattern);
    if (impossible) {
      return `No word could give ${word}=${clue.pattern}: ${impossible}. Check the colours.`;
    }
    const rule = whyIllegal(lexicon, clue.guess, clues.slice(0, i), mode);
    if (rule) return `${word} breaks ${mode} mode: ${rule}. Check the clues, or use normal mode.`;
    if (isWin(clue.pattern)) {
      return `${word}=${clue.pattern} has won the game, so there is no next guess. Leave it out.`;
    }
    const left = candidatesAfter(lexicon, [clue], candidates);
    if (left.length === 0) return whyEmpty(lexicon, clues.slice(0, i + 1), candidates.length);
    candidates = left;
  }
  return null;
}
