// A word's chance of being an answer of the daily puzzle, and its weight.
import { evidenceOf } from "./evidence.ts";

/** What one unit of each term adds to the log odds. `npm run lists:fit` prints these. */
const ODDS = {
  base: 1.504,
  size: -0.606,
  sizeAnywhere: -0.274,
  spoken: 0.576,
  spokenUnlisted: 0.195,
  capitalised: -0.922,
  written: 0.702,
  writtenOften: -0.598,
  writtenInflected: 0.171,
  writtenUndefined: -0.139,
  senses: 0.471,
  tagged: 0.347,
  glossed: 0.305,
  marked: -0.721,
  unit: -2.171,
  past: -0.368,
  pastSpoken: -0.433,
  pastWritten: -0.642,
  endsInS: -2.981,
  endsInVowel: -0.519,
  runTogether: -0.193,
  affixed: 1.21,
};

export type Term = keyof typeof ODDS;

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function chanceOf(word: string): number {
  const terms = Object.entries(evidenceOf(word)) as [Term, number][];
  return logistic(terms.reduce((sum, [term, value]) => sum + ODDS[term] * value, 0));
}

/** In whole per cent, or 0 for a word that is left out. */
export function weightOf(chance: number): number {
  return chance < 0.01 ? 0 : Math.round(100 * chance);
}
