import { InputError } from "../game/input-error.ts";
import { MAX_GUESSES, MAX_LENGTH, MIN_LENGTH } from "../game/lexicon.ts";
import { type Message, option, remedy } from "../text/message.ts";
import { quote } from "../text/quote.ts";
import { decode } from "./decode.ts";
import { readClean } from "./list/clean.ts";
import { readLiteral } from "./list/literal.ts";
import type { Reading } from "./list/reading.ts";
import { type Tallied, Tally } from "./list/tally.ts";
import { readText } from "./list/text-layout.ts";
import { refuseUnsupported } from "./list/unsupported.ts";
import { tidy } from "./text.ts";
import { inFile } from "./wording.ts";

export interface WordListOptions {
  /** The file's name: for messages, and as a hint of its form. */
  readonly name: string;
  /** Keep the words of this length. Detected if absent. */
  readonly length?: number;
  /** The column, field or array that holds the words: its name, its number from 1, or `all`. */
  readonly column?: string;
  /** `auto` for the one number beside each word, the name or number of their column, or `none`. */
  readonly weights?: string;
  /** The most words that the list may hold. */
  readonly most?: number;
}

export type WordList = Tallied;

/** Reads a word list in any of the forms in docs/word-lists.md, or throws an `InputError`. */
export function readWordList(content: Uint8Array | string, options: WordListOptions): WordList {
  const { name, length, column, most = MAX_GUESSES } = options;
  const weights = options.weights === "none" ? undefined : options.weights;
  if (
    length !== undefined &&
    !(Number.isInteger(length) && length >= MIN_LENGTH && length <= MAX_LENGTH)
  ) {
    throw new InputError({
      problem: `${length} can't be a word length.`,
      remedy: remedy`Give ${option("length")} from ${`${MIN_LENGTH} to ${MAX_LENGTH}`}.`,
    });
  }
  return inFile(name, () => {
    const { text: raw, notes: decoding } = decode(content);
    const notes: Message[] = decoding;
    const clean = (column ?? weights) === undefined ? readClean(raw, length, most) : null;
    if (clean)
      return {
        words: clean.toSorted(),
        inOrder: clean,
        weights: null,
        length: clean[0].length,
        notes,
      };

    // Text copied from a chat or a README may still have its code fence.
    const text = tidy(raw).replace(/^```\w*$/gm, "");
    if (!/\S/.test(text)) throw new InputError("it is empty. Give a file with a word a line.");
    refuseUnsupported(text, name);
    const tally = new Tally(length, most, weights !== undefined);
    const reading: Reading = { name, length, column, weights, tally, notes, usedColumn: false };
    if (!readLiteral(text, reading)) readText(text, reading);
    if (column !== undefined && !reading.usedColumn) {
      notes.push({
        problem: `Ignored the column ${quote(column)}, as there are no named columns.`,
        remedy: remedy`This file needs no ${option("column")}.`,
      });
    }
    const list = tally.finish(reading);
    return { ...list, notes: [...notes, ...list.notes] };
  });
}
