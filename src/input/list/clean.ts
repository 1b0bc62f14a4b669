import { MAX_LENGTH, MIN_LENGTH } from "../../game/lexicon.ts";
import { couldBeHeader } from "./header.ts";
import type { WordList } from "./tally.ts";

/**
 * The short way for the commonest file, distinct a–z words of one length, a word a line, which is
 * on every command's start-up path. Null for any other file.
 */
export function readClean(text: string, length: number | undefined, most: number): WordList | null {
  const size = text.indexOf("\n");
  if (size < MIN_LENGTH || size > MAX_LENGTH || (length ?? size) !== size) return null;
  if (text.length > most * (size + 1) || /[^a-z\n]/.test(text)) return null;
  const words = text.trimEnd().split("\n");
  if (couldBeHeader(words[0])) return null;

  let sorted = true;
  for (let i = 1; i < words.length; i++) {
    if (words[i].length !== size) return null;
    if (words[i] <= words[i - 1]) sorted = false;
  }
  if (!sorted && new Set(words).size < words.length) return null;
  return { words: words.toSorted(), inOrder: words, weights: null, length: size, notes: [] };
}
