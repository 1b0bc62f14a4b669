import { rollups, sum } from "d3-array";
import { InputError } from "../../game/input-error.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../game/lexicon.ts";
import { alphabetical, normalise } from "../../game/spelling.ts";
import { option, remedy } from "../../text/message.ts";
import { count, whole } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { type Kind, kindOf } from "../entry.ts";
import { listed, MAX_SHOWN } from "../notes.ts";
import type { WordList } from "../word-list.ts";
import type { Entry, Reading } from "./reading.ts";
import { weigh } from "./weights.ts";

/** The entries of one kind and length. */
interface Group {
  readonly kind: Kind;
  readonly length: number;
  count: number;
  /** As written, since how to lower a capital I depends on the whole list. */
  readonly spellings: Set<string>;
  /** The first few, or all of them where weights are wanted. */
  readonly entries: Entry[];
}

/** All lengths are held until one is chosen, so this limit bounds the memory. */
const MAX_HELD_SPELLINGS = 1_500_000;

/** A word may be written in lower case, in capitals and with a capital. */
const MAX_SPELLINGS_PER_WORD = 3;

const total = (groups: readonly Group[]): number => sum(groups, (group) => group.count);
const byLine = (entries: Entry[]): Entry[] => entries.sort((a, b) => a.line - b.line);

function examples(groups: readonly Group[]): string {
  const entries = byLine(groups.flatMap((group) => group.entries.slice(0, MAX_SHOWN)));
  const shown = entries.map(({ text, line }) => `${quote(text, 24)} (line ${line})`);
  return listed(shown, total(groups));
}

/** Symbols and digits are tiles only in a list that is mostly made of them. */
function wordKinds(totalOf: (kind: Kind) => number): Kind[] {
  const all: Kind[] = ["letters", "equation", "symbols"];
  const [letters, equations, symbols] = all.map(totalOf);
  if (totalOf("digits") > 2 * (letters + equations + symbols)) return ["digits"];
  if (equations > letters + symbols) return ["equation"];
  return equations + symbols > letters ? all : ["letters"];
}

function chooseLength(groups: readonly Group[], wanted?: number): number {
  const lengths = rollups(groups, total, ({ length }) => length);
  lengths.sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const shown = lengths.slice(0, 12).sort((a, b) => a[0] - b[0]);
  const parts = shown.map(([length, n]) => `${whole(n)} of ${count(length, "letter")}`);
  const found = parts.join(", ") + (lengths.length > shown.length ? ", and others" : "");
  const [length, words] = lengths.find(([one]) => one === (wanted ?? one)) ?? [];
  if (length === undefined) {
    throw new InputError({
      problem: `it has no words of ${wanted} letters, but ${found}.`,
      remedy: remedy`Use lists of one length, or change ${option("length")}.`,
    });
  }
  if (wanted === undefined && words! * 5 < total(groups) * 4) {
    const problem = `its words have several lengths: ${found}.`;
    throw new InputError({ problem, remedy: remedy`Choose one with ${option("length")}.` });
  }
  if (length >= MIN_LENGTH && length <= MAX_LENGTH) return length;
  const [{ text }] = groups.find((group) => group.length === length)!.entries;
  throw new InputError(
    `its words, such as ${quote(text)}, have ${count(length, "letter")}. Use words of ${MIN_LENGTH} to ${MAX_LENGTH}.`,
  );
}

/** Turkish pairs I with ı. One borrowed name doesn't make a list Turkish. */
function isTurkish(spellings: readonly string[]): boolean {
  return spellings.filter((word) => /[İıĞ]/.test(word)).length * 50 >= spellings.length;
}

/** Takes a file's entries one by one, then decides which of them are the list. */
export class Tally {
  readonly reading: Reading;
  readonly #groups = new Map<string, Group>();
  #held = 0;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  /** Pass the kind `other` for an entry that is no word, however it is spelt. */
  add(entry: Entry, kind: Kind = kindOf(entry.text)): void {
    const { text, line } = entry;
    const { length: wanted, weights, most } = this.reading;
    // A stray "crane 12" in a CSV file is a word with its weight, and not a phrase to skip.
    const pair = weights && kind === "other" && /^(\p{Ll}+)\s+([-−+]?\.?\d\S*)$/u.exec(text);
    if (pair) return this.add({ text: pair[1], line, weight: pair[2] });
    const length = kind === "other" || kind === "figure" ? 0 : this.reading.lengthOf(text);
    let group = this.#groups.get(kind + length);
    if (!group) {
      group = { kind, length, count: 0, entries: [], spellings: new Set() };
      this.#groups.set(kind + length, group);
    }
    const isWanted = length >= MIN_LENGTH && length <= MAX_LENGTH && (wanted ?? length) === length;
    if (group.count++ < MAX_SHOWN || (weights && isWanted)) group.entries.push(entry);
    if (!isWanted) return;
    if (weights) this.#held++;

    const before = group.spellings.size;
    // A group that is over the limit stops growing: it matters only if its length is chosen.
    if (before <= most * MAX_SPELLINGS_PER_WORD)
      this.#held += group.spellings.add(text).size - before;
    else if (kind === "letters" && wanted !== undefined) throw this.#tooMany(length);
    if (this.#held > MAX_HELD_SPELLINGS) {
      throw new InputError({
        problem: `it has more than ${count(MAX_HELD_SPELLINGS, "word")}.`,
        remedy: remedy`Choose one length with ${option("length")}, or use a shorter list.`,
      });
    }
  }

  finish(): WordList {
    const { notes, length: wanted, weights: asked, most } = this.reading;
    const all = [...this.#groups.values()];
    const totalOf = (kind: Kind): number => total(all.filter((group) => group.kind === kind));
    const kinds = wordKinds(totalOf);
    const eligible = all.filter(({ kind }) => kinds.includes(kind));
    const skipped = all.filter(({ kind }) => !kinds.includes(kind));
    if (all.length === 0) throw new InputError("it has no words. Give a file with a word a line.");
    const mostlyNot = wanted === undefined && totalOf("other") > MAX_SHOWN + 2 * total(eligible);
    if (eligible.length === 0 || mostlyNot) {
      throw new InputError(
        `it has ${mostlyNot ? "few" : "no"} words, but entries such as ${examples(skipped)}. Give a file with a word a line.`,
      );
    }

    const length = chooseLength(eligible, wanted);
    const kept = eligible.filter((group) => group.length === length);
    const others = eligible.filter((group) => group.length !== length);
    const spellings = kept.flatMap((group) => [...group.spellings]).map((word) => word.normalize());
    const turkish = isTurkish(spellings);
    const lower = (word: string): string =>
      normalise((turkish ? word.replaceAll("I", "ı") : word).replaceAll("İ", "i"));
    const words = [...new Set(spellings.map(lower))];
    if (words.length > most || spellings.length > most * MAX_SPELLINGS_PER_WORD) {
      throw this.#tooMany(length);
    }

    if (kinds.includes("digits")) notes.add("Took the numbers as words, a digit a tile.");
    if (turkish && spellings.some((word) => word.includes("I"))) {
      notes.add("Read capitals as Turkish: I is ı, and İ is i.");
    }
    if (skipped.length > 0) {
      const what = count(total(skipped), "entry that is not a word", "entries that are not words");
      notes.add(`Skipped ${what}: ${examples(skipped)}.`);
    }
    if (others.length > 0) {
      const what = count(total(others), "word");
      notes.add(`Skipped ${what} not of ${length} letters: ${examples(others)}.`);
    }
    const repeats = total(kept) - words.length;
    const did = asked ? "Added up the weights of" : "Dropped";
    if (repeats > 0) notes.add(`${did} ${count(repeats, "duplicate")}.`);
    const entries = byLine(kept.flatMap((group) => group.entries));
    const weights = asked ? weigh(entries, (text) => lower(text.normalize()), this.reading) : null;
    const sorted = words.toSorted(alphabetical);
    return { words: sorted, inOrder: words, weights, length, notes: notes.sentences() };
  }

  #tooMany(length: number): InputError {
    return new InputError(
      `it has more words of ${length} letters than the limit of ${whole(this.reading.most)}. Use a shorter list.`,
    );
  }
}
