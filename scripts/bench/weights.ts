import { median } from "d3-array";
import { builtInList } from "../../src/node/built-in.ts";
import { countOf } from "../lists/sources.ts";
import { available, lexiconOf, ORIGINAL } from "./lists.ts";
import { guesswork, REPEATS, row, scratchFile } from "./measure.ts";

/** Times one search with and without its weights, turn about. */
function race(job: string, args: readonly string[]): void {
  const runs = Array.from({ length: REPEATS }, () =>
    ["auto", "none"].map(
      (weights) => guesswork(["solve", ...args, "--weights", weights, "--json"]).seconds,
    ),
  );
  const [weighted, equal] = [0, 1].map((i) => median(runs, (pair) => pair[i])!);
  row(
    job,
    `${weighted.toFixed(2)} s; without weights ${equal.toFixed(2)} s; ${(weighted / equal).toFixed(2)} times`,
  );
}

function weighed(
  words: readonly string[],
  weightOf: (word: string, i: number) => number,
): string[] {
  return [
    "--answers",
    scratchFile(
      "weighed.txt",
      words.map((word, i) => `${word} ${weightOf(word, i)}`),
    ),
  ];
}

export function benchWeights(): void {
  race("SALET, daily", ["salet", "--answers", "daily"]);
  race("The same, hard, in eight guesses", [
    "salet",
    "--answers",
    "daily",
    "--mode",
    "hard",
    "--max-guesses",
    "8",
  ]);
  const everyday = builtInList("everyday");
  race(
    "Best opener, everyday, weights of 1 to 1,000",
    weighed(everyday, (_, i) => 1 + ((i * 7919) % 1000)),
  );
  race(
    "Best opener, everyday, word frequencies",
    weighed(everyday, (word) => 1 + countOf(word)),
  );
  if (!available(ORIGINAL)) return;
  const original = [
    ...weighed(lexiconOf(ORIGINAL).answers, (_, i) => 1 + (i % 10)),
    "--guesses",
    ORIGINAL.guesses,
  ];
  race("SALET, 2,315, weights of 1 to 10", ["salet", ...original]);
  race("The same, hard", ["salet", ...original, "--mode", "hard"]);
}
