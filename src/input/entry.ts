// Looks at one piece of text: what it could be, and how many tiles it has.
import { lengthOf } from "../game/spelling.ts";
import { MAX_WORD_UNITS } from "./limits.ts";

/**
 * What a piece of text could be. `letters` takes in emoji. `symbols` is any other run of visible
 * characters, such as "don't". A `figure` is a count, a date or a time, and `other` is never a word.
 */
export type Kind = "letters" | "equation" | "symbols" | "digits" | "figure" | "other";

const ASCII = /^[a-zA-Z]+$/;
const LETTERS = /^\p{L}[\p{L}\p{M}]*$/u;
const EMOJI = /^(?:[\p{ExtPict}\p{RI}][\p{EMod}\u{e0020}-\u{e007f}]*\ufe0f?\u200d?)+$/u;
const NUMBER = /^[-+#$€£]?\.?\d[\d.,'’\s]*(?:e[-+]?\d+|st|nd|rd|th|[%€$k])?$/i;
const DATE = /^\d{1,4}([-/.])(?:\d{1,2}|\p{L}{3})\1\d{1,4}(?:[T ][\d:.+\- APMZ]+)?$/iu;
const TIME = /^\d{1,2}(?::\d\d){1,2}(?: ?[ap]m)?$|^\d{1,2}\/\d{1,2}$/i;
const EQUATION = /^(?=.*\d)[\d+\-−*×/÷^().!²³=]+$/;
const NEVER = /[\s,\p{Cc}\p{Cs}\p{Cf}\ufffd]|^\p{M}|^[\p{P}\p{Sm}]+$/u;

export function kindOf(text: string): Kind {
  if (text.length > MAX_WORD_UNITS || text === "") return "other";
  if (ASCII.test(text) || LETTERS.test(text)) return "letters";
  if (/^\d+$/.test(text)) return "digits";
  if (NUMBER.test(text) || DATE.test(text) || TIME.test(text)) return "figure";
  if (EQUATION.test(text)) return "equation";
  if (EMOJI.test(text)) return "letters";
  return NEVER.test(text) ? "other" : "symbols";
}

export function isNumeric(text: string): boolean {
  const kind = kindOf(text);
  return kind === "digits" || kind === "figure";
}

/** A word without the spaces, quotes, emphasis or punctuation around it. */
export function unwrap(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length > MAX_WORD_UNITS || ASCII.test(trimmed)) return trimmed;
  const wrapped =
    /^["'`“”„‘’«»*_[({]*\s*(\p{L}[\p{L}\p{M}]*)\s*["'`“”‘’«»*_\])}]*[.,;]?$/u.exec(trimmed) ??
    /^["'`“‘]([^"'`]*)["'`”’][,;]?$/.exec(trimmed);
  // A lone apostrophe is spelling, as in 'twas and dogs'.
  const elided = /^['’][\p{L}\p{M}]+$|^[\p{L}\p{M}]+['’]$/u.test(trimmed);
  return wrapped && !elided ? wrapped[1].trim() : trimmed;
}

/** Scripts in which a letter with no mark is always one code unit and one tile. */
const UNJOINED =
  /^[ -~\xc0-\u02af\u0391-\u0481\u05d0-\u05ea\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;

const MAX_REMEMBERED = 100_000;

/** For the start of a tile and the character after it, whether they are still one tile. */
const joins = new Map<string, boolean>();

/** As `lengthOf`, but remembering: the segmenter is too slow for a dictionary of millions. */
export function tileCount(word: string): number {
  if (UNJOINED.test(word)) return word.length;
  if (joins.size > MAX_REMEMBERED) joins.clear();
  let [count, tile] = [0, ""];
  for (const character of word) {
    const longer = tile + character;
    let joined = tile === "" ? false : joins.get(longer);
    if (joined === undefined) joins.set(longer, (joined = lengthOf(longer) === 1));
    if (!joined) count++;
    tile = joined ? longer : character;
  }
  return count;
}
