// Finds the header of a list. Any heading may also be a word, so it must stand out from the rest:
//
//   Fruit list,      a title, as it fills too few cells
//   Word,Uses        the header, as it has no number where the rows below have one
//   lemon,3
import type { Measure } from "../../game/alphabet.ts";
import { normalise } from "../../game/spelling.ts";
import { isNumeric, kindOf } from "../entry.ts";
import {
  columnIndexes,
  commonest,
  filledCells,
  type Row,
  sharedLength,
  take,
} from "../table/table.ts";
import { type ListTable, MAX_SAMPLE, type Reading } from "./reading.ts";

/** A table, with what its first rows show. */
export interface Layout extends ListTable {
  /** The rows above the entries: titles, and any header. */
  readonly top: readonly Row[];
  readonly header?: Row;
  /** The first entries. */
  readonly body: readonly Row[];
}

/** What people call a column of words. */
const WORD_HEADINGS = new Set(
  `word words wordle wordlist answer answers solution solutions guess guesses target lemma headword
  equation equations wort wörter worte lösung lösungen palabra palabras respuesta solución mot mots
  réponse parola parole palavra palavras woord woorden ord sana sanat słowo słowa slovo szó kelime
  cuvânt kata слово слова λέξη λέξεις מילה מילים كلمة كلمات शब्द 単語 词语 단어`.split(/\s+/),
);

/** Other headings. These are as likely to be the first word of a list. */
const OTHER_HEADINGS =
  /^(?:(?:name|term|item|value)s?|title|entry|entries|list|text|label|token|string|date|day|number|notes)$/;

/** A list may be of numbers, such as primes, but never of those under these headings. */
const MEASURES = /^(?:counts?|freq|frequency|rank|index|no|id|score|weight|length)$/;

/** What programs write in place of a number. */
const NO_NUMBER = /^(?:#?n\/a|na|nan|null|-?inf(?:inity)?|#\w+(?:\/0)?[!?]|-+|\?)$/i;

/** The most rows that are searched for a header. */
const MAX_TOP_ROWS = 25;

/** A heading as it is compared: "Word_List " is "wordlist". */
export const headingKey = (text: string): string =>
  normalise(text.slice(0, 200)).replace(/[\s_\-:"']/g, "");
export const isWordHeading = (text: string): boolean => WORD_HEADINGS.has(headingKey(text));
export const isMeasure = (text: string): boolean => MEASURES.test(headingKey(text));
export const couldBeHeader = (text: string): boolean =>
  isWordHeading(text) || isMeasure(text) || OTHER_HEADINGS.test(headingKey(text));

type Sign = "kind" | "length" | "case" | "order";

const caseOf = (word: string): number =>
  Number(word === word.toLowerCase()) - Number(word === word.toUpperCase());

/** The ways in which a cell is unlike those below it. `length` is null where theirs vary. */
function contrast(
  cell: string,
  column: readonly string[],
  lengthOf: Measure,
): Record<Sign, boolean | null> {
  const rest = column.filter((text) => kindOf(text) !== "other" && !text.endsWith(":"));
  const length = sharedLength(rest, lengthOf);
  const words = rest.map((word) => normalise(word));
  const isSorted = words.every((word, i) => i === 0 || words[i - 1] <= word);
  const noneIs = (test: (text: string) => boolean): boolean => rest.length > 0 && !rest.some(test);
  return {
    kind: kindOf(cell) === "letters" && noneIs((text) => kindOf(text) === "letters"),
    length: length === null ? null : lengthOf(cell) !== length,
    case: noneIs((text) => caseOf(text) === caseOf(cell)),
    // Fewer than six words are too often in order by chance.
    order: words.length >= 6 && isSorted && normalise(cell) > words[0],
  };
}

/** Whether a row with no numbers is unlike the rows below it, in the ways that a header would be. */
function standsOutFrom(
  row: Row,
  below: readonly Row[],
  inCsv: boolean,
  lengthOf: Measure,
): boolean {
  const cells = filledCells(row);
  const columnAt = (i: number): string[] => below.flatMap((other) => other.cells[i] ?? []);
  const signs = row.cells.flatMap((cell, i) =>
    cell ? [contrast(cell, columnAt(i), lengthOf)] : [],
  );
  const has = (sign: Sign): boolean => signs.some((one) => one[sign]);
  const [next, third] = below;
  const isApart = third !== undefined && next.line - row.line > third.line - next.line;
  const standsOut = cells.length > 1 || isApart || has("case");
  const isCsvTop = inCsv && next?.line !== row.line;
  if (cells.some(isWordHeading) && (standsOut || has("order") || isCsvTop)) return true;
  if (cells.every(couldBeHeader)) return standsOut || has("length") || has("kind");
  if (cells.some(couldBeHeader) && has("case")) return true;
  if (has("kind")) return true;
  return standsOut && has("length") && signs.every(({ length }) => length !== false);
}

/** The titles and any header that stand above the entries. */
function findTop(rows: readonly Row[], reading: Reading): Pick<Layout, "top" | "header"> {
  const body = rows.slice(Math.min(MAX_TOP_ROWS, rows.length >> 1));
  const [width = 1] = commonest(body.map((row) => filledCells(row).length));
  const numeric = columnIndexes([], body).filter(
    (i) => body.filter(({ cells }) => isNumeric(cells[i] ?? "")).length * 2 >= body.length,
  );
  const hasCounts = numeric.length > 0 && width > 1;
  const hasNumbers = (row?: Row): boolean =>
    numeric.map((i) => row?.cells[i] ?? "").some((cell) => isNumeric(cell) || NO_NUMBER.test(cell));
  const isAsked = (cell: string): boolean =>
    !!reading.column && !isNumeric(cell) && headingKey(cell) === headingKey(reading.column);
  const inCsv = /\.[ct]sv$/i.test(reading.name);

  let found: ReturnType<typeof findTop> = { top: [] };
  for (let at = 0, entries = 0; at < Math.min(MAX_TOP_ROWS, rows.length); at++) {
    const [row, below] = [rows[at], rows.slice(at + 1)];
    const { cells } = row;
    // The index column of a data frame has no name, so its header may be one cell.
    const isIndexed = hasCounts && cells[0] === "" && numeric[0] === 0;
    const isFull = isIndexed || filledCells(row).length >= Math.min(2, width);
    const headsNumbers =
      hasCounts && hasNumbers(below[0]) && (isIndexed || numeric.some((i) => cells[i]));
    const here = { top: rows.slice(0, at + 1), header: isFull ? row : undefined };
    if (isFull && !hasNumbers(row) && (headsNumbers || cells.some(isAsked))) return here;
    // A phrase among single words is skipped like any other.
    if (width === 1 && /\s/.test(cells[0]) && !couldBeHeader(cells[0])) continue;
    // A capitalised word above counts is a title. If weights are wanted, it may be a word with none.
    const mayBeTitle = at === 0 && !isFull && !reading.weights;
    const isTitle = mayBeTitle && /\p{Lu}/u.test(cells[0]) && below.every(hasNumbers);
    if (!hasNumbers(row) && (isTitle || standsOutFrom(row, below, inCsv, reading.lengthOf))) {
      found = here;
      // Only a title can have a header below it.
      const isNamed = cells.some((cell) => isWordHeading(cell) && !/^wordle$/i.test(cell));
      if (isFull && isNamed && !(hasCounts && below[0]?.cells.some(isWordHeading))) break;
    } else if (isFull && cells.some((cell) => kindOf(cell) === "letters")) {
      if (++entries > Number(hasCounts)) break;
    }
  }
  return found;
}

export function layoutOf(table: ListTable, reading: Reading): Layout {
  const rows = take(table.rows, MAX_SAMPLE);
  const { top, header } = table.headings.length > 0 ? { top: [] } : findTop(rows, reading);
  return { ...table, top, header, body: rows.slice(top.length) };
}
