// Takes the entries of the chosen columns, without the titles, headers and totals among them.
import { groups } from "d3-array";
import { InputError } from "../../game/input-error.ts";
import { option, remedy } from "../../text/message.ts";
import { count } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { isNumeric, kindOf } from "../entry.ts";
import { onLines } from "../notes.ts";
import { MAX_GROUPS } from "../table/flatten.ts";
import { commonest, filledCells, mostly, type Row } from "../table/table.ts";
import { chooseColumns, type Column, columnsOf, titleOf } from "./columns.ts";
import { couldBeHeader, headingKey, isMeasure, isWordHeading, layoutOf } from "./header.ts";
import { type ListTable, NUMBERS_UNUSED, type Reading } from "./reading.ts";
import type { Tally } from "./tally.ts";
import { chooseWeights } from "./weights.ts";

const TOTAL = /^(?:(?:grand )?totals?|totale?|totaal|sum|summe|suma|gesamt):?$/i;

const numberIn = (cell = ""): number =>
  Number(cell) || Number(cell.replace(/[,.\s](?=\d{3}\b)/g, "").replace(",", ".")) || 0;

/** Notes the titles and the header. Refuses a header that could as well be an entry. */
function checkHeader(words: Column, weights: Column | null, reading: Reading): void {
  const { top, header, headings, body } = words.table;
  const { notes } = reading;
  const titles = top.filter((row) => row !== header).map(({ line }) => line);
  if (titles.length > 0) notes.add(`Skipped the title on ${onLines(titles)}.`);
  const { cells, line } = header ?? body[0];
  const [word, weight] = [words, weights].map((one) => cells[one?.index ?? -1] ?? "");
  const isWide = cells.filter(Boolean).length > 1;
  if (!header) {
    if (!isWordHeading(word) || headings.length > 0 || isWide) return;
    const problem = `Took ${quote(word)} on line ${line} as a word.`;
    notes.add({ problem, remedy: remedy`If it is a header, give ${option("column", word)}.` });
    return;
  }
  const isAsked = (cell: string): boolean =>
    [reading.column, reading.weights].some((name) => name && headingKey(name) === headingKey(cell));
  reading.usedColumn ||= isAsked(word);
  if (isMeasure(word) && !isAsked(word) && words.sample.every(isNumeric)) {
    throw new InputError(`it has only numbers under ${quote(word)}. Export the column of words.`);
  }
  const isKnown = [word, weight].some((cell) => couldBeHeader(cell) || isAsked(cell));
  if (
    weight &&
    !isKnown &&
    kindOf(word) === words.kind &&
    reading.lengthOf(word) === words.length
  ) {
    throw new InputError({
      problem: `line ${line} is a header, or else ${quote(word)} has the weight ${quote(weight)}, which is not a number.`,
      remedy: remedy`Give it a number or, if it is a header, give ${option("weights", weight)}.`,
    });
  }
  if (isWide) notes.add(`Took line ${line} as the header.`);
  else notes.add(`Took ${quote(word)} on line ${line} as a header.`);
}

/** Adds the entries of the chosen columns of one table. */
function tallyColumns(chosen: readonly Column[], columns: readonly Column[], tally: Tally): void {
  const [{ table, index: first }] = chosen;
  const { top, header, body } = table;
  const { reading } = tally;
  const [usual = 1, usualRows] = commonest(body.map((row) => filledCells(row).length));
  const [common] = commonest(body.map(({ cells }) => cells.length));
  const width = table.form === "words" ? 2 : (header?.cells.length ?? common!);
  const others = columns.filter((column) => column.table === table && !chosen.includes(column));
  const numeric = others.filter(({ sample }) => mostly(sample, isNumeric));
  const beside = others.filter(({ index }) => index < width);
  const weights = reading.weights === undefined ? null : chooseWeights(beside, chosen[0], reading);
  checkHeader(chosen[0], weights, reading);
  if (numeric.length > 0 && !weights) reading.notes.add(NUMBERS_UNUSED);

  const sums = numeric.map(() => 0);
  const blanks: number[] = [];
  const add = ({ cells, line }: Row): void => {
    for (const [i, { index }] of numeric.entries()) sums[i] += numberIn(cells[index]);
    // A cell too many may be the rest of a number, split at its comma.
    const spills = weights && cells.slice(width).some(isNumeric);
    const weight = spills ? cells.slice(weights.index).join(" | ") : cells[weights?.index ?? -1];
    for (const { index } of chosen)
      if (cells[index]) tally.add({ text: cells[index], line, weight });
    if (chosen.length === 1 && !cells[first]) blanks.push(line);
  };
  const repeatsHeader = ({ cells }: Row): boolean =>
    cells.length > 1 && cells.every((cell, i) => cell === header?.cells[i]);
  // Where spaces part the columns, a phrase spills into the next.
  const isSpaced = table.form === "spaced" && usualRows * 3 >= body.length * 2;
  const isPhrase = ({ cells }: Row): boolean =>
    isSpaced && cells.length > usual && !(weights && cells.slice(weights.index).every(isNumeric));

  // A row labelled "Total" is held back. It is the word TOTAL, unless it is last and a sum.
  const mayHaveTotal = numeric.length > 0 && table.headings.length === 0;
  let total: Row | null = null;
  let skipped = 0;
  for (const row of table.rows) {
    if (skipped++ < top.length) continue;
    if (total) add(total);
    total = mayHaveTotal && TOTAL.test(row.cells[first]) ? row : null;
    if (row.isAside || repeatsHeader(row) || isPhrase(row))
      tally.add({ text: filledCells(row).join(" "), line: row.line }, "other");
    else if (!total) add(row);
  }
  const isSum = ({ index }: Column, i: number): boolean =>
    sums[i] > 0 && Math.abs(numberIn(total!.cells[index]) - sums[i]) <= sums[i] / 200;
  const hasFormula = total?.cells.some((cell) => /^=sum/i.test(cell));
  if (total && (hasFormula || numeric.some(isSum) || filledCells(total).length < usual)) {
    reading.notes.add(`Skipped the total on line ${total.line}.`);
  } else if (total) add(total);
  if (blanks.length > 0) {
    const where = `in ${titleOf(chosen[0])}, on ${onLines(blanks)}`;
    reading.notes.add(`Skipped ${count(blanks.length, "row")} with no word ${where}.`);
  }
}

export function tallyTables(tables: readonly ListTable[], tally: Tally): void {
  const { reading } = tally;
  const layouts = tables.map((table) => layoutOf(table, reading));
  const columns = layouts.flatMap((layout) => columnsOf(layout, reading));
  if (columns.length === 0 || layouts.every(({ body }) => body.length === 0)) return;
  const isPlain = tables[0].form === "words";
  const chosen = isPlain ? columns.slice(0, 1) : chooseColumns(columns, reading);
  if (chosen.length * 2 > MAX_GROUPS) {
    throw new InputError("it has too many arrays to join. Save the words as one array.");
  }
  const more = chosen.length > 1 ? ` and ${chosen.length - 1} more` : "";
  for (const [, own] of groups(chosen, ({ table }) => table)) tallyColumns(own, columns, tally);
  if (!isPlain && columns.length > 1) reading.notes.add(`Used ${titleOf(chosen[0])}${more}.`);
}
