import { isNumeric, kindOf, unwrap } from "../entry.ts";
import { commonest, forEachLine } from "../text.ts";
import { tileCount } from "../tile-count.ts";
import { tallyBelowHeader } from "./header.ts";
import { bare, isRemark, splitGloss, splitTitle } from "./line.ts";
import { noteOnce, noteUnusedNumbers, type Reading } from "./reading.ts";

const LISTED = /[,;\t|，、،]/;
const BETWEEN_SEPARATORS = /[^,;\t|，、،]+/g;
const BETWEEN_SPACES = /\S+/g;
const SAMPLED_UNITS = 20_000;

/** Visits lines without their markers. Comments and headings such as "Week 1:" are noted. */
function forEachContent(
  text: string,
  reading: Reading,
  visit: (content: string, line: number) => void,
): void {
  let isFirst = true;
  forEachLine(text, (raw, line) => {
    const titled = isFirst && !isRemark(raw.trim()) ? splitTitle(raw.trim()) : null;
    isFirst &&= raw.trim() === "" || isRemark(raw.trim());
    if (titled) {
      reading.tally.skip(titled[0], line);
      return visit(bare(titled[1]), line);
    }
    if (/^[a-zA-Z]+$/.test(raw)) return visit(raw, line);
    const trimmed = raw.trim();
    if (trimmed === "") return;
    const content = isRemark(trimmed) ? "" : bare(trimmed);
    if (content !== trimmed) noteOnce(reading, "Ignored comments, bullets and numbering.");
    if (/:$|^\[[^\s,]+\]$/.test(content)) reading.tally.skip(content, line);
    else if (content !== "") visit(content, line);
  });
}

/** "crane 12" and "12 crane" as their word and number. Anything else is all word. */
function splitNumber(text: string, reading: Reading): [word: string, number?: string] {
  const parts = text.split(/\s+|(?<=\p{L})[:=](?=\d)/u, 4);
  const words = parts.filter((part) => !isNumeric(part));
  if (words.length !== 1 || parts.length === 1 || parts.length > 3) return [text];
  noteUnusedNumbers(reading);
  return [unwrap(words[0].replace(/:$/, "")), parts.filter(isNumeric).join(" | ")];
}

/** Reads a word a line. A line of several words is a phrase or a title, unless commas part them. */
export function readLines(text: string, reading: Reading): void {
  tallyBelowHeader(reading, /\.[ct]sv$/i.test(reading.name), (add) =>
    forEachContent(text, reading, (content, line) => {
      if (!LISTED.test(content)) {
        // With a capital, a word and a number are likelier a heading, such as "Round 2".
        const isCounted = /^\p{Ll}+\s+\d/u.test(content);
        const [word, number] = isCounted ? splitNumber(content, reading) : [unwrap(content)];
        return add(word, line, number);
      }
      const parts = content.split(LISTED, 1000).map(unwrap).filter(Boolean);
      const words = parts.filter((part) => !isNumeric(part));
      const isList = parts.length < 1000 && words.every((word) => kindOf(word) !== "other");
      if (!isList) return reading.tally.skip(content, line);
      if (words.length > 1) noteOnce(reading, "Read every word of the lines that hold several.");
      const number = words.length === 1 ? parts.filter(isNumeric).join(" | ") : undefined;
      for (const word of words.length > 0 ? words : parts) add(word, line, number);
    }),
  );
}

/** Reads words that run on, parted by separators or by spaces. */
export function readRunningWords(text: string, reading: Reading): void {
  // The first of several lines may be a title, so it has no say in the length.
  const head = text.slice(0, SAMPLED_UNITS).trim();
  const hasLines = head.includes("\n");
  const tokens = head
    .slice(head.indexOf("\n") + 1)
    .split(/[\s,;|，、،]+/)
    .map(unwrap);
  const words = tokens.filter((token) => kindOf(token) !== "other" && !isNumeric(token));
  const [length, sharing] = commonest(words.map(tileCount));
  const isEven = sharing * 3 >= words.length * 2;
  const isDigits = words.length * 5 < tokens.filter((token) => kindOf(token) === "digits").length;
  const fits = (token: string): boolean =>
    isNumeric(token) || (kindOf(token) !== "other" && tileCount(token) === length);
  const allFit = (content: string): boolean => content.split(/\s+/, 50).map(unwrap).every(fits);

  let lines = 0;

  tallyBelowHeader(reading, false, (add) => {
    /** The last word waits for any numbers that follow it on its line. */
    let last: { word: string; line: number; numbers: string[] } | null = null;
    const flush = (): void => {
      if (last) add(last.word, last.line, last.numbers.join(" | "));
      last = null;
    };
    const addToken = (token: string, line: number): void => {
      // Ruby and the shell write arrays without quotes: %w[crane slate], words=(crane slate).
      const word = unwrap(token.replace(/^(?:%w|\w{1,40}=)[[(](?=\p{L})/u, ""));
      if (!isDigits && isNumeric(word)) {
        noteUnusedNumbers(reading);
        if (last && last.numbers.length < 3) last.numbers.push(word);
      } else if (word !== "") {
        flush();
        last = { word, line, numbers: [] };
      }
    };
    forEachContent(text, reading, (whole, line) => {
      const gloss = splitGloss(whole);
      const isLabelled = gloss !== null && !LISTED.test(gloss[0]) && !/^\s*\d/.test(gloss[1]);
      if (isLabelled) reading.tally.skip(gloss[0], line);
      const content = isLabelled ? gloss[1] : whole;
      const isListed = LISTED.test(content);
      // Among even rows, a short line with odd words in it is a title.
      const isShort = content.split(/\s+/, 8).length < 8 && /\s/.test(content);
      const isProse = !isListed && isEven && hasLines && isShort && !allFit(content);
      if (isProse && lines === 0) return reading.tally.skip(content, line);

      if (isListed || /\s/.test(content)) lines++;
      for (const [piece] of content.matchAll(isListed ? BETWEEN_SEPARATORS : BETWEEN_SPACES)) {
        const cell = piece.trim();
        if (!/[\s:=]/.test(cell)) addToken(cell, line);
        else if (!allFit(cell)) {
          for (const token of splitNumber(bare(cell), reading)) addToken(token!, line);
        } else for (const [token] of cell.matchAll(BETWEEN_SPACES)) addToken(token, line);
      }
      flush();
    });
  });
  if (lines > 1) reading.notes.push("Read every word of each line, not one column.");
}
