// One list that a flag names: a built-in one, or a file.
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { NUMBERS_UNUSED } from "../input/list/reading.ts";
import { type PastAnswers, readPastAnswers } from "../input/past-answers.ts";
import { readWordList, type WordList, type WordListOptions } from "../input/word-list.ts";
import { builtInList, type BuiltInName, builtInPath, builtInWeights } from "../node/built-in.ts";
import { isBuiltIn } from "../node/built-in.ts";
import { readUserFile, userPath } from "../node/files.ts";
import type { Origin } from "../report/report.ts";
import { option, type OptionName, remedy } from "../text/message.ts";
import { quote } from "../text/quote.ts";

/** `path` is in full, so that no output is written over the list. */
type Source = Origin & { readonly path: string };
export type Loaded = WordList & Source;
export type Reading = Omit<WordListOptions, "name">;

function loadBuiltIn(list: BuiltInName, role: OptionName, options: Reading): Loaded {
  const { length, weights: asked } = options;
  const words = builtInList(list);
  if (length !== undefined && length !== words[0].length) {
    throw new InputError({
      problem: `The built-in list ${quote(list)} has words of ${words[0].length} letters, not ${length}.`,
      remedy: remedy`Give ${option(role)} a file of your own.`,
    });
  }
  const weights = role === "answers" && asked !== "none" ? builtInWeights(list) : null;
  if (asked !== undefined && asked !== (weights ? "auto" : "none")) {
    throw new InputError({
      problem: `The built-in list ${quote(list)} has no ${weights ? `column ${quote(asked)}` : "weights"}.`,
      remedy: weights
        ? remedy`Leave out ${option("weights")}.`
        : remedy`Leave out ${option("weights")}, or give ${option("answers")} daily or a file with numbers.`,
    });
  }
  const read = { words, inOrder: words, weights, length: words[0].length, notes: [] };
  return { ...read, name: list, builtIn: true, path: builtInPath(list) };
}

export function loadList(list: string, role: OptionName, options: Reading): Loaded {
  if (isBuiltIn(list)) return loadBuiltIn(list, role, options);
  const { name, content } = readUserFile(list);
  const read = readWordList(content, { ...options, name });
  const offer = {
    problem: NUMBERS_UNUSED,
    remedy: remedy`To go by them, add ${option("weights", "auto")}.`,
  };
  const isOffered = role === "answers" && options.weights === undefined;
  const notes = read.notes.map((note) => (note === NUMBERS_UNUSED && isOffered ? offer : note));
  return { ...read, notes, name, builtIn: false, path: userPath(list) };
}

export function loadPast(list: string, lexicon: Lexicon, options: Reading): PastAnswers & Source {
  if (isBuiltIn(list)) return loadBuiltIn(list, "exclude", { length: lexicon.length });
  const file = readUserFile(list, options.encoding);
  const read = readPastAnswers(file, lexicon, options.column);
  return { ...read, name: file.name, builtIn: false, path: userPath(list) };
}
