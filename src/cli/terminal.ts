// What a command shows beside its results (notices, progress and its exit status), and Ctrl-C.
import type { Context, ProgressUpdate } from "../app/context.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Speller, spellerOf } from "../game/speller.ts";
import { type Message, naming, say, type Wording } from "../text/message.ts";
import { chance, fixed, snakeCase } from "../text/prose.ts";
import { printable } from "../text/quote.ts";
import { AS_WRITTEN, type Reword } from "../text/terms.ts";

export const EXIT = { failed: 1, badInput: 2, interrupted: 130 } as const;

/** Work that is over sooner than this is not worth a line. */
const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const PLAIN_LINE_MILLISECONDS = 10_000;
/** The estimate goes by recent speed, as a search's first guesses are its slowest. */
const WINDOW_MILLISECONDS = 20_000;
const BAR_WIDTH = 20;
/** Under `npm run`, one Ctrl-C arrives twice: from the terminal, and again from npm. */
const ECHO_MILLISECONDS = 500;

const { stderr } = process;
let timer: NodeJS.Timeout | undefined;
let latest: ProgressUpdate | undefined;
let drawn = false;
let search: Context | null = null;
let interruptedAt = -Infinity;

function erase(): void {
  if (drawn) stderr.write("\r\x1b[K");
  drawn = false;
}

/** Puts what this process says in the terms of its game. */
export let reword: Reword = AS_WRITTEN;

export function speakOf(lexicon: Lexicon): void {
  ({ reword } = spellerOf(lexicon));
}

export function notice(message: Message): void {
  erase();
  stderr.write(`${printable(reword(say(message, AS_FLAGS)))}\n`);
}

export function endProgress(): void {
  clearInterval(timer);
  erase();
}

function duration(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

function bestText({ show }: Speller, { best, bestTry }: ProgressUpdate): string {
  if (best) return `; best so far ${show(best.guess)}, ${fixed(best.mean!, 4)}`;
  return bestTry ? `; best try so far ${show(bestTry.guess)}, ${chance(bestTry.winChance)}` : "";
}

/** A bar that is redrawn on a terminal, and a plain line now and then elsewhere. */
function startStage(speller: Speller): void {
  endProgress();
  const samples = [{ time: performance.now(), done: 0 }];
  let nextLine = samples[0].time + QUIET_MILLISECONDS;
  timer = setInterval(() => {
    const time = performance.now();
    const { stage, done } = latest!;
    if (done !== samples.at(-1)!.done) samples.push({ time, done });
    while (samples.length > 2 && time - samples[1].time > WINDOW_MILLISECONDS) samples.shift();
    if (time < (stderr.isTTY ? QUIET_MILLISECONDS / 2 : nextLine)) return;

    const speed = (done - samples[0].done) / (time - samples[0].time);
    const left = speed > 0 && done < 1 ? `, about ${duration((1 - done) / speed)} left` : "";
    const text = `${reword(stage)}${done > 0 ? `: ${Math.floor(100 * done)}%` : "…"}${left}${bestText(speller, latest!)}`;
    if (stderr.isTTY) {
      const bar = "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      stderr.write(`\r${`${bar} ${text}`.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      drawn = true;
    } else {
      stderr.write(`${text}\n`);
      nextLine = time + PLAIN_LINE_MILLISECONDS;
    }
  }, REDRAW_MILLISECONDS).unref();
}

/** Shows each stage of the application's work in turn. */
export function showProgress(speller: Speller, update: ProgressUpdate): void {
  if (latest?.stage !== update.stage) startStage(speller);
  latest = update;
}

/** Has the next Ctrl-C stop this search, so that the command prints the best found so far. */
export function stopOnInterrupt(context: Context): void {
  search = context;
}

export function wasInterrupted(): boolean {
  return interruptedAt > -Infinity;
}

/** The listener for SIGINT. */
export function interrupt(): void {
  if (performance.now() - interruptedAt < ECHO_MILLISECONDS) return;
  interruptedAt = performance.now();
  process.exitCode = EXIT.interrupted;
  endProgress();
  notice(search ? "Interrupted: stopping at the best found so far." : "Interrupted.");
  if (!search) process.exit();
  search.stop();
  search = null;
}

/** A remedy names a flag: `maxGuesses` is `--max-guesses`. */
export const AS_FLAGS: Wording = naming(({ option, value }) => {
  const flag = `--${snakeCase(option).replaceAll("_", "-")}`;
  return value === undefined ? flag : `${flag} ${value}`;
});
