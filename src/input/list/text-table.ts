// Decides from a sample whether text is in columns, a word a line, or words that run on.
//
//   crane,900     crane - a bird     crane     crane, slate, plant,
//   slate,850     slate - a rock     slate     watch, tough
//   columns       columns            a line    run on
import { range } from "d3-array";
import { kindOf, tileCount, unwrap } from "../entry.ts";
import { rowsOf, SEP_DECLARATION, SEPARATORS, unescapeCell } from "../table/delimited.ts";
import { commonest, filledCells, mostly, type Row, take } from "../table/table.ts";
import { linesOf } from "../text.ts";
import { profileOf } from "./columns.ts";
import { couldBeHeader, headingKey, isWordHeading } from "./header.ts";
import { COMMENT, contentLines, splitGloss, TITLE, withoutMarkers, wordsTable } from "./plain.ts";
import { type ListTable, MAX_SAMPLE, type Reading } from "./reading.ts";

/** A longer line is sampled by its start. */
const MAX_SAMPLED_UNITS = 4000;

/** No table of words is this wide. */
const MAX_COLUMNS = 100;

/** The line is cut off, so it must hold nothing else but empty cells. */
const SEP_LINE = new RegExp(`${SEP_DECLARATION.source}"?[,;\\t]*(?=\\n)`, "i");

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
function runsOn(rows: readonly string[][], spaced: boolean): boolean {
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
  const [length] = commonest(untitled.flat().map(tileCount));
  const isEven = (row: readonly string[]): boolean =>
    row.length > 1 && row.filter((word) => tileCount(word) === length).length * 4 >= row.length * 3;
  const width = Math.max(...wide.map((cells) => cells.length));
  const columns = range(width).map((i) => profileOf(wide.flatMap((cells) => cells[i] ?? [])));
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
  const { kind, length } = profileOf(areLists ? listed : []);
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
  if (!isTable && runsOn(sample, spaced)) return wordsTable(text, true, reading);
  if (spaced && !mostly(sample, (cells) => cells.length > 1))
    return wordsTable(text, false, reading);
  return { form: spaced ? "spaced" : "separated", headings: [], rows: { [Symbol.iterator]: rows } };
}
