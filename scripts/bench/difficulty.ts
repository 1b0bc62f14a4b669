import { sort } from "d3-array";
import type { DifficultyDocument } from "../../src/app/difficulty.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { rankCorrelation } from "../ranks.ts";
import { guesswork, profile, row, scratchFile } from "./measure.ts";

const SAMPLE = 300;

function sampleOf(words: readonly string[]): string[] {
  return Array.from({ length: SAMPLE }, (_, i) => words[Math.floor((i * words.length) / SAMPLE)]);
}

function compareSeeds(job: string, words: readonly string[]): void {
  const list = scratchFile("sample.txt", sampleOf(words));
  const [first, second] = ["1", "2"].map((seed) => {
    const { stdout } = guesswork(["difficulty", "--answers", list, "--seed", seed, "--json"]);
    const { answers } = JSON.parse(stdout) as DifficultyDocument;
    return sort(answers, ({ answer }) => answer).map(({ mean }) => mean);
  });
  row(job, `rank correlation ${rankCorrelation(first, second).toFixed(3)}`);
}

export function benchDifficulty(): void {
  profile("One word", ["difficulty", "watch"], 3);
  profile("Default list", ["difficulty"], 3);
  for (const mode of ["normal", "hard"])
    profile(`daily, ${mode} mode`, ["difficulty", "--answers", "daily", "--mode", mode], 3);
  profile("--answers all", ["difficulty", "--answers", "all"], 3);
  for (const list of ["everyday", "common"] as const)
    compareSeeds(`Two seeds, ${SAMPLE} words of ${list}`, builtInList(list));
  const numbers = Array.from({ length: SAMPLE }, (_, i) => String(10_000 + ((i * 7919) % 90_000)));
  compareSeeds(`Two seeds, ${SAMPLE} numbers`, numbers);
}
