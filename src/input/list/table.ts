import { InputError } from "../../game/input-error.ts";
import { option, remedy } from "../../text/message.ts";
import { quote } from "../../text/quote.ts";
import { isNumeric, kindOf, unwrap } from "../entry.ts";
import type { RowVisitor } from "../rows.ts";
import { commonest } from "../text.ts";
import { tileCount } from "../tile-count.ts";
import { onLines } from "../wording.ts";
import { chooseColumns, type Column, likelyColumns, profileOf, withRivals } from "./columns.ts";
import { type AddEntry, couldBeHeader, headingKey, isWordName } from "./header.ts";
import { tallyBelowHeader } from "./header.ts";
import { bare, isRemark } from "./line.ts";
import { noteOnce, noteUnusedNumbers, type Reading, SAMPLED } from "./reading.ts";
import { chooseWeights } from "./weights.ts";

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Visits a table's rows from the top, as often as it is called. */
export type RowSource = (visit: RowVisitor) => void;

interface TableColumn extends Column {
  readonly index: number;
}

/** A header is looked for in this many rows. */
const TOP = 25;
const MISSING = /^(?:#?n\/a|na|nan|-+|\?)$/i;
const TOTAL = /^(?:(?:grand )?totals?|totale?|totaal|sum|summe|suma|gesamt):?$/i;

/** A cell's text. Spreadsheets write `="text"` and `'text` to keep text from being converted. */
function cellText(cell: string | undefined): string {
  if (cell === undefined) return "";
  const text = unwrap(cell);
  return /^[='-]/.test(text) ? bare(text.replace(/^="(.*)"$|^'(?=[-+=@\d])/, "$1")) : text;
}

function isRemarkRow(cells: readonly string[]): boolean {
  return /^\s*[#/%!|:=*+_-]|^$/.test(cells[0]) && isRemark(cells.join("\t").trim());
}

export function sampleRows(source: RowSource): Row[] {
  const rows: Row[] = [];
  source((raw, line) => {
    const cells = raw.map(cellText);
    if (cells.some(Boolean) && !isRemarkRow(raw)) rows.push({ cells, line });
    return rows.length < SAMPLED;
  });
  return rows;
}

function filledCount({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** Whether a row has the wrong length in every column whose words have one length. */
function isUnlike({ cells }: Row, below: readonly Row[]): boolean {
  const differs = cells.flatMap((cell, i) => {
    const { length } = profileOf(below.map((row) => row.cells[i]).filter(Boolean));
    return length === null ? [] : [kindOf(cell) === "other" || tileCount(cell) !== length];
  });
  return below.length > 1 && differs.length > 1 && !differs.includes(false);
}

/** The header's place among the rows, or -1. It has a known name, or text where numbers belong. */
function findHeader(rows: readonly Row[], asked: string | undefined): number {
  const body = rows.slice(Math.min(TOP, rows.length >> 1));
  const [usual = 1] = commonest(body.map(filledCount));
  const width = Math.max(...body.map(({ cells }) => cells.length));
  const numeric = Array.from({ length: width }, (_, i) => i).filter(
    (i) => body.filter(({ cells }) => isNumeric(cells[i] ?? "")).length * 2 >= body.length,
  );
  const shapeOf = ({ cells }: Row): string =>
    cells
      .map((cell) => (isNumeric(cell) ? "#" : kindOf(cell) === "letters" ? tileCount(cell) : ""))
      .join();
  const shapes = new Set(body.map(shapeOf));
  const isAsked = (cell: string): boolean =>
    asked !== undefined && !isNumeric(cell) && headingKey(cell) === headingKey(asked);

  let dataRows = 0;
  for (const [at, row] of rows.slice(0, TOP).entries()) {
    const { cells } = row;
    const hasNumbers = numeric.some((i) => isNumeric(cells[i] ?? ""));
    const isFull = filledCount(row) >= Math.min(2, usual);
    const hasLabels = numeric.some((i) => cells[i] && !MISSING.test(cells[i]));
    const next = rows[at + 1];
    const nextHasNumbers = next && numeric.some((i) => isNumeric(next.cells[i] ?? ""));
    // The index column of a data frame has no name, so its header may be one cell.
    const isNamed = cells.some((cell) => isWordName(cell) || isAsked(cell));
    const isIndexed = cells[0] === "" && numeric[0] === 0;
    if (!hasNumbers && (isFull || isIndexed)) {
      if (numeric.length > 0 && nextHasNumbers && (hasLabels || isIndexed)) return at;
      if (isNamed && (numeric.length === 0 || next === undefined || cells.length === width)) {
        return at;
      }
      if (cells.filter(Boolean).every(couldBeHeader) && filledCount(row) > 1) return at;
      if (numeric.length === 0 && isUnlike(row, rows.slice(at + 1))) return at;
    }
    if (isFull && shapes.has(shapeOf(row)) && ++dataRows > (numeric.length > 0 ? 1 : 0)) break;
  }
  return -1;
}

/** Whether a last row labelled "Total" sums a column, and so isn't the word TOTAL. */
function isSum(cells: readonly string[], sums: readonly number[], width: number): boolean {
  const adds = (cell: string, i: number): boolean =>
    /^=sum/i.test(cell) || (sums[i] > 0 && Math.abs(amount(cell) - sums[i]) <= sums[i] / 200);
  return cells.some(adds) || cells.filter((cell) => cell.trim()).length < width;
}

function amount(cell: string): number {
  return Number(cell) || Number(cell.replace(/[,.\s](?=\d{3}\b)/g, "").replace(",", ".")) || 0;
}

function isLikeWords(text: string, { sample }: Column): boolean {
  const { kind, length } = profileOf(sample);
  return kindOf(text) === kind && tileCount(text) === length;
}

/** A word with a bad weight looks like a header, which would lose it without an error. */
function checkHeader(
  header: Row,
  words: TableColumn,
  weights: TableColumn,
  reading: Reading,
): void {
  const [word, weight] = [words, weights].map(({ index }) => header.cells[index] ?? "");
  const isKnown = (cell: string): boolean =>
    couldBeHeader(cell) || [reading.column, reading.weights].some((name) => name === cell);
  if (isKnown(word) || isKnown(weight) || !isLikeWords(word, words)) return;
  throw new InputError({
    problem: `line ${header.line} is a header, or else ${quote(word)} has the weight ${quote(weight)}, which is not a number.`,
    remedy: remedy`Give it a number or, if it is a header, give ${option("weights", weight)}.`,
  });
}

/** Reads one column of a table. In a `spaced` one, a phrase would spill into the next column. */
export function readTable(
  source: RowSource,
  rows: readonly Row[],
  spaced: boolean,
  reading: Reading,
): void {
  const { notes, tally } = reading;
  const isSingle = rows.every((row) => filledCount(row) === 1);
  const at = isSingle ? -1 : findHeader(rows, reading.column);
  const header = rows[at] as Row | undefined;
  const body = rows.slice(at + 1);
  const [usual = 1, usualRows] = commonest(body.map(filledCount));
  const isRegular = usualRows * 3 >= body.length * 2;
  const width = Math.max(...rows.slice(Math.max(at, 0)).map(({ cells }) => cells.length));
  const columns: TableColumn[] = Array.from({ length: width }, (_, index) => ({
    index,
    names: [header?.cells[index] ?? "", String(index + 1)].filter(Boolean),
    sample: body.map(({ cells }) => cells[index]).filter(Boolean),
  })).filter(({ names, sample }) => sample.length > 0 || names.length > 1);
  if (body.length === 0) return;

  // A column of occasional remarks is not the list.
  const fullest = Math.max(...columns.map(({ sample }) => sample.length));
  const full = columns.filter(
    ({ names, sample }) => sample.length * 2 > fullest || isWordName(names[0]),
  );
  const best = likelyColumns(full, reading.length, true);
  // With only spaces to part them, the columns may be one list with a few odd words.
  const likely = spaced && !header ? withRivals(best, full) : best;
  const chosen =
    isSingle && columns.length === 1 ? columns : chooseColumns(columns, likely, reading, "column");
  if (header) {
    if (at > 0)
      notes.push(`Skipped the title on ${onLines(rows.slice(0, at).map(({ line }) => line))}.`);
    notes.push(`Took line ${header.line} as the header.`);
  }
  if (columns.length > 1) {
    const names = chosen.map(({ names: [name] }) => (/^\d+$/.test(name) ? name : quote(name)));
    notes.push(`Used ${chosen.length > 1 ? "columns" : "column"} ${names.join(", ")}.`);
  }
  const numeric = columns.filter(
    (column) =>
      !chosen.includes(column) && column.sample.filter(isNumeric).length * 2 > column.sample.length,
  );
  if (numeric.length > 0) noteUnusedNumbers(reading);

  const [named = width] = header
    ? [header.cells.length]
    : commonest(body.map(({ cells }) => cells.length));
  const isListed = ({ index }: TableColumn): boolean => index < named;
  const others = columns.filter((column) => !chosen.includes(column));
  const weighed =
    reading.weights === undefined
      ? null
      : chooseWeights(others.filter(isListed), reading, "column");
  if (weighed && header) checkHeader(header, chosen[0], weighed, reading);
  /** A cell too many may be the rest of a number, split at its comma. */
  const weightIn = (cells: readonly string[]): string | undefined => {
    if (!weighed) return undefined;
    const spills = cells.slice(named).some((cell) => isNumeric(cell.trim()));
    return spills ? cells.slice(weighed.index).join(" | ") : cellText(cells[weighed.index]);
  };

  const read = (add: AddEntry): void => {
    const sums: number[] = Array.from({ length: width }, () => 0);
    let total: Row | null = null;
    const addRow = (cells: readonly string[], line: number): void => {
      for (const { index } of numeric) sums[index] += amount(cells[index] ?? "");
      for (const { index } of chosen) {
        const text = cellText(cells[index]);
        if (text !== "") add(text, line, weightIn(cells));
        else if (chosen.length === 1) tally.skip(cells.join(" ").trim(), line);
      }
    };
    const [{ index: first }] = chosen;
    source((cells, line) => {
      if (line <= (header?.line ?? 0) || !cells.some((cell) => cell.trim())) return;
      if (isRemarkRow(cells)) return noteOnce(reading, "Ignored comments and rules.");
      if (total) addRow(total.cells, total.line);
      total = null;
      const text = cellText(cells[first]);
      const repeatsHeader =
        text === header?.cells[first] &&
        cells.every((cell, i) => cellText(cell) === header.cells[i]);
      // Above a table with no header, a row without the numbers that all others have is a title.
      const isTitle =
        !header &&
        line === rows[0].line &&
        numeric.length > 0 &&
        usualRows === body.length - 1 &&
        filledCount(rows[0]) < usual &&
        text !== text.toLowerCase() &&
        !(weighed && isLikeWords(text, chosen[0]));
      const isPhrase =
        spaced &&
        isRegular &&
        cells.length > usual &&
        !(weighed && cells.slice(weighed.index).every(isNumeric));
      if (repeatsHeader || isTitle || isPhrase) {
        tally.skip(cells.join(" ").trim(), line);
      } else if (TOTAL.test(text) && numeric.length > 0) total = { cells, line };
      else addRow(cells, line);
    });
    const last = total as Row | null;
    if (last && isSum(last.cells, sums, usual))
      notes.push(`Skipped the total on line ${last.line}.`);
    else if (last) addRow(last.cells, last.line);
  };
  if (header || numeric.length > 0) read((text, line, weight) => tally.add(text, line, weight));
  else tallyBelowHeader(reading, !spaced && /\.[ct]sv$/i.test(reading.name), read);
}
