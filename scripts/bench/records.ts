// Lists at the edge of what can be searched. `check` replays each strategy under the plain rules.
import { join } from "node:path";
import { range } from "d3-array";
import { WORD_LIST } from "../lists/sources.ts";
import { available, ORIGINAL } from "./lists.ts";
import { check, guesswork, row, SCRATCH, scratchFile } from "./measure.ts";

/** As many as Nerdle has equations of eight tiles. */
const EIGHT_TILE_ANSWERS = 17_723;

function solve(job: string, answers: string, timeLimit: number): void {
  const lists = ["--answers", answers, "--guesses", "answers", "--json"];
  const tree = join(SCRATCH, "tree.txt");
  const { seconds, stdout } = guesswork([
    "solve",
    ...lists,
    "--tree",
    tree,
    "--time-limit",
    `${timeLimit}`,
  ]);
  const { guess, total, status } = JSON.parse(stdout);
  const replayed = JSON.parse(guesswork(["check", tree, ...lists, "--time-limit", "0.1"]).stdout);
  check(`The tree from ${guess}`, replayed.total, total);
  row(job, `${guess}, ${total}, ${status}, in ${seconds.toFixed(1)} s`);
}

export function benchRecords(): void {
  solve("Primel", "primel", 0);
  solve("Nerdle", "nerdle", 0);
  const long = WORD_LIST.filter((word) => word.length === 8);
  const some = range(EIGHT_TILE_ANSWERS).map(
    (i) => long[Math.floor((i * long.length) / EIGHT_TILE_ANSWERS)],
  );
  solve(`${some.length} words of eight letters`, scratchFile("eight.txt", some), 30);
  if (!available(ORIGINAL)) return;
  for (const seconds of [25, 240]) solve("All 12,972 words as answers", ORIGINAL.guesses, seconds);
}
