// The one place that turns answers' weights into chances and means.
import type { Lexicon, Words } from "./lexicon.ts";

export function weightOf(lexicon: Lexicon, words: Words): number {
  if (!lexicon.weights) return words.length;
  return words.reduce((sum, word) => sum + lexicon.weightOf(word), 0);
}

/** Words that are as likely keep their order. */
export function likeliestFirst(lexicon: Lexicon, words: Words): Words {
  if (!lexicon.weights) return words;
  return words.toSorted((a, b) => lexicon.weightOf(b) - lexicon.weightOf(a));
}

/** The chance that the answer is among some of the candidates. */
export function chanceOf(lexicon: Lexicon, some: Words, candidates: Words): number {
  return weightOf(lexicon, some) / weightOf(lexicon, candidates);
}

export interface Likely {
  readonly word: string;
  readonly probability: number;
}

/** Each candidate with its chance, likeliest first. */
export function chancesOf(lexicon: Lexicon, candidates: Words): Likely[] {
  const weight = weightOf(lexicon, candidates);
  const words = likeliestFirst(lexicon, candidates);
  return words.map((word) => ({ word, probability: lexicon.weightOf(word) / weight }));
}

/** What you learn, in bits, when only some of the candidates are left. */
export function bitsOf(lexicon: Lexicon, left: Words, candidates: Words): number {
  return Math.log2(weightOf(lexicon, candidates) / weightOf(lexicon, left));
}

/** The bits that it takes, on average, to name the answer. */
export function bitsNeeded(lexicon: Lexicon, candidates: Words): number {
  const whole = Math.log2(weightOf(lexicon, candidates));
  return whole - meanOver(lexicon, candidates, (word) => Math.log2(lexicon.weightOf(word)));
}

/** The mean per game of a total that was summed over the candidates by weight. */
export function meanOf(lexicon: Lexicon, total: number, candidates: Words): number {
  return total / weightOf(lexicon, candidates);
}

/** The mean of a figure that each candidate has. */
export function meanOver(
  lexicon: Lexicon,
  candidates: Words,
  figure: (word: string) => number,
): number {
  const total = candidates.reduce((sum, word) => sum + lexicon.weightOf(word) * figure(word), 0);
  return meanOf(lexicon, total, candidates);
}

/** Draws a candidate by weight, given a random number from 0 to below 1. */
export function drawFrom(lexicon: Lexicon, candidates: Words, random: number): string {
  let left = Math.floor(random * weightOf(lexicon, candidates));
  return candidates.find((word) => (left -= lexicon.weightOf(word)) < 0)!;
}
