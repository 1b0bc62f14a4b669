import { chance, someOf } from "../text/prose.ts";
import { chancesOf } from "./chance.ts";
import type { Lexicon } from "./lexicon.ts";
import { spellerOf } from "./speller.ts";

/** A longer run of words and chances is too hard to read. */
const MAX_WITH_CHANCES = 20;

/** Candidates in prose. Where they have weights, the likeliest come first, with their chances. */
export function candidateList(
  lexicon: Lexicon,
  candidates: readonly string[],
  most: number = Infinity,
): string {
  const { show, wordList } = spellerOf(lexicon);
  if (!lexicon.weights || candidates.length === 1) return wordList(candidates, most);
  const named = chancesOf(lexicon, candidates)
    .slice(0, Math.min(most, MAX_WITH_CHANCES))
    .map(({ word, probability }) => `${show(word)} (${chance(probability)})`);
  return someOf(named, candidates.length);
}
