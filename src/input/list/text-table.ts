// Makes a table of text, which a sample shows to be in columns, a word a line, or words that run on.
//
//   crane,900     crane - a bird     crane     crane, slate, plant,
//   slate,850     slate - a rock     slate     watch, tough
//   columns       columns            a line    run on
import { range } from "d3-array";
import type { Measure } from "../../game/alphabet.ts";
import { isNumeric, kindOf, unwrap } from "../entry.ts";
import { MAX_WORD_UNITS } from "../limits.ts";
import { rowsOf, SEP_DECLARATION, SEPARATORS, unescapeCell } from "../table/delimited.ts";
import { commonest, filledCells, mostly, type Row, take } from "../table/table.ts";
import { linesOf } from "../text.ts";
import { profileOf } from "./columns.ts";
import { couldBeHeader, headingKey, isWordHeading } from "./header.ts";
import { type ListTable, MAX_SAMPLE, type Reading } from "./reading.ts";

/** A longer line is sampled by its start. */
const MAX_SAMPLED_UNITS = 4000;

/** No table of words is this wide. */
const MAX_COLUMNS = 100;

/** The line is cut off, so it must hold nothing else but empty cells. */
const SEP_LINE = new RegExp(`${SEP_DECLARATION.source}"?[,;\\t]*(?=\\n)`, "i");

/** A comment, or a rule across the page. "#1 crane" is numbering, even with a date, and "#,Word" a header. */
const COMMENT =
  /^(?:#(?![,;\t|]|\d+[.:)]?[\s,;]+(?:[\d/.-]{6,10}[\s,;]+)?[^\s,;]+$|\d+[,;\t])|\/\/|\/\*|\*\/|(?:--|%|!|;+) |[-=_*~+:|`\s]+$)/;
const MARKER =
  /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•·◦▪‣]\s*|(?:#\d+[.:)]?|\(\d+\)|\[\d+\]|\d+[.):]|\d+\s+[-–])\s+|\d+[.)](?=\p{L}))/u;
const LIST_SEPARATOR = /[,;\t|，、،]/;

/** The start of "Hi all, here are the words: crane, slate". */
const TITLE = /^(?=[^:]*\p{L} \p{L})[^:;\t|]{3,200}:\s*(?=["'“‘]?\p{L}+["'”’]?[,;] ?\S)/u;

/** A line without its bullet or numbering, and without a comment or aside after it. */
function withoutMarkers(content: string): string {
  const comment = content.search(/\s(?:#(?!\d)|\/\/|\/\*)/);
  const kept = (comment < 0 ? content : content.slice(0, comment)).trim().replace(MARKER, "");
  return kept.length > MAX_WORD_UNITS ? kept : kept.replace(/\s+\([^()]*\)$/, "");
}

/** The two sides of "crane: a bird", "crane - a bird" or "crane=12". Any other line stays whole. */
function splitGloss(content: string): string[] {
  const match = /:\s|\s[-–—=]\s|(?<=\p{L})[:=](?=\d)/u.exec(content.slice(0, MAX_WORD_UNITS));
  if (!match) return [content];
  return [content.slice(0, match.index), content.slice(match.index + match[0].length)];
}

/** The lines that hold something, without their markers. */
function* contentLines(text: string, { notes }: Reading): Generator<[string, number]> {
  for (const [raw, line] of linesOf(text)) {
    const trimmed = raw.trim();
    let content = trimmed;
    if (!/^[a-z]*$/i.test(trimmed)) content = COMMENT.test(trimmed) ? "" : withoutMarkers(trimmed);
    if (content !== trimmed) notes.add("Ignored comments, bullets and numbering.");
    if (content !== "") yield [content, line];
  }
}

/** If the words don't run on, a line of several with no commas is a phrase or a title. */
function wordsTable(text: string, runsOn: boolean, reading: Reading): ListTable {
  // The first of several lines may be a title, so it has no say in the length.
  const head = text.slice(0, 20_000).trim();
  const afterTitle = head.slice(head.indexOf("\n") + 1);
  const tokens = afterTitle.split(/[\s,;|，、،]+/).map(unwrap);
  const words = tokens.filter((token) => kindOf(token) !== "other" && !isNumeric(token));
  const [length, sharing] = commonest(words.map(reading.lengthOf));
  const isEven = head.includes("\n") && sharing * 3 >= words.length * 2;
  const hasLists = mostly(afterTitle.split(/\n+/), (line) => LIST_SEPARATOR.test(line));
  const isDigits = words.length * 5 < tokens.filter((token) => kindOf(token) === "digits").length;
  const fits = (token: string): boolean =>
    isNumeric(token) || (kindOf(token) !== "other" && reading.lengthOf(unwrap(token)) === length);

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
      // A line with odd words in it is a title among rows with commas, or if short among even rows.
      const mayBeTitle =
        start.length > 1 && (hasLists || (isEven && wide === 0 && start.length < 8));
      const isProse = runsOn
        ? !isListed && mayBeTitle && !start.every(fits)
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

function* sampleLines(text: string): Generator<string> {
  for (const [content] of linesOf(text)) {
    const start = content.slice(0, MAX_SAMPLED_UNITS);
    if (start.trim() !== "" && !COMMENT.test(start.trim())) yield start;
  }
}

/** The separator that the most lines have equally often. Quoted text and "crane 1,234" don't count. */
function findSeparator(lines: readonly string[]): string | undefined {
  const plain = lines.map((line) =>
    line
      .replace(/"[^"]*"/g, "x")
      .replace(/\s(?:#|\/\/)\s.*/, "")
      .replace(/(?<=\p{L}:? +)\d+(?:,\d+)+$|^ *\d+(?:,\d{3})+(?= )/u, "0"),
  );
  const scores = SEPARATORS.map((separator) => {
    const rows = plain.map((line) => line.split(separator)).filter((cells) => cells.length > 1);
    const hasHeader =
      rows[0]?.some(isWordHeading) && rows[0].filter((cell) => cell.trim()).length > 1;
    const [, even] = commonest(rows.map((cells) => cells.length));
    return rows.length * 2 >= lines.length || hasHeader ? even + rows.length : 0;
  });
  return SEPARATORS[scores.indexOf(Math.max(1, ...scores))];
}

function cellText(cell: string): string {
  const text = unwrap(cell);
  return /^[='-]/.test(text) ? withoutMarkers(unescapeCell(text)) : text;
}

/** Whether the rows are one list wrapped over lines, and not columns with meanings of their own. */
function runsOn(rows: readonly string[][], spaced: boolean, lengthOf: Measure): boolean {
  const wide = rows.filter((cells) => cells.length > 1);
  if (wide.length === 0 || wide[0].every(couldBeHeader)) return false;
  if (rows.length === 1 || wide.some((cells) => cells.length > MAX_COLUMNS)) return true;
  const isDigits = wide.flat().every((cell) => kindOf(cell) === "digits");
  const isWord = (cell: string): boolean => isDigits || !/figure|other|digits/.test(kindOf(cell));
  const words = rows.map((cells) => cells.filter(isWord));
  // Only the first line being wide makes it a title. Two words on most lines make a glossary.
  const pairs = words.filter((row) => row.length === 2).length;
  const isTitled = wide.length === 1 && wide[0] === rows[0] && rows.length > 2;
  if (spaced && (isTitled || (pairs > 1 && pairs * 3 >= words.length * 2))) return false;

  const untitled = spaced && wide.length > 1 ? words.slice(1) : words;
  const [length] = commonest(untitled.flat().map(lengthOf));
  const isEven = (row: readonly string[]): boolean =>
    row.length > 1 && row.filter((word) => lengthOf(word) === length).length * 4 >= row.length * 3;
  const width = Math.max(...wide.map((cells) => cells.length));
  const columns = range(width).map((i) =>
    profileOf(
      wide.flatMap((cells) => cells[i] ?? []),
      lengthOf,
    ),
  );
  if (new Set(columns.map(({ varied }) => varied)).size > 1) return false;
  // A title above one line of words.
  if (spaced && rows.length === 2 && words[1].length > 2 && isEven(words[1])) return true;

  const isNamed = wide[0].some(isWordHeading);
  if (words.filter(isEven).flat().length * 2 <= words.flat().length) {
    // A dictionary of many lengths, several words to a line.
    const isMixed = columns.slice(0, 3).every((one) => one.kind === "letters" && !one.length);
    return width > 3 && !isNamed && isMixed;
  }
  const hasHeader =
    !isEven(words[rows.indexOf(wide[0])]) && wide[0].length === width && wide.length > 1;
  if (hasHeader && (!spaced || isNamed || width === 2)) return false;
  if (spaced || wide.length === 1) return true;
  return width > 2 && columns.every(({ kind }) => kind === columns[0].kind);
}

export function textTable(whole: string, reading: Reading): ListTable {
  const declared = SEP_LINE.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const lines = take(sampleLines(text), MAX_SAMPLE);
  const glosses = lines
    .map((line) => splitGloss(withoutMarkers(line)))
    .filter(([head, rest]) => rest !== undefined && !/[,;\t|]/.test(head));
  const isGlossed = !declared && glosses.length * 2 > lines.length;
  // Lines such as "Animals: horse, tiger, zebra" are labelled lists.
  const listed = glosses.flatMap(([, rest]) => rest.split(/[\s,;]+/).map(unwrap)).filter(Boolean);
  const areLists = isGlossed && listed.length >= glosses.length * 2;
  const { kind, length } = profileOf(areLists ? listed : [], reading.lengthOf);
  // One line may be the whole of a big file, and too long to split.
  const isLong = lines.length < 3 && lines.some((line) => line.length === MAX_SAMPLED_UNITS);
  if (isLong || (kind === "letters" && length !== null)) return wordsTable(text, true, reading);

  const separator = (reading.separator =
    declared?.[1] ?? (isGlossed ? undefined : findSeparator(lines)));
  const spaced = separator === undefined && !isGlossed;
  function* rows(): Generator<Row> {
    for (const [content, line] of separator ? [] : contentLines(text, reading)) {
      const cells = isGlossed ? splitGloss(content) : content.split(/\s+/, MAX_COLUMNS + 1);
      yield { cells: cells.map(cellText), line };
    }
    for (const { cells, line } of separator ? rowsOf(text, separator) : []) {
      if (!cells.some((cell) => cell.trim())) continue;
      const isComment = !/^\w/.test(cells[0]) && COMMENT.test(cells.join("\t").trim());
      if (isComment) reading.notes.add("Ignored comments and rules.");
      else yield { cells: cells.map(cellText), line };
    }
  }

  const sample = take(rows(), MAX_SAMPLE).map(filledCells);
  // A comma in the title would make the first row look like a header.
  if (separator && TITLE.test(lines[0]))
    sample[0] = lines[0].replace(TITLE, "").split(separator).map(unwrap).filter(Boolean);
  const key = headingKey(reading.column ?? "");
  const isAsked = /^\d+$/.test(key) || sample[0]?.some((cell) => key && headingKey(cell) === key);
  const isTable = isGlossed || (sample.length > 1 && isAsked);
  if (!isTable && runsOn(sample, spaced, reading.lengthOf)) return wordsTable(text, true, reading);
  if (spaced && !mostly(sample, (cells) => cells.length > 1))
    return wordsTable(text, false, reading);
  return { form: spaced ? "spaced" : "separated", headings: [], rows: { [Symbol.iterator]: rows } };
}
