// Looks at one piece of text, to see what it could be.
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
