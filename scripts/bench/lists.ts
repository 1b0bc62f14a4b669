import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Lexicon } from "../../src/game/lexicon.ts";

export interface ListFiles {
  readonly answers: string;
  readonly guesses: string;
}

const published = (name: string): string => resolve(`../shared/wordlists/wordle-${name}.txt`);

export const EVERYDAY: ListFiles = {
  answers: resolve("data/everyday.txt"),
  guesses: resolve("data/all.txt"),
};
export const ORIGINAL: ListFiles = {
  answers: published("2315-answers"),
  guesses: published("12972-guesses"),
};
export const LATER: ListFiles = {
  answers: published("3158-answers"),
  guesses: published("14855-guesses"),
};

/** Says so if the lists are absent, as the published ones are in most checkouts. */
export function available({ answers }: ListFiles): boolean {
  if (!existsSync(answers)) console.log(`  Skipped: ${answers} is absent.`);
  return existsSync(answers);
}

export function flagsOf({ answers, guesses }: ListFiles): string[] {
  return ["--answers", answers, "--guesses", guesses];
}

export function lexiconOf(files: ListFiles): Lexicon {
  const read = (file: string): string[] => readFileSync(file, "utf8").trim().split(/\s+/);
  return new Lexicon({ answers: read(files.answers), guesses: read(files.guesses) });
}

/** Picks items by a seeded generator, so that every run measures the same work. */
export function picker(seed: number): <T>(items: readonly T[]) => T {
  return (items) =>
    items[Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * items.length)];
}

/** The real words, and then made-up ones with each letter as common in its place as theirs. */
export function padded(words: readonly string[], count: number): string[] {
  const pick = picker(1);
  const all = new Set(words);
  while (all.size < count) all.add([...words[0]].map((_, place) => pick(words)[place]).join(""));
  return [...all];
}
