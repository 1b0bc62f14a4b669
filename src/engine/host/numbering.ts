import { likeliestFirst } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";

export function indexOf(words: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (let i = 0; i < words.length; i++) indexes.set(words[i], i);
  return indexes;
}

/** The kernel's number for each answer. Its bounds rely on the heaviest coming first. */
export function answerNumbers(lexicon: Lexicon): Map<string, number> {
  return indexOf(likeliestFirst(lexicon, lexicon.answers));
}
