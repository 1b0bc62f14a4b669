import { InputError } from "../../game/input-error.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../game/lexicon.ts";
import { alphabetical, normalise } from "../../game/spelling.ts";
import type { Weights } from "../../game/weights.ts";
import { type Message, option, remedy } from "../../text/message.ts";
import { count, whole } from "../../text/numbers.ts";
import { quote } from "../../text/quote.ts";
import { type Kind, kindOf } from "../entry.ts";
import { tileCount } from "../tile-count.ts";
import { listed, SHOWN } from "../wording.ts";
import type { Entry, Reading } from "./reading.ts";
import { weigh } from "./weights.ts";

/** The entries of one kind and length. */
interface Group {
  readonly kind: Kind;
  readonly length: number;
  count: number;
  readonly examples: Entry[];
  /** As written, since how to lower a capital I depends on the whole list. */
  readonly spellings: Set<string>;
  /** All of them, but only where weights are wanted. */
  readonly entries: Entry[];
}

/** Spellings held while the length is unknown. This is what bounds the memory. */
const MAX_HELD = 1_500_000;

/** A word may be written in lower case, in capitals and with a capital. */
const CASES = 3;

const WORD_KINDS: readonly Kind[] = ["letters", "equation", "symbols", "digits"];

function total(groups: readonly Group[]): number {
  return groups.reduce((sum, group) => sum + group.count, 0);
}

function examples(groups: readonly Group[]): string {
  const entries = groups.flatMap((group) => group.examples).sort((a, b) => a.line - b.line);
  const shown = entries.map(({ text, line }) => `${quote(text, 24)} (line ${line})`);
  return listed(shown, total(groups));
}

function lengthsOf(groups: readonly Group[]): [length: number, count: number][] {
  const counts = new Map<number, number>();
  for (const { length, count } of groups) counts.set(length, (counts.get(length) ?? 0) + count);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}

function describeLengths(groups: readonly Group[]): string {
  const lengths = lengthsOf(groups);
  const shown = lengths.slice(0, 12).sort((a, b) => a[0] - b[0]);
  const parts = shown.map(([length, n]) => `${whole(n)} of ${count(length, "letter")}`);
  return parts.join(", ") + (lengths.length > shown.length ? ", and others" : "");
}

/** Turkish pairs I with ı. One borrowed name doesn't make a list Turkish. */
function isTurkish(spellings: readonly string[]): boolean {
  return spellings.filter((word) => /[İıĞ]/.test(word)).length * 50 >= spellings.length;
}

export interface Tallied {
  /** Normalised, distinct and alphabetical. */
  readonly words: string[];
  /** The same, as the file has them. */
  readonly inOrder: readonly string[];
  /** As they are written, unscaled. Null unless they were asked for. */
  readonly weights: Weights | null;
  readonly length: number;
  /** What was chosen, skipped or ignored, a sentence each. Empty for a clean file. */
  readonly notes: Message[];
}

/** Takes a file's entries one by one, then decides which of them are the list. */
export class Tally {
  readonly #length: number | undefined;
  readonly #most: number;
  readonly #weighs: boolean;
  readonly #groups: Record<Kind, Group[]> = {
    letters: [],
    equation: [],
    symbols: [],
    digits: [],
    figure: [],
    other: [],
  };
  #held = 0;

  constructor(length: number | undefined, most: number, weighs: boolean) {
    this.#length = length;
    this.#most = most;
    this.#weighs = weighs;
  }

  add(text: string, line: number, weight?: string, kind: Kind = kindOf(text)): void {
    // A weight that is set off unlike the rest must not pass for part of a phrase.
    const pair = this.#weighs && kind === "other" && /^(\p{L}+)\s+([-−+]?\.?\d\S*)$/u.exec(text);
    if (pair && pair[1] === pair[1].toLowerCase()) return this.add(pair[1], line, pair[2]);
    const length = kind === "other" || kind === "figure" ? 0 : tileCount(text);
    const group = (this.#groups[kind][length] ??= {
      kind,
      length,
      count: 0,
      examples: [],
      spellings: new Set(),
      entries: [],
    });
    if (group.count++ < SHOWN) group.examples.push({ text: text.slice(0, 40), line });
    if (length < MIN_LENGTH || length > MAX_LENGTH || (this.#length ?? length) !== length) return;

    const { spellings } = group;
    const before = spellings.size;
    // A group that is over the limit stops growing: it matters only if its length is chosen.
    if (before <= this.#most * CASES) this.#held += spellings.add(text).size - before;
    else if (kind === "letters" && this.#length !== undefined) throw this.#tooMany(length);
    if (this.#weighs) {
      group.entries.push({ text, line, weight });
      this.#held++;
    }
    if (this.#held > MAX_HELD) {
      throw new InputError({
        problem: `it has more than ${count(MAX_HELD, "word")}.`,
        remedy: remedy`Choose one length with ${option("length")}, or use a shorter list.`,
      });
    }
  }

  /** Records something that is not a word, however it is spelt. */
  skip(text: string, line: number): void {
    this.add(text, line, undefined, "other");
  }

  finish(reading: Reading): Tallied {
    const all = Object.values(this.#groups).flat();
    const kinds = this.#kinds();
    const eligible = all.filter(({ kind }) => kinds.includes(kind));
    const skipped = all.filter(({ kind }) => !kinds.includes(kind));
    if (all.length === 0) throw new InputError("it has no words. Give a file with a word a line.");
    const mostlyNot =
      this.#length === undefined && total(this.#groups.other.flat()) > SHOWN + 2 * total(eligible);
    if (eligible.length === 0 || mostlyNot) {
      throw new InputError(
        `it has ${mostlyNot ? "few" : "no"} words, but entries such as ${examples(skipped)}. Give a file with a word a line.`,
      );
    }

    const length = this.#chooseLength(eligible);
    const kept = eligible.filter((group) => group.length === length);
    const others = eligible.filter((group) => group.length !== length);
    const spellings = kept.flatMap((group) => [...group.spellings]).map((word) => word.normalize());
    const turkish = isTurkish(spellings);
    const lower = (word: string): string =>
      normalise((turkish ? word.replaceAll("I", "ı") : word).replaceAll("İ", "i"));
    const words = [...new Set(spellings.map(lower))];
    if (words.length > this.#most || spellings.length > this.#most * CASES) {
      throw this.#tooMany(length);
    }

    const notes: string[] = [];
    if (kinds.includes("digits")) notes.push("Took the numbers as words, a digit a tile.");
    if (turkish && spellings.some((word) => word.includes("I"))) {
      notes.push("Read capitals as Turkish: I is ı, and İ is i.");
    }
    if (skipped.length > 0) {
      const what = count(total(skipped), "entry that is not a word", "entries that are not words");
      notes.push(`Skipped ${what}: ${examples(skipped)}.`);
    }
    if (others.length > 0) {
      const what = count(total(others), "word");
      notes.push(`Skipped ${what} not of ${length} letters: ${examples(others)}.`);
    }
    const repeats = total(kept) - words.length;
    const did = this.#weighs ? "Added up the weights of" : "Dropped";
    if (repeats > 0) notes.push(`${did} ${count(repeats, "duplicate")}.`);
    const entries = kept.flatMap((group) => group.entries).sort((a, b) => a.line - b.line);
    const weights = this.#weighs
      ? weigh(entries, (text) => lower(text.normalize()), reading)
      : null;
    return { words: words.toSorted(alphabetical), inOrder: words, weights, length, notes };
  }

  /** Symbols and digits are tiles only in a list that is mostly made of them. */
  #kinds(): Kind[] {
    const [letters, equations, symbols, digits] = WORD_KINDS.map((kind) =>
      total(this.#groups[kind].flat()),
    );
    if (digits > 2 * (letters + equations + symbols)) return ["digits"];
    if (equations > letters + symbols) return ["equation"];
    return equations + symbols > letters ? ["letters", "equation", "symbols"] : ["letters"];
  }

  #chooseLength(groups: readonly Group[]): number {
    if (this.#length !== undefined) {
      if (groups.some(({ length }) => length === this.#length)) return this.#length;
      throw new InputError({
        problem: `it has no words of ${this.#length} letters, but ${describeLengths(groups)}.`,
        remedy: remedy`Use lists of one length, or change ${option("length")}.`,
      });
    }
    const [[length, words]] = lengthsOf(groups);
    if (words * 5 < total(groups) * 4) {
      throw new InputError({
        problem: `its words have several lengths: ${describeLengths(groups)}.`,
        remedy: remedy`Choose one with ${option("length")}.`,
      });
    }
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      const [{ text }] = groups.find((group) => group.length === length)!.examples;
      throw new InputError(
        `its words, such as ${quote(text)}, have ${count(length, "letter")}. Use words of ${MIN_LENGTH} to ${MAX_LENGTH}.`,
      );
    }
    return length;
  }

  #tooMany(length: number): InputError {
    return new InputError(
      `it has more words of ${length} letters than the limit of ${whole(this.#most)}. Use a shorter list.`,
    );
  }
}
