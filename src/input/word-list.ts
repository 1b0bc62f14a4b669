import { Alphabet, type NamedTiles } from "../game/alphabet.ts";
import { InputError } from "../game/input-error.ts";
import { MAX_GUESSES, MAX_LENGTH, MIN_LENGTH } from "../game/lexicon.ts";
import type { Weights } from "../game/prior.ts";
import { type Message, option, remedy } from "../text/message.ts";
import { quote } from "../text/quote.ts";
import { readFile, type UserFile } from "./decode.ts";
import { takeAddedWords } from "./list/added-words.ts";
import { dataTables } from "./list/data-tables.ts";
import { tallyTables } from "./list/entries.ts";
import { couldBeHeader } from "./list/header.ts";
import type { Reading } from "./list/reading.ts";
import { Tally } from "./list/tally.ts";
import { textTable } from "./list/text-table.ts";
import type { Notes } from "./notes.ts";
import { unfenced } from "./text.ts";
import { refuseAsList } from "./unsupported.ts";

export interface WordListOptions extends Pick<UserFile, "encoding"> {
  /** The file's name: for messages, and as a hint of its form. */
  readonly name: string;
  /** Keep the words of this length. Detected if absent. */
  readonly length?: number;
  /** Runs of characters that count as one, in a word's length. */
  readonly tiles?: NamedTiles;
  /** The column, field or array that holds the words: its name, its number from 1, or `all`. */
  readonly column?: string;
  /** `auto` for the one number beside each word, the name or number of their column, or `none`. */
  readonly weights?: string;
  /** The most words that the list may hold. */
  readonly most?: number;
}

export interface WordList {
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

/**
 * The short way for the commonest file, distinct a–z words of one length, a word a line, which is
 * on every command's start-up path. Null for any other file.
 */
function readClean(text: string, length: number | undefined, most: number): WordList | null {
  const size = text.indexOf("\n");
  if (size < MIN_LENGTH || size > MAX_LENGTH || (length ?? size) !== size) return null;
  if (text.length > most * (size + 1) || /[^a-z\n]/.test(text)) return null;
  const words = text.trimEnd().split("\n");
  if (couldBeHeader(words[0]) || words.some((word) => word.length !== size)) return null;
  const isSorted = words.every((word, i) => i === 0 || words[i - 1] < word);
  if (!isSorted && new Set(words).size < words.length) return null;
  return { words: words.toSorted(), inOrder: words, weights: null, length: size, notes: [] };
}

export function parseWordList(raw: string, options: WordListOptions, notes: Notes): WordList {
  const { name, length, column, most = MAX_GUESSES } = options;
  const weights = options.weights === "none" ? undefined : options.weights;
  const { named, lengthOf } = new Alphabet(options.tiles);
  const clean = (column ?? weights ?? named[0]) === undefined ? readClean(raw, length, most) : null;
  if (clean) return clean;

  const text = unfenced(raw);
  if (!/\S/.test(text)) throw new InputError("it is empty. Give a file with a word a line.");
  refuseAsList(text, name, lengthOf);
  const reading: Reading = { ...options, weights, most, notes, lengthOf };
  const tally = new Tally(reading);
  const { rest, added } = takeAddedWords(text, lengthOf);
  tallyTables(dataTables(raw, rest, name) ?? [textTable(rest, reading)], tally);
  for (const entry of added) tally.add(entry);
  if (column !== undefined && !reading.usedColumn) {
    notes.add({
      problem: `Ignored the column ${quote(column)}, as there are no named columns.`,
      remedy: remedy`This file needs no ${option("column")}.`,
    });
  }
  return tally.finish();
}

/** Reads a word list in any form in docs/reference/word-lists.md, or throws an `InputError`. */
export function readWordList(content: Uint8Array | string, options: WordListOptions): WordList {
  const { length = MIN_LENGTH } = options;
  if (!Number.isInteger(length) || length < MIN_LENGTH || length > MAX_LENGTH) {
    throw new InputError({
      problem: `${length} can't be a word length.`,
      remedy: remedy`Give ${option("length")} from ${`${MIN_LENGTH} to ${MAX_LENGTH}`}.`,
    });
  }
  return readFile({ ...options, content }, (text, notes) => parseWordList(text, options, notes));
}
