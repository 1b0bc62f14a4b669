import { type Command, InvalidArgumentError, Option } from "commander";
import type { RunOptions } from "../api/runner.ts";
import { DEFAULT_ANSWERS, RANGES } from "../app/defaults.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { LIST_NAMES } from "../game/list-names.ts";
import { MODES } from "../game/mode.ts";
import type { WordListOptions } from "../input/word-list.ts";
import { defaultThreads } from "../node/threads.ts";
import type { Exact } from "../study/settings.ts";

export interface CommonFlags
  extends Omit<WordListOptions, "name">, Pick<RunOptions, "threads" | "timeLimit" | "memo"> {
  /** Undefined where the user has named no list. */
  readonly answers?: string;
  /** Only `compare` has it, in place of the answers. */
  readonly lists?: readonly string[];
  readonly guesses?: string;
  readonly fold?: string;
  readonly tiles?: string;
  readonly exclude?: string;
  readonly repeats?: number;
  readonly familiar?: string;
  readonly maxGuesses: number;
  /** Every command but `report` has it. */
  readonly json?: boolean;
}

export function wholeNumber([least, most]: readonly [number, number]): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds, or 0 for no limit.");
}

function chance(text: string): number {
  if (/^(0\.?\d*|\.\d+)$/.test(text) && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("Give a chance from 0 to below 1, such as 0.1.");
}

export function exact(text: string): Exact {
  if (text === "all" || text === "none") return text;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number of openers, "all" or "none".');
}

export function listNames(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").flatMap((name) => name.trim() || []);
  if (names.length > 0) return [...earlier, ...names];
  throw new InvalidArgumentError("Give built-in lists or files, as in everyday,daily.");
}

export function modeFlag(about: string = "which guesses are legal"): Option {
  return new Option("--mode <mode>", about).choices(MODES);
}

export function addCommonFlags(command: Command, timeLimit: number): Command {
  return command
    .optionsGroup("Word lists:")
    .option("--answers <list>", `${LIST_NAMES.join(", ")}, or a file (default: ${DEFAULT_ANSWERS})`)
    .option(
      "--guesses <list>",
      "a built-in list, answers, or a file (default: a built-in list's own; for a file, all if it holds 90% of the answers, else answers)",
    )
    .option("--length <n>", "keep the words of this length", wholeNumber(RANGES.length))
    .option(
      "--column <name>",
      "the column that holds the words: a name, a number, keys, values or all",
    )
    .option(
      "--encoding <name>",
      "of your files, unless they have a byte order mark (default: UTF-8, or else Windows-1252)",
    )
    .option("--fold <rules>", "letters that count as one: accents, or pairs such as ς=σ")
    .option("--tiles <a,b,…>", "runs of letters that are one tile, such as ll,ch,dd")
    .option(
      "--weights <auto|none|name>",
      "how likely each answer is: the one number beside it, or a named column (default: auto for daily and the languages, else none)",
    )
    .option("--exclude <list>", "past answers, which can be guessed but can't be the answer")
    .option(
      "--repeats <p>",
      "with --exclude: the chance that the answer is one of them after all, up to the chance that they had before (default: 0)",
      chance,
    )
    .option(
      "--familiar <list>",
      "words that a person would think of (default: a built-in list's own, else the answers)",
    )
    .optionsGroup("Search:")
    .option("--max-guesses <n>", "the guess limit", wholeNumber([1, 1000]), DEFAULT_MAX_GUESSES)
    .option(
      "--threads <n>",
      "threads to use; never changes a result. In a container, give its processor quota, which the default may ignore",
      wholeNumber(RANGES.threads),
      defaultThreads(),
    )
    .option("--time-limit <s>", "seconds for all exact search; 0 for none", seconds, timeLimit)
    .option(
      "--memo <mb>",
      "megabytes for the search's memo (default: up to 256, by the number of answers)",
      wholeNumber(RANGES.memo),
    );
}
