import type { Lexicon } from "../../game/lexicon.ts";
import type { Pattern } from "../../game/pattern.ts";
import { quote } from "../../text/quote.ts";
import { plainSquares, readPattern, SQUARE } from "../colours.ts";
import { kindOf, unwrap } from "../entry.ts";
import { latinDigits, tidy } from "../text.ts";

const SQUARES = new RegExp(`^${SQUARE}+$`, "u");
/** Some games put their number on a line under their name, and above their grid. */
const SPLIT_TITLE = /\n(?<=\p{Lu}\p{Ll}{2,20} ?\n)(Puzzle #\d+)(?=\s{1,3}\p{ExtPict})/gu;
/** Signs that people use for colours: letters that spell no word, small digits, marks and emoji. */
const SIGNS = /^(?:[bgknrwxy0-3\p{P}\p{S}]\ufe0f?)+$|^[acp]+$/iu;

export interface WrittenGuess {
  readonly guess: string;
  readonly pattern: Pattern | null;
}

/** Whether it starts with one capital, as a name does and a typed guess seldom does. */
export const isTitled = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

/** Text with one kind of space, square and digit, unless the game's words are in other digits. */
export function plainText(text: string, { answers: [word] }: Lexicon): string {
  const spaced = plainSquares(tidy(text)).replace(/[^\S \t\n]/g, " ");
  const joined = spaced.replace(SPLIT_TITLE, " $1\n");
  return latinDigits(word) === word ? latinDigits(joined) : joined;
}

/** Parts text at spaces, separators, arrows and spoiler marks. */
export function tokensOf(text: string): string[] {
  return text.split(/(?:[\s,;|→]|[-=]?>!?|!<)+/).filter((token) => /[^-–—"']/.test(token));
}

/** A token as a word of this game, in the dictionary's spelling if it is there. Null if it is none. */
export function asWord(token: string, lexicon: Lexicon): string | null {
  const text = unwrap(token);
  const [kind, [model]] = [kindOf(text), lexicon.answers];
  if (kind === "other" || (SQUARES.test(text) && /\p{L}/u.test(model))) return null;
  if (lexicon.lengthOf(text) !== lexicon.length)
    return /[œæĳ]/i.test(text) ? (lexicon.find(text) ?? null) : null;
  // Emoji are a word only where the list's words are emoji too, and squares are then a pattern.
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

/** Whether it ends in a row of colours that we can't read, as `xxGYx`, `crane=--Y-G` and 🟢🟡⚫⚫⚫ do. */
export function isOddPattern(token: string, lexicon: Lexicon): boolean {
  const signs = token.replace(/:\w{1,40}:/g, "□").replace(/^\p{L}+[=:]/u, "");
  const isRow =
    SIGNS.test(signs) && lexicon.lengthOf(signs) === lexicon.length && new Set(signs).size < 5;
  return isRow && readPattern(signs) === null && lexicon.find(signs) === undefined;
}

export const oddPattern = (token: string): string =>
  `${quote(token, 30)} is a pattern in a notation that we don't read. Write G, Y and B, or 2, 1 and 0, or squares.`;

export function whyNoWord(token: string, lexicon: Lexicon, others = ""): string {
  if (isOddPattern(token, lexicon)) return oddPattern(token);
  return `${quote(token, 30)} is not a word of ${lexicon.length} letters${others}.`;
}
