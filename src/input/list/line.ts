import { MAX_WORD_UNITS } from "../limits.ts";

/** A line that starts with a comment sign. "#1 crane" is numbering, even with a date, and "#,Word" a header. */
const COMMENT =
  /^(?:#(?![,;\t|]|\d+[.:)]?[\s,;]+(?:[\d/.-]{6,10}[\s,;]+)?[^\s,;]+$|\d+[,;\t])|\/\/|\/\*|\*\/|(?:--|%|!|;+) )/;
const RULE = /^[-=_*~+:|`\s]+$/;
const MARKER =
  /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•·◦▪‣]\s*|(?:#\d+[.:)]?|\(\d+\)|\[\d+\]|\d+[.):]|\d+\s+[-–])\s+|\d+[.)](?=\p{L}))/u;

/** Whether a trimmed line is a comment, or a rule drawn across the page. */
export function isRemark(content: string): boolean {
  return COMMENT.test(content) || RULE.test(content);
}

/** A line without its bullet or numbering, and without a comment or aside after it. */
export function bare(content: string): string {
  const comment = content.search(/\s(?:#(?!\d)|\/\/|\/\*)/);
  const kept = (comment < 0 ? content : content.slice(0, comment)).trim().replace(MARKER, "");
  if (kept.length > MAX_WORD_UNITS || !kept.endsWith(")")) return kept;
  return kept.replace(/\s\([^()]*\)$/, "").trimEnd();
}

/** The two sides of "Hi all, here are the words: crane, slate". Null if no phrase meets a colon. */
export function splitTitle(content: string): [string, string] | null {
  const at = content.slice(0, MAX_WORD_UNITS).indexOf(":");
  if (at < 0) return null;
  const [title, rest] = [content.slice(0, at), content.slice(at + 1).trim()];
  const isPhrase = /\p{L} \p{L}/u.test(title) && !/[;\t|]/.test(title);
  return isPhrase && /^["'“‘]?\p{L}+["'”’]?[,;] ?\S/u.test(rest) ? [title, rest] : null;
}

/** The two sides of "crane: a bird", "crane - a bird" or "crane=12". Null for any other line. */
export function splitGloss(content: string): [string, string] | null {
  const match = /:\s|\s[-–—=]\s|(?<=\p{L})[:=](?=\d)/u.exec(content.slice(0, MAX_WORD_UNITS));
  if (!match) return null;
  return [content.slice(0, match.index), content.slice(match.index + match[0].length)];
}
