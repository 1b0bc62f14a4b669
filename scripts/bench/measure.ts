import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { median } from "d3-array";

export interface Measured {
  readonly seconds: number;
  readonly stdout: string;
}

/** What there is to race. */
export interface Rivals {
  /** The binary of Alex Selby's solver. */
  readonly peer?: string;
  /** Another checkout of Guesswork, built. */
  readonly against?: string;
}

/** Runs of a short job, of which the median is taken. */
export const REPEATS = 5;

export const SCRATCH = mkdtempSync(join(tmpdir(), "guesswork-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

const CLI = resolve("dist/cli.js");

export function scratchFile(name: string, lines: readonly string[]): string {
  writeFileSync(join(SCRATCH, name), `${lines.join("\n")}\n`);
  return join(SCRATCH, name);
}

/** A whole process, start-up included. */
export function time(command: string, args: readonly string[]): Measured {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: SCRATCH,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0)
    throw new Error(`${command} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

export function guesswork(args: readonly string[]): Measured {
  return time(process.execPath, [CLI, ...args]);
}

export function row(job: string, result: string): void {
  console.log(`  ${job.padEnd(50)} ${result}`);
}

/** Prints the median time and the peak memory of a command. */
export function profile(
  job: string,
  args: readonly string[],
  repeats: number = 1,
  more?: () => string,
): string {
  const peak = join(SCRATCH, "peak");
  const hook = scratchFile("peak.cjs", [
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  ]);
  const runs = Array.from({ length: repeats }, () => ({
    ...time(process.execPath, ["--require", hook, CLI, ...args]),
    megabytes: Number(readFileSync(peak, "utf8")) / 1024,
  }));
  const seconds = median(runs, (run) => run.seconds)!;
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  row(job, `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB${more ? `, ${more()}` : ""}`);
  return runs[0].stdout;
}

export function check(what: string, found: unknown, expected: unknown): void {
  if (found !== expected) throw new Error(`${what}: found ${found}, expected ${expected}.`);
}
