// Races another build of Guesswork, turn about, whole process against whole process.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { median } from "d3-array";
import { available, flagsOf, LATER, ORIGINAL } from "./lists.ts";
import { check, guesswork, type Measured, row, type Rivals, time } from "./measure.ts";

/** Null if there is none to race, which it says. */
function cliOf({ against }: Rivals): string | null {
  const cli = against && join(against, "dist/cli.js");
  if (cli && !existsSync(cli)) throw new Error(`${cli} is absent. Build that checkout first.`);
  if (!cli) console.log("  Skipped: give another checkout with --against.");
  return cli ?? null;
}

function race(cli: string, job: string, args: readonly string[], repeats: number): Measured[] {
  const runs = Array.from({ length: repeats }, () => [
    guesswork(args),
    time(process.execPath, [cli, ...args]),
  ]);
  const [ours, theirs] = [0, 1].map((i) => ({
    ...runs[0][i],
    seconds: median(runs, (pair) => pair[i].seconds)!,
  }));
  const ratio = (theirs.seconds / ours.seconds).toFixed(2);
  row(
    job,
    `${ours.seconds.toFixed(1)} s; the other ${theirs.seconds.toFixed(1)} s; ${ratio} times`,
  );
  return [ours, theirs];
}

function raceProof(cli: string, name: string, flags: readonly string[], mode: string): void {
  const args = ["solve", ...flags, "--mode", mode, "--json"];
  const [ours, theirs] = race(cli, `Best opener, ${name}, ${mode}`, args, 1).map(({ stdout }) => {
    const { guess, total, status } = JSON.parse(stdout);
    return `${guess} ${total} ${status}`;
  });
  check("The best opener", ours, theirs);
}

export function benchRace(rivals: Rivals): void {
  const cli = cliOf(rivals);
  if (!cli) return;
  const [, theirs] = race(cli, "Default report", ["report"], 9);
  for (const list of ["common", "daily"]) {
    const { seconds } = guesswork(["report", "--answers", list]);
    const times = (seconds / theirs.seconds).toFixed(1);
    row(`Report on ${list}`, `${seconds.toFixed(1)} s; ${times} times the other's default report`);
  }
  // The other build's own file, so that both have the same words and weights.
  const daily = ["--answers", join(rivals.against!, "data/daily.txt"), "--weights", "auto"];
  raceProof(cli, "the other's daily", daily, "normal");
  if (!available(ORIGINAL)) return;
  raceProof(cli, "2,315", flagsOf(ORIGINAL), "normal");
  raceProof(cli, "3,158", flagsOf(LATER), "normal");
}

export function benchHardRace(rivals: Rivals): void {
  const cli = cliOf(rivals);
  if (cli && available(LATER)) raceProof(cli, "3,158", flagsOf(LATER), "hard");
}
