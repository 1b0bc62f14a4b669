// Text with no columns: a word a line, or words that run on.
import { isNumeric, kindOf, tileCount, unwrap } from "../entry.ts";
import { MAX_WORD_UNITS } from "../limits.ts";
import { commonest, type Row } from "../table/table.ts";
import { linesOf } from "../text.ts";
import type { ListTable, Reading } from "./reading.ts";

/** A comment, or a rule across the page. "#1 crane" is numbering, even with a date, and "#,Word" a header. */
export const COMMENT =
  /^(?:#(?![,;\t|]|\d+[.:)]?[\s,;]+(?:[\d/.-]{6,10}[\s,;]+)?[^\s,;]+$|\d+[,;\t])|\/\/|\/\*|\*\/|(?:--|%|!|;+) |[-=_*~+:|`\s]+$)/;
const MARKER =
  /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•·◦▪‣]\s*|(?:#\d+[.:)]?|\(\d+\)|\[\d+\]|\d+[.):]|\d+\s+[-–])\s+|\d+[.)](?=\p{L}))/u;
const LIST_SEPARATOR = /[,;\t|，、،]/;

/** The start of "Hi all, here are the words: crane, slate". */
export const TITLE = /^(?=[^:]*\p{L} \p{L})[^:;\t|]{3,200}:\s*(?=["'“‘]?\p{L}+["'”’]?[,;] ?\S)/u;

/** A line without its bullet or numbering, and without a comment or aside after it. */
export function withoutMarkers(content: string): string {
  const comment = content.search(/\s(?:#(?!\d)|\/\/|\/\*)/);
  const kept = (comment < 0 ? content : content.slice(0, comment)).trim().replace(MARKER, "");
  return kept.length > MAX_WORD_UNITS ? kept : kept.replace(/\s+\([^()]*\)$/, "");
}

/** The two sides of "crane: a bird", "crane - a bird" or "crane=12". Any other line stays whole. */
export function splitGloss(content: string): string[] {
  const match = /:\s|\s[-–—=]\s|(?<=\p{L})[:=](?=\d)/u.exec(content.slice(0, MAX_WORD_UNITS));
  if (!match) return [content];
  return [content.slice(0, match.index), content.slice(match.index + match[0].length)];
}

/** The lines that hold something, without their markers. */
export function* contentLines(text: string, { notes }: Reading): Generator<[string, number]> {
  for (const [raw, line] of linesOf(text)) {
    const trimmed = raw.trim();
    let content = trimmed;
    if (!/^[a-z]*$/i.test(trimmed)) content = COMMENT.test(trimmed) ? "" : withoutMarkers(trimmed);
    if (content !== trimmed) notes.add("Ignored comments, bullets and numbering.");
    if (content !== "") yield [content, line];
  }
}

/** If the words don't run on, a line of several with no commas is a phrase or a title. */
export function wordsTable(text: string, runsOn: boolean, reading: Reading): ListTable {
  // The first of several lines may be a title, so it has no say in the length.
  const head = text.slice(0, 20_000).trim();
  const afterTitle = head.slice(head.indexOf("\n") + 1);
  const tokens = afterTitle.split(/[\s,;|，、،]+/).map(unwrap);
  const words = tokens.filter((token) => kindOf(token) !== "other" && !isNumeric(token));
  const [length, sharing] = commonest(words.map(tileCount));
  const isEven = head.includes("\n") && sharing * 3 >= words.length * 2;
  const isDigits = words.length * 5 < tokens.filter((token) => kindOf(token) === "digits").length;
  const fits = (token: string): boolean =>
    isNumeric(token) || (kindOf(token) !== "other" && tileCount(unwrap(token)) === length);

  /** A cell's words and numbers, or the whole of it if it is a phrase. */
  const partsOf = (cell: string): string[] => {
    const parts = cell.split(/\s+|(?<=\p{L})[:=] ?(?=\d)/u, 50);
    // With a capital, a word and a number are likelier a heading, such as "Round 2".
    const isCounted = parts.filter((part) => !isNumeric(part)).length === 1 && parts.length < 4;
    if (isCounted && (runsOn || /^\p{Ll}/u.test(cell))) return parts;
    return runsOn && parts.every(fits) ? cell.split(/\s+/) : [cell];
  };

  function* rows(): Generator<Row> {
    let [isFirst, wide] = [true, 0];
    for (const [whole, line] of contentLines(text, reading)) {
      if (/^[a-z]+$/i.test(whole)) {
        yield { cells: [whole], line };
        continue;
      }
      const [label, rest] = splitGloss(whole);
      const isLabelled =
        runsOn && rest !== undefined && !LIST_SEPARATOR.test(label) && !/^\s*\d/.test(rest);
      const title =
        (isFirst && TITLE.exec(whole)?.[0]) || (isLabelled ? whole.slice(0, -rest.length) : "");
      const content = whole.slice(title.length);
      const isListed = LIST_SEPARATOR.test(content);
      const parts = content.split(isListed ? LIST_SEPARATOR : /\s+/, 1000);
      const start = parts.map(unwrap).filter(Boolean);
      // Among even rows, a short line with odd words in it is a title.
      const isShort = start.length > 1 && start.length < 8;
      const isProse = runsOn
        ? !isListed && isEven && wide === 0 && isShort && !start.every(fits)
        : isListed && start.some((part) => kindOf(part) === "other");
      const isAside = isProse || /:$|^\[[^\s,]+\]$/.test(content);
      if (title || isAside) yield { cells: [isAside ? whole : title.trim()], line, isAside: true };
      isFirst = false;
      if (isAside) continue;

      let [cells, found]: [string[], number] = [[], 0];
      for (const [cell] of content.matchAll(isListed || !runsOn ? /[^,;\t|，、،]+/g : /\S+/g)) {
        for (const part of partsOf(isListed && runsOn ? withoutMarkers(cell) : cell.trim())) {
          // Ruby and the shell write arrays without quotes: %w[crane slate], words=(crane slate).
          const word = unwrap(part.replace(/^(?:%w|\w{1,40}=)[[(](?=\p{L})/u, ""));
          if (word === "") continue;
          if (isDigits || !isNumeric(word) || (!runsOn && start.length === 1)) {
            if (found++ > 0) yield { cells, line };
            cells = [word];
          } else if (found > 0) cells[1] = `${cells[1]?.slice(0, 50).concat(" | ") ?? ""}${word}`;
        }
      }
      if (found > 0) yield { cells, line };
      if (found > 1 && ++wide > Number(runsOn))
        reading.notes.add("Read every word of each line, not one column.");
    }
  }
  return { form: "words", headings: [], rows: { [Symbol.iterator]: rows } };
}
