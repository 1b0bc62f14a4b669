import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { withoutRare } from "../game/familiar.ts";
import { InputError } from "../game/input-error.ts";
import type { PlainLists } from "../game/lexicon.ts";
import { listOf } from "../text/prose.ts";
import { describe } from "../text/quote.ts";
import { packageUrl } from "./package.ts";

export const BUILT_IN_NAMES = ["everyday", "common", "daily", "all"] as const;

export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

export function isBuiltIn(name: string): name is BuiltInName {
  return (BUILT_IN_NAMES as readonly string[]).includes(name);
}

export function builtInPath(name: BuiltInName | "familiar"): string {
  return fileURLToPath(packageUrl(`data/${name}.txt`));
}

function linesOf(name: BuiltInName | "familiar"): string[] {
  return readFileSync(builtInPath(name), "utf8").trim().split(/\r?\n/);
}

/** One of the word lists that come with the package. */
export function builtInList(name: BuiltInName): string[] {
  const weights = builtInWeights(name);
  return weights ? [...weights.keys()] : linesOf(name);
}

/** The weights of a built-in list, for a lexicon. Only `daily` has any; the rest give null. */
export function builtInWeights(name: BuiltInName): Map<string, number> | null {
  if (!isBuiltIn(name)) {
    throw new InputError(
      `${describe(name)} is not a built-in list. Choose from ${listOf(BUILT_IN_NAMES)}.`,
    );
  }
  if (name !== "daily") return null;
  const rows = linesOf(name).map((line) => line.split(" "));
  return new Map(rows.map(([word, weight]) => [word, Number(weight)]));
}

/** The words of `common`, commonest first, less any that the named list of answers holds rare. */
export function familiarWords(answers?: string | null): string[] {
  const weights = answers && isBuiltIn(answers) && builtInWeights(answers);
  return weights ? withoutRare(linesOf("familiar"), weights) : linesOf("familiar");
}

/** The daily puzzle, as `--answers daily` has it. */
export function dailyLists(): PlainLists {
  const weights = builtInWeights("daily")!;
  return {
    answers: [...weights.keys()],
    guesses: builtInList("all").filter((word) => !weights.has(word)),
    fold: "",
    weights: Object.fromEntries(weights),
    familiar: familiarWords("daily"),
    builtIn: "daily",
  };
}
