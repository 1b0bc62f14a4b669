import type { Measure } from "../../game/alphabet.ts";
import { InputError } from "../../game/input-error.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../game/lexicon.ts";
import { option, remedy } from "../../text/message.ts";
import { quote } from "../../text/quote.ts";
import { type Kind, kindOf } from "../entry.ts";
import { listed, MAX_SHOWN } from "../notes.ts";
import { columnIndexes, commonest, mostly, sharedLength } from "../table/table.ts";
import { headingKey, isMeasure, isWordHeading, type Layout } from "./header.ts";
import { MAX_SAMPLE, type Reading } from "./reading.ts";

export interface Profile {
  /** Null if it holds mostly phrases or figures. */
  readonly kind: Kind | null;
  /** The length that four fifths of its words share, if any. */
  readonly length: number | null;
  /** False for a column of categories, such as "noun" or "TRUE". */
  readonly varied: boolean;
}

export interface Column extends Profile {
  readonly table: Layout;
  readonly index: number;
  /** What the user may call it, its own name first. */
  readonly names: readonly string[];
  /** Its first entries, without the empty ones. */
  readonly sample: readonly string[];
}

export function profileOf(sample: readonly string[], lengthOf: Measure): Profile {
  const kinds = sample.map(kindOf);
  const counts = (kind: Kind): number => kinds.filter((other) => other === kind).length;
  const [common] = commonest(kinds.filter((kind) => kind !== "other" && kind !== "figure"));
  const kind = common === "digits" && counts("letters") >= counts("digits") ? "letters" : common;
  const words = sample.filter((_, i) => kinds[i] === kind);
  const distinct = new Set(words.map((word) => word.toLowerCase()));
  const isFlag = [...distinct].every((word) => /^(?:true|false|yes|no)$/.test(word));
  return {
    kind: kind && words.length * 2 >= sample.length ? kind : null,
    length: sharedLength(words, lengthOf),
    varied: !isFlag && distinct.size * 2 > words.length,
  };
}

/** What the user may call a column: its heading or number, or any of the keys that lead to it. */
function namesOf({ form, headings, header, path = [] }: Layout, index: number): string[] {
  if (headings.length === 0) return [header?.cells[index] ?? "", String(index + 1)].filter(Boolean);
  const fullPath = form === "array" ? path : [...path, headings[index]];
  return [headings[index], ...path, fullPath.join(".")];
}

export function columnsOf(table: Layout, reading: Reading): Column[] {
  const { header, body } = table;
  const all = columnIndexes(header?.cells ?? [], body).map((index): Column => {
    const names = namesOf(table, index);
    const sample = body.map(({ cells }) => cells[index]).filter(Boolean);
    // The words may begin only far down.
    const isLate =
      sample.length === 0 && (isWordHeading(names[0]) || names.includes(reading.column!));
    for (const { cells, line } of isLate ? table.rows : []) {
      if (line !== header?.line && cells[index] && sample.push(cells[index]) === MAX_SAMPLE) break;
    }
    return { table, index, names, sample, ...profileOf(sample, reading.lengthOf) };
  });
  return all.filter(({ sample, index }) => sample.length > 0 || header?.cells[index]);
}

/** The columns that could well be the words. Each test in turn counts only if some column passes. */
function likelyColumns(columns: readonly Column[], wanted?: number, byName = true): Column[] {
  const fullest = (table: Layout): number =>
    Math.max(...columns.flatMap((one) => (one.table === table ? one.sample.length : [])));
  const hasWords = columns.some(({ kind, varied }) => kind === "letters" && varied);
  const tests: ((column: Column) => boolean)[] = [
    // A column of occasional remarks is not the list.
    ({ names, sample, table }) => isWordHeading(names[0]) || sample.length * 2 > fullest(table),
    ({ length }) => length === null || (length >= MIN_LENGTH && length <= MAX_LENGTH),
    // "Wordle" may head the puzzle's number, so it picks digits only if no column has words.
    ({ names, kind }) => byName && isWordHeading(names[0]) && !(kind === "digits" && hasWords),
    ({ kind }) => kind === "letters" || kind === "equation",
    ({ kind }) => kind === "symbols",
    ({ varied }) => varied,
    ({ length }) => length !== null && length === (wanted ?? length),
    ({ length }) => length === null,
  ];
  return tests.reduce(
    (likely, test) => (likely.some(test) ? likely.filter(test) : likely),
    columns.filter(({ kind, names }) => kind && !(kind === "digits" && isMeasure(names[0]))),
  );
}

/** The columns with this name. A column's own name wins over a key that only leads to one. */
export function columnsNamed(columns: readonly Column[], name: string): Column[] {
  const key = headingKey(name);
  const places = columns.map(({ names }) => names.findIndex((one) => headingKey(one) === key));
  const closest = Math.min(...places.filter((place) => place >= 0));
  return columns.filter((_, i) => places[i] === closest);
}

/** Lists each column by a name that picks it alone, so that what an error offers will work. */
export function describeColumns(shown: readonly Column[], all = shown): string {
  const describe = (column: Column): string => {
    const picks = (name: string): boolean => columnsNamed(all, name).every((one) => one === column);
    const name = quote(column.names.find(picks) ?? column.names[0], 100);
    return column.sample.length > 0 ? `${name} (${quote(column.sample[0], 16)}, …)` : name;
  };
  return listed(shown.slice(0, MAX_SHOWN).map(describe), shown.length);
}

export function nounOf({ table }: Column): string {
  return table.form === "array" ? "array" : table.headings.length > 0 ? "field" : "column";
}

export function titleOf(column: Column): string {
  const [name] = column.names;
  return `${nounOf(column)} ${/^\d+$/.test(name) ? name : quote(name)}`;
}

/** The column that the user names, or else the only likely one. `all` takes every likely one. */
export function chooseColumns(columns: readonly Column[], reading: Reading): Column[] {
  // A name picks a record's field, but of two arrays of words, either could be meant.
  const arrays = columns.filter(({ table }) => table.form === "array");
  const byName = likelyColumns(arrays, reading.length, false).length < 2;
  const best = likelyColumns(columns, reading.length, byName);
  const [first = columns[0]] = best;
  const isUnnamed = columns.every(({ names }) => /^\d+$/.test(names[0]));
  // With only spaces to part them, the columns may be one list with a few odd words.
  const competes = ({ kind, varied, sample }: Column): boolean =>
    kind === first.kind &&
    varied &&
    mostly(sample, (word) => reading.lengthOf(word) === first.length);
  const isLoose = best.length === 1 && isUnnamed && first.table.form === "spaced";
  const likely = isLoose ? columns.filter((one) => one === first || competes(one)) : best;

  const { column: asked } = reading;
  const named = asked === undefined ? [] : columnsNamed(columns, asked);
  // The option serves every list, so a name may be meant for another.
  const isLone = columns.length === 1 && (isUnnamed || first.table.form === "array");
  const lacksNames = first.table.form === "map" ? first.index === 0 : isUnnamed && !Number(asked);
  if (named.length === 0 && (isLone || (likely.length === 1 && lacksNames))) return [first];
  reading.usedColumn = true;
  const isAll = named.length === 0 && headingKey(asked ?? "") === "all";
  const meant = named.length > 1 ? likelyColumns(named, reading.length) : named;
  const found = asked === undefined || isAll ? likely : meant;
  if (found.length === 1 || (isAll && found.length > 0)) return found;

  const [noun, all] = [nounOf(first), describeColumns(columns)];
  if (found.length > 1) {
    throw new InputError({
      problem: `more than one ${noun} could be the words: ${describeColumns(found, columns)}.`,
      remedy: remedy`Choose one with ${option("column")}, or give ${option("column", "all")}.`,
    });
  }
  const problem =
    asked === undefined
      ? `no ${noun} of it holds mostly single words: it has ${all}.`
      : `it has no ${noun} ${quote(asked)}, but ${all}.`;
  throw new InputError({ problem, remedy: remedy`Choose one with ${option("column")}.` });
}
