/** Direction marks, zero-width spaces, soft hyphens and stray byte-order marks. */
const INVISIBLE = /[\xad\u061c\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** A zero-width joiner is part of the tile only in an emoji. */
const JOINER = /(?<=[\p{L}\s])\u200d|(?<=[\p{L}]\p{M})\u200d/gu;

/** The wide letters and digits of East Asian keyboards. */
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]/g;

/** Replacing holds every match at once, so a big file is done in parts of about this size. */
const PART_SIZE = 1 << 16;

function tidyPart(part: string): string {
  const visible = part
    .replace(/\r\n?|[\f\v\x85\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  return visible.includes("\u200d") ? visible.replace(JOINER, "") : visible;
}

/** Text with one kind of line end, and without the differences that its author can't see. */
export function tidy(text: string): string {
  const parts: string[] = [];
  for (let start = 0, end = PART_SIZE; start < text.length; start = end, end += PART_SIZE) {
    if (text[end] === "\n" || text[end] === "\u200d") end++;
    parts.push(tidyPart(text.slice(start, end)));
  }
  return parts.join("");
}

/** The digits of any script as 0 to 9. Unicode keeps each script's in a run that starts at zero. */
export function latinDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - value - 1))) value++;
    return String(value % 10);
  });
}

/** Tidied, and without the code fence of text that was copied from a chat or a README. */
export function unfenced(text: string): string {
  return tidy(text).replace(/^```\w*$/gm, "");
}

/** The lines that are not empty, numbered from 1. It builds no array of them. */
export function* linesOf(text: string): Generator<[content: string, line: number]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (end > start) yield [text.slice(start, end), line];
    start = end + 1;
  }
}
