// Races Alex Selby's solver (github.com/alex1770/wordle), whole process against whole process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { median } from "d3-array";
import {
  available,
  EVERYDAY,
  flagsOf,
  LATER,
  lexiconOf,
  type ListFiles,
  ORIGINAL,
} from "./lists.ts";
import {
  check,
  guesswork,
  type Measured,
  REPEATS,
  type Rivals,
  row,
  SCRATCH,
  scratchFile,
  time,
} from "./measure.ts";

const MODES = ["normal", "hard"];
/** The peer values one opener in this many. */
const SAMPLE = 40;
/** The peer's totals from here up mean "impossible". */
const PEER_INFINITY = 1e8;

function runPeer(peer: string, lists: ListFiles, mode: string, args: readonly string[]): Measured {
  return time(peer, [
    "-a",
    lists.guesses,
    "-h",
    lists.answers,
    ...(mode === "hard" ? ["-H"] : []),
    ...args,
  ]);
}

function compare(job: string, ours: number, theirs: number): void {
  row(
    job,
    `${ours.toFixed(2)} s; peer ${theirs.toFixed(1)} s; ${(theirs / ours).toFixed(1)} times`,
  );
}

function race(
  peer: string,
  job: string,
  lists: ListFiles,
  mode: string,
  word: string[],
  peerRuns: number,
): void {
  const ours: Measured[] = [];
  const theirs: Measured[] = [];
  for (let run = 0; run < REPEATS; run++) {
    ours.push(guesswork(["solve", ...word, ...flagsOf(lists), "--mode", mode, "--json"]));
    if (run < peerRuns)
      theirs.push(
        runPeer(
          peer,
          lists,
          mode,
          word.flatMap((each) => ["-w", each]),
        ),
      );
  }
  const total = Number(/Best first guess score = (\d+)/.exec(theirs[0].stdout)?.[1]);
  for (const { stdout } of ours) check(job, JSON.parse(stdout).total, total);
  const [our, their] = [ours, theirs].map((runs) => median(runs, (run) => run.seconds)!);
  compare(`${job}, ${mode} (${total})`, our, their);
}

/** Ours is the whole report, in both modes. The peer's time is scaled up from a sample. */
function raceAllOpeners(peer: string): void {
  const ours = guesswork(["report", "--exact", "all", "--time-limit", "0"]);
  const rows = parse<Record<string, string>>(
    readFileSync(join(SCRATCH, "reports/csv/optimal-openers.csv")),
    { columns: true },
  );
  const totals = new Map(rows.map((each) => [`${each.guess} ${each.mode}`, each.total_guesses]));
  const { guesses } = lexiconOf(EVERYDAY);
  const sample = guesses.filter((_, i) => i % SAMPLE === 0);
  const seconds = MODES.map((mode) => {
    const theirs = runPeer(peer, EVERYDAY, mode, ["-s", "-t", scratchFile("sample.txt", sample)]);
    const found = [...theirs.stdout.matchAll(/^First guess (\w+) +>?= +(\d+)/gm)];
    check("Openers that the peer valued", found.length, sample.length);
    for (const [, word, total] of found) {
      check(
        `${word} in ${mode} mode`,
        totals.get(`${word} ${mode}`),
        Number(total) < PEER_INFINITY ? total : "",
      );
    }
    return (theirs.seconds * guesses.length) / sample.length;
  });
  compare("All openers, everyday, both modes", ours.seconds, seconds[0] + seconds[1]);
  compare("  against the peer's normal mode alone", ours.seconds, seconds[0]);
}

export function benchPeer({ peer }: Rivals): void {
  if (!peer) return console.log("  Skipped: give the path of the peer's binary.");
  for (const mode of MODES) race(peer, "Best opener, everyday", EVERYDAY, mode, [], 1);
  raceAllOpeners(peer);
  if (!available(ORIGINAL)) return;
  for (const mode of MODES) race(peer, "SALET, 2,315", ORIGINAL, mode, ["salet"], REPEATS);
  for (const mode of MODES) race(peer, "TARSE, 3,158", LATER, mode, ["tarse"], 1);
}
