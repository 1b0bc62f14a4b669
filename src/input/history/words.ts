import type { Lexicon } from "../../game/lexicon.ts";
import type { Pattern } from "../../game/pattern.ts";
import { readPattern, SQUARE } from "../colours.ts";
import { kindOf, tileCount, unwrap } from "../entry.ts";

const SQUARES = new RegExp(`^${SQUARE}+$`, "u");

export interface WrittenGuess {
  readonly guess: string;
  readonly pattern: Pattern | null;
}

/** Whether it starts with one capital, as a name does and a typed guess seldom does. */
export const isTitled = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

/** Parts text at spaces, separators, arrows and spoiler marks. */
export function tokensOf(text: string): string[] {
  return text.split(/(?:[\s,;|→]|[-=]?>!?|!<)+/).filter((token) => /[^-–—"']/.test(token));
}

/** A token as a word of this game, in the dictionary's spelling if it is there. Null if it is none. */
export function asWord(token: string, lexicon: Lexicon): string | null {
  const text = unwrap(token);
  const kind = kindOf(text);
  if (kind === "other" || tileCount(text) !== lexicon.length) return null;
  // Emoji are a word only where the list's words are emoji too, and squares are then a pattern.
  const [model] = lexicon.answers;
  const isAlike = kind === kindOf(model) && /\p{L}/u.test(text) === /\p{L}/u.test(model);
  return lexicon.find(text) ?? (isAlike && !SQUARES.test(text) ? lexicon.spell(text) : null);
}

/** A word, or a word with its pattern as in `crane=YBYBB`. The pattern may have any length. */
export function asGuess(token: string, lexicon: Lexicon): WrittenGuess | null {
  const word = asWord(token, lexicon);
  if (word !== null) return { guess: word, pattern: null };
  const at = Math.max(token.lastIndexOf("="), token.lastIndexOf(":"));
  const guess = at > 0 ? asWord(token.slice(0, at), lexicon) : null;
  const pattern = guess === null ? null : readPattern(unwrap(token.slice(at + 1)));
  return guess !== null && pattern !== null ? { guess, pattern } : null;
}
