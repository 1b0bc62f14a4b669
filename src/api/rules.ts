// The library's calls that need no kernel.
import { checkMode } from "../game/variant.ts";
import { InputError, requireText, requireWords } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Mode, whyIllegal as ruleBroken } from "../game/mode.ts";
import { colour, type Pattern } from "../game/pattern.ts";
import { candidatesAfter as fitting } from "../game/position.ts";
import { charactersOf, normalise } from "../game/spelling.ts";
import type { TypedClue } from "../input/clue.ts";
import { readWordList as readList, type WordListOptions } from "../input/word-list.ts";
import { AS_OPTIONS, say } from "../text/message.ts";
import { quote } from "../text/quote.ts";
import { readClues } from "./calls.ts";
import { checkContent, checkOptions } from "./options.ts";
import type { FileOptions } from "./types.ts";

/** The pattern that a guess gets against an answer, such as "YBGBG". */
export function patternOf(guess: string, answer: string): Pattern {
  const [guessed, hidden] = [guess, answer].map((word) =>
    charactersOf(normalise(requireText(word, "a word"))),
  );
  if (guessed.length !== hidden.length) {
    throw new InputError(
      `${quote(guess)} and ${quote(answer)} differ in length. Give words of one length.`,
    );
  }
  return colour(guessed, hidden);
}

/** The words that fit every clue: of the answers, unless other words are given. */
export function candidatesAfter(
  lexicon: Lexicon,
  clues: readonly TypedClue[],
  words?: readonly string[],
): string[] {
  const read = readClues(lexicon, clues);
  return fitting(lexicon, read, words === undefined ? undefined : requireWords(words, "the words"));
}

/** The rule that a word breaks after these clues, or null if it may be played. */
export function whyIllegal(
  lexicon: Lexicon,
  word: string,
  clues: readonly TypedClue[],
  mode: Mode = "hard",
): string | null {
  const read = readClues(lexicon, clues);
  checkMode(mode);
  return ruleBroken(lexicon, lexicon.spell(word), read, mode);
}

export interface ReadOptions
  extends FileOptions, Partial<Pick<WordListOptions, "name" | "length" | "tiles">> {
  /** The column, field or array that holds the words: its name, its number from 1, or `all`. */
  readonly column?: string | number;
  /** `auto` for the one number beside each word, or the name or number of their column. */
  readonly weights?: string | number;
}

export interface ReadWords {
  /** Lower case, distinct and alphabetical. */
  readonly words: string[];
  /** By word, as they are written. Null unless they were asked for. */
  readonly weights: Map<string, number> | null;
  /** What was chosen, skipped or ignored, a sentence each. Empty for a clean file. */
  readonly notes: string[];
}

/** Reads a word list in any form that the commands do. */
export function readWordList(
  bytesOrText: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): ReadWords {
  const checked = checkOptions(options, [
    "name",
    "length",
    "tiles",
    "column",
    "weights",
    "encoding",
  ]);
  const { words, weights, notes } = readList(checkContent(bytesOrText, "a word list"), {
    name: "the word list",
    ...checked,
    column: checked.column?.toString(),
    weights: checked.weights?.toString(),
  });
  return {
    words,
    weights: weights && new Map(weights),
    notes: notes.map((note) => say(note, AS_OPTIONS)),
  };
}
