// Decides from a sample whether text is a word a line, a table, or words that run on.
import { kindOf, unwrap } from "../entry.ts";
import { forEachRow, type RowVisitor, SEPARATORS } from "../rows.ts";
import { commonest, forEachLine } from "../text.ts";
import { tileCount } from "../tile-count.ts";
import { profileOf } from "./columns.ts";
import { couldBeHeader, headingKey, isWordName } from "./header.ts";
import { bare, isRemark, splitGloss, splitTitle } from "./line.ts";
import { readLines, readRunningWords } from "./plain.ts";
import { type Reading, SAMPLED } from "./reading.ts";
import { readTable, type Row, type RowSource, sampleRows } from "./table.ts";

/** A longer line is sampled by its start. */
const SAMPLED_UNITS = 4000;

/** No table of words is this wide. */
const RUNNING_WIDTH = 100;

function sampleLines(text: string): string[] {
  const lines: string[] = [];
  forEachLine(text, (content) => {
    const trimmed = content.slice(0, SAMPLED_UNITS).trim();
    if (trimmed !== "" && !isRemark(trimmed)) lines.push(content.slice(0, SAMPLED_UNITS));
    return lines.length < SAMPLED;
  });
  return lines;
}

/** The separator that the most lines have equally often. Quoted text and "crane 1,234" don't count. */
function findSeparator(lines: readonly string[]): string | null {
  const plain = lines.map((line) =>
    line
      .replace(/"[^"]*"/g, "x")
      .replace(/\s(?:#|\/\/)\s.*/, "")
      .replace(/(?<=\p{L}:? +)\d+(?:,\d+)+$|^ *\d+(?:,\d{3})+(?= )/u, "0"),
  );
  let best: { separator: string | null; score: number } = { separator: null, score: 0 };
  for (const separator of SEPARATORS) {
    const rows = plain.map((line) => line.split(separator)).filter((cells) => cells.length > 1);
    const hasHeader = rows[0]?.some(isWordName) && rows[0].filter((cell) => cell.trim()).length > 1;
    const [, even] = commonest(rows.map((cells) => cells.length));
    const score = rows.length * 2 >= lines.length || hasHeader ? even + rows.length : 0;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function splitLines(text: string, split: (content: string) => string[]): RowSource {
  return (visit: RowVisitor) =>
    forEachLine(text, (content, line) => {
      const trimmed = content.trim();
      return trimmed === "" || isRemark(trimmed) || visit(split(bare(trimmed)), line);
    });
}

function wordsOf(cells: readonly string[]): string[] {
  return cells.filter((cell) => !["figure", "other", "digits"].includes(kindOf(cell)));
}

/** Whether the rows are one list wrapped over lines, and not columns with meanings of their own. */
function runsOn(rows: readonly Row[], spaced: boolean): boolean {
  const filled = rows.map(({ cells }) => cells.filter(Boolean));
  const wide = filled.filter((cells) => cells.length > 1);
  if (wide.length === 0 || wide[0].every(couldBeHeader)) return false;
  if (rows.length === 1 || wide.some((cells) => cells.length > RUNNING_WIDTH)) return true;

  // A title above a word a line.
  if (spaced && wide.length === 1 && wide[0] === filled[0] && filled.length > 2) return false;

  const isDigits = wide.every((cells) => cells.every((cell) => kindOf(cell) === "digits"));
  const words = filled.map((cells) => (isDigits ? cells : wordsOf(cells)));
  // Two words on every line, but for a title or an odd phrase, are likelier a glossary.
  const pairs = words.filter((row) => row.length === 2).length;
  if (spaced && pairs > 1 && pairs * 3 >= words.length * 2) return false;

  const [length] = commonest(
    words
      .slice(spaced && wide.length > 1 ? 1 : 0)
      .flat()
      .map(tileCount),
  );
  const isEven = (row: readonly string[]): boolean =>
    row.length > 1 && row.filter((word) => tileCount(word) === length).length * 4 >= row.length * 3;
  const width = Math.max(...wide.map((cells) => cells.length));
  const columns = Array.from({ length: width }, (_, i) =>
    profileOf(wide.map((cells) => cells[i]).filter(Boolean)),
  );
  if (columns.some(({ varied }) => !varied) && columns.some(({ varied }) => varied)) return false;

  // A title above one line of words.
  if (spaced && rows.length === 2 && words[1].length > 2 && isEven(words[1])) return true;

  const top = filled.indexOf(wide[0]);
  const hasHeader = !isEven(words[top]) && wide[0].length === width && wide.length > 1;
  if (words.filter(isEven).flat().length * 2 <= words.flat().length) {
    // A dictionary of many lengths, several words to a line.
    const isMixed = columns.slice(0, 3).every(({ kind, length }) => kind === "letters" && !length);
    return width > 3 && isMixed && !wide[0].some(isWordName);
  }
  if (hasHeader && (!spaced || wide[0].some(isWordName) || width === 2)) return false;
  if (spaced || wide.length === 1) return true;
  return width > 2 && columns.every(({ kind }) => kind === columns[0].kind);
}

/** Whether the lines are like "Animals: horse, tiger, zebra". */
function areLabelled(glosses: readonly [string, string][]): boolean {
  const words = glosses.flatMap(([, rest]) => rest.split(/[\s,;]+/).map(unwrap)).filter(Boolean);
  const { kind, length } = profileOf(words);
  return words.length >= glosses.length * 2 && kind === "letters" && length !== null;
}

export function readText(whole: string, reading: Reading): void {
  // Excel's own way to name the separator.
  const declared = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(whole);
  const text = declared ? whole.slice(declared[0].length) : whole;
  const lines = sampleLines(text);
  const bared = lines.map(bare);
  const glosses = bared.map(splitGloss).filter((gloss) => gloss !== null);
  const isGlossed =
    !declared && glosses.filter(([head]) => !/[,;\t|]/.test(head)).length * 2 > lines.length;
  const separator = declared?.[1] ?? (isGlossed ? null : findSeparator(lines));
  reading.separator = separator;
  if (isGlossed && areLabelled(glosses)) return readRunningWords(text, reading);
  // One line may be the whole of a big file, and too long to split.
  if (lines.length < 3 && lines.some((line) => line.length === SAMPLED_UNITS)) {
    return readRunningWords(text, reading);
  }

  let source: RowSource;
  if (separator !== null) source = (visit) => forEachRow(text, separator, visit);
  else if (isGlossed) source = splitLines(text, (content) => splitGloss(content) ?? [content]);
  else source = splitLines(text, (content) => content.split(/\s+/, RUNNING_WIDTH + 1));

  const spaced = separator === null && !isGlossed;
  const rows = sampleRows(source);
  const { column } = reading;
  const isAsked =
    column !== undefined &&
    rows.length > 1 &&
    (/^\d+$/.test(column) || rows[0].cells.some((cell) => headingKey(cell) === headingKey(column)));
  const wide = rows.filter(({ cells }) => cells.length > 1).length;
  // A comma in the title would make the first row look like a header.
  const afterTitle =
    separator &&
    splitTitle(lines[0] ?? "")?.[1]
      .split(separator)
      .map(unwrap);
  const judged = rows.map((row, i) =>
    i === 0 && afterTitle ? { ...row, cells: afterTitle } : row,
  );
  if (!isGlossed && !isAsked && runsOn(judged, spaced)) readRunningWords(text, reading);
  else if (rows.length === 0 || (spaced && wide * 2 <= rows.length)) readLines(text, reading);
  else readTable(source, rows, spaced, reading);
}
