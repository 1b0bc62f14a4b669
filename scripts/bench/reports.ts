import { statSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, NUMBER_GAMES } from "../../src/game/list-names.ts";
import { available, EVERYDAY, flagsOf, lexiconOf, ORIGINAL, padded } from "./lists.ts";
import { profile, SCRATCH, scratchFile } from "./measure.ts";

const NO_SEARCH = ["--exact", "none"];

function report(job: string, args: readonly string[], repeats?: number): void {
  const pageSize = (): string =>
    `page ${(statSync(join(SCRATCH, "reports/index.html")).size / 1e6).toFixed(1)} MB`;
  profile(job, ["report", ...args], repeats, pageSize);
}

export function benchReports(): void {
  report("Default report, no exact search", NO_SEARCH, 3);
  report("Default report", [], 3);
  report("daily", ["--answers", "daily"]);
  if (!available(ORIGINAL)) return;
  report("2,315 list, no exact search", [...flagsOf(ORIGINAL), ...NO_SEARCH], 3);
  report("2,315 list", flagsOf(ORIGINAL));
}

export function benchOtherLists(): void {
  for (const list of [...LANGUAGES, ...NUMBER_GAMES]) report(list, ["--answers", list]);
}

export function benchScale(): void {
  const { answers, guesses } = lexiconOf(EVERYDAY);
  const tenfold = guesses.filter((_, i) => i % 2 === 0).slice(0, 10 * answers.length);
  report("Ten times the answers, no exact search", [
    "--answers",
    scratchFile("answers.txt", tenfold),
    ...NO_SEARCH,
  ]);
  const dictionary = scratchFile("guesses.txt", padded(guesses, 10 * guesses.length));
  report("Ten times the guesses, no exact search", ["--guesses", dictionary, ...NO_SEARCH]);
  report("--answers all, no exact search", ["--answers", "all", ...NO_SEARCH]);
}

export function benchLargest(): void {
  const words = padded(lexiconOf(EVERYDAY).guesses, 200_000);
  const files = {
    answers: scratchFile("answers.txt", words.slice(0, 50_000)),
    guesses: scratchFile("guesses.txt", words),
  };
  report("50,000 answers and 200,000 guesses", flagsOf(files));
}
