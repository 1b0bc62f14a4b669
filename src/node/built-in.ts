// The lists that come with the package: files in data/, and the number games.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Alphabet, CHARACTERS } from "../game/alphabet.ts";
import { withoutRare } from "../game/familiar.ts";
import { InputError } from "../game/input-error.ts";
import { Lexicon, type PlainLists } from "../game/lexicon.ts";
import {
  FOLDS,
  isAmong,
  LANGUAGES,
  LIST_NAMES,
  type ListName,
  NUMBER_GAMES,
} from "../game/list-names.ts";
import { NUMBER_LISTS } from "../game/number-games.ts";
import { listOf } from "../text/prose.ts";
import { describe } from "../text/quote.ts";
import { packageUrl } from "./package.ts";

/** The tiles in a word of any list in data/. */
const LENGTH = 5;

export function builtInPath(file: string): string {
  return fileURLToPath(packageUrl(`data/${file}.txt`));
}

function linesOf(file: string): string[] {
  return readFileSync(builtInPath(file), "utf8").trim().split(/\r?\n/);
}

/** A file may also have words that are of the right length only with named tiles, as the Dutch IJ is. */
function wordsOf(file: string, { lengthOf }: Alphabet): string[] {
  const words = linesOf(file).map((line) => (line.includes(" ") ? line.split(" ")[0] : line));
  return words.filter((word) => lengthOf(word) === LENGTH);
}

function requireName(name: unknown): asserts name is ListName {
  if (isAmong(LIST_NAMES, name)) return;
  throw new InputError(
    `${describe(name)} is not a built-in list. Choose from ${listOf(LIST_NAMES)}.`,
  );
}

export function answersOf(name: ListName, alphabet: Alphabet = CHARACTERS): string[] {
  if (!isAmong(NUMBER_GAMES, name)) return wordsOf(name, alphabet);
  const all = NUMBER_LISTS[name]();
  return all.filter((each) => alphabet.lengthOf(each) === all[0].length);
}

export function weightsOf(
  name: ListName,
  { lengthOf }: Alphabet = CHARACTERS,
): Map<string, number> | null {
  if (name !== "daily" && !isAmong(LANGUAGES, name)) return null;
  const rows = linesOf(name).map((line) => line.split(" "));
  const kept = rows.filter(([word]) => lengthOf(word) === LENGTH);
  return new Map(kept.map(([word, weight]) => [word, Number(weight)]));
}

/** The answers of one of the lists that come with the package. */
export function builtInList(name: ListName): string[] {
  requireName(name);
  return answersOf(name);
}

/** The weights of a built-in list, for a lexicon. `daily` and the languages have some; the rest give null. */
export function builtInWeights(name: ListName): Map<string, number> | null {
  requireName(name);
  return weightsOf(name);
}

/** The name that a list's own dictionary goes by. */
export function dictionaryFor(name: ListName): ListName | "answers" {
  return isAmong(NUMBER_GAMES, name) ? "answers" : isAmong(LANGUAGES, name) ? name : "all";
}

/** What a name means as a list of guesses: for a language, its whole dictionary. */
export function guessesOf(name: ListName, alphabet: Alphabet = CHARACTERS): string[] {
  return isAmong(LANGUAGES, name) ? wordsOf(`${name}-all`, alphabet) : answersOf(name, alphabet);
}

/** Commonest first. In English they are the words of `common`, less any that the named list holds rare. */
export function familiarWords(list?: string | null): string[] {
  if (isAmong(LANGUAGES, list)) return linesOf(`${list}-familiar`);
  const weights = list === "daily" && weightsOf(list);
  return weights ? withoutRare(linesOf("familiar"), weights) : linesOf("familiar");
}

/** A game as `--answers` has it by that name. */
export function listsOf(name: ListName): PlainLists {
  const [answers, weights, dictionary] = [builtInList(name), weightsOf(name), dictionaryFor(name)];
  if (dictionary === "answers") return { answers, guesses: [], fold: "", builtIn: name };
  const listed = new Set(answers);
  return {
    answers,
    guesses: guessesOf(dictionary).filter((word) => !listed.has(word)),
    fold: isAmong(LANGUAGES, name) ? FOLDS[name] : "",
    ...(weights && { weights: Object.fromEntries(weights) }),
    familiar: familiarWords(name),
    builtIn: name,
  };
}

export const dailyLists = (): PlainLists => listsOf("daily");

/** A built-in list with its own dictionary, folding, weights and familiar words. */
export function builtInLexicon(name: ListName): Lexicon {
  return new Lexicon(listsOf(name));
}
