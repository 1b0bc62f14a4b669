import { InputError } from "../../game/input-error.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../game/lexicon.ts";
import { option, remedy } from "../../text/message.ts";
import { quote } from "../../text/quote.ts";
import { type Kind, kindOf } from "../entry.ts";
import { commonest } from "../text.ts";
import { tileCount } from "../tile-count.ts";
import { listed } from "../wording.ts";
import { headingKey, isMeasure, isWordName } from "./header.ts";
import type { Reading } from "./reading.ts";

/** Somewhere that the words could be: a table's column, a record's field, an array or a map's keys. */
export interface Column {
  /** What the user may call it. Messages use the first. */
  readonly names: readonly string[];
  /** Its first entries, without the empty ones. */
  readonly sample: readonly string[];
}

export interface Profile {
  /** Null if it holds mostly phrases or figures. */
  readonly kind: Kind | null;
  /** The length that four fifths of its words share, if any. */
  readonly length: number | null;
  /** False for a column of categories, such as "noun" or "TRUE". */
  readonly varied: boolean;
}

/** Where kinds compete, codes such as "W001" and plain numbers give way to words. */
const PREFERRED: readonly (readonly Kind[])[] = [["letters", "equation"], ["symbols"], ["digits"]];

export function profileOf(sample: readonly string[]): Profile {
  const kinds = sample.map(kindOf);
  const isWordy = (kind: Kind): boolean => kind !== "other" && kind !== "figure";
  const counts = (kind: Kind): number => kinds.filter((other) => other === kind).length;
  const [common] = commonest(kinds.filter(isWordy));
  const kind = common === "digits" && counts("letters") >= counts("digits") ? "letters" : common;
  const words = sample.filter((_, i) => kinds[i] === kind);
  const [length, sharing] = commonest(words.map(tileCount));
  const distinct = new Set(words.map((word) => word.toLowerCase()));
  const isFlag = [...distinct].every((word) => /^(?:true|false|yes|no)$/.test(word));
  return {
    kind: kind && words.length * 2 >= sample.length ? kind : null,
    length: sharing * 5 >= words.length * 4 ? (length ?? null) : null,
    varied: !isFlag && distinct.size * 2 > words.length,
  };
}

/** Keeps those that pass the test, unless none does. */
function prefer<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  return items.some(test) ? items.filter(test) : items;
}

/** The columns that could well be the words. With `byName`, a heading such as "Word" settles it. */
export function likelyColumns<T extends Column>(
  columns: readonly T[],
  wanted: number | undefined,
  byName: boolean,
): T[] {
  let likely: readonly (Profile & { column: T })[] = columns
    .map((column) => ({ column, ...profileOf(column.sample) }))
    .filter(
      ({ kind, column }) => kind !== null && !(kind === "digits" && isMeasure(column.names[0])),
    );
  const playable = (length: number): boolean => length >= MIN_LENGTH && length <= MAX_LENGTH;
  likely = prefer(likely, ({ length }) => length === null || playable(length));
  // "Wordle" may head the puzzle's number, so a name counts for digits only where no words vie.
  const hasWords = likely.some(({ kind, varied }) => kind === "letters" && varied);
  const isNamed = ({ column, kind }: Profile & { column: T }): boolean =>
    isWordName(column.names[0]) && !(kind === "digits" && hasWords);
  if (byName) likely = prefer(likely, isNamed);
  for (const tier of PREFERRED) likely = prefer(likely, ({ kind }) => tier.includes(kind!));
  likely = prefer(likely, ({ varied }) => varied);
  likely = prefer(likely, ({ length }) => length !== null && length === (wanted ?? length));
  return prefer(likely, ({ length }) => length === null).map(({ column }) => column);
}

/** The one likely column, with any other in which most words have its length. */
export function withRivals<T extends Column>(likely: readonly T[], columns: readonly T[]): T[] {
  if (likely.length !== 1) return [...likely];
  const { kind, length } = profileOf(likely[0].sample);
  return columns.filter((column) => {
    const profile = profileOf(column.sample);
    const alike = column.sample.filter((word) => tileCount(word) === length).length;
    const vies = profile.kind === kind && profile.varied && alike * 2 > column.sample.length;
    return column === likely[0] || vies;
  });
}

export function describeColumns(columns: readonly Column[]): string {
  return listed(
    columns.map(({ names: [name], sample }) =>
      sample.length > 0 ? `${quote(name, 30)} (${quote(sample[0], 16)}, …)` : quote(name, 30),
    ),
  );
}

/** The column that the user names, or else the only likely one. `all` takes every likely one. */
export function chooseColumns<T extends Column>(
  columns: readonly T[],
  likely: readonly T[],
  reading: Reading,
  noun: string,
): T[] {
  const { column: asked } = reading;
  // The option serves both lists, so a name may be meant for the other one.
  const isUnnamed = columns.every(({ names }) => /^\d+$/.test(names[0]));
  if (likely.length === 1 && isUnnamed && !/^\d+$/.test(asked ?? "")) return [...likely];
  if (asked !== undefined) {
    const key = headingKey(asked);
    const named = columns.filter(({ names }) => names.some((name) => headingKey(name) === key));
    const found = prefer(named, (column) => likely.includes(column));
    reading.usedColumn = true;
    if (found.length === 1) return [...found];
    if (found.length > 1) {
      const others = listed(found.map(({ names }) => quote(names.at(-1)!)));
      throw new InputError({
        problem: `it has more than one ${noun} ${quote(asked)}.`,
        remedy: remedy`Give ${option("column")} one of ${others}.`,
      });
    }
    if (key === "all" && likely.length > 0) return [...likely];
    throw new InputError({
      problem: `it has no ${noun} ${quote(asked)}.`,
      remedy: remedy`Give ${option("column")} one of ${describeColumns(columns)}.`,
    });
  }
  if (likely.length === 1) return [...likely];
  if (likely.length === 0) {
    throw new InputError({
      problem: `no ${noun} of it holds mostly single words: it has ${describeColumns(columns)}.`,
      remedy: remedy`Choose one with ${option("column")}.`,
    });
  }
  throw new InputError({
    problem: `more than one ${noun} could be the words: ${describeColumns(likely)}.`,
    remedy: remedy`Choose one with ${option("column")}, or give ${option("column", "all")}.`,
  });
}
