// The word lists that the flags name. Each is a built-in one, or a file.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { WriteRequest } from "../api/write-report.ts";
import type { NamedLexicon } from "../app/compare.ts";
import { DEFAULT_ANSWERS, isOurGame } from "../app/defaults.ts";
import { Alphabet } from "../game/alphabet.ts";
import { InputError, wrongValue } from "../game/input-error.ts";
import { Lexicon, MAX_ANSWERS } from "../game/lexicon.ts";
import {
  ENGLISH_LISTS,
  FOLDS,
  isAmong,
  LANGUAGES,
  LIST_NAMES,
  type ListName,
} from "../game/list-names.ts";
import { ENCODINGS, isEncoding } from "../input/decode.ts";
import { NUMBERS_UNUSED } from "../input/list/reading.ts";
import { exclusionNote, type PastAnswers, readPastAnswers } from "../input/past-answers.ts";
import { readWordList, type WordList, type WordListOptions } from "../input/word-list.ts";
import {
  answersOf,
  builtInPath,
  dictionaryFor,
  familiarWords,
  guessesOf,
  weightsOf,
} from "../node/built-in.ts";
import { isFolder, readUserFile, userPath } from "../node/files.ts";
import type { Origin } from "../report/report.ts";
import {
  type Message,
  option,
  type OptionName,
  prefixed,
  problemOf,
  remedy,
} from "../text/message.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { CommonFlags } from "./flags.ts";
import { notice, speakOf } from "./terminal.ts";

/** `path` is in full, so that no output is written over the list. */
type Source = Origin & { readonly path: string };
type Loaded = WordList & Source;
type Reading = Omit<WordListOptions, "name">;

function builtInName({ builtIn, name }: Source): string | undefined {
  return builtIn ? name : undefined;
}

/** A user's file keeps its name, unless that is one of the English lists, which came before any. */
function isBuiltIn(list: string): list is ListName {
  if (isAmong(ENGLISH_LISTS, list)) return true;
  return isAmong(LIST_NAMES, list) && (!existsSync(userPath(list)) || isFolder(list));
}

function loadBuiltIn(list: ListName, role: OptionName, options: Reading): Loaded {
  const { length, weights: asked } = options;
  const alphabet = new Alphabet(options.tiles);
  const words = role === "guesses" ? guessesOf(list, alphabet) : answersOf(list, alphabet);
  if (words.length === 0) {
    const problem = `With those tiles, no word of the built-in list ${quote(list)} keeps its length.`;
    throw new InputError({ problem, remedy: remedy`Leave out ${option("tiles")}.` });
  }
  const own = alphabet.lengthOf(words[0]);
  if (length !== undefined && length !== own) {
    throw new InputError({
      problem: `The built-in list ${quote(list)} has words of ${own} letters, not ${length}.`,
      remedy: remedy`Give ${option(role)} a file of your own.`,
    });
  }
  const weights = role === "answers" && asked !== "none" ? weightsOf(list, alphabet) : null;
  if (asked !== undefined && asked !== (weights ? "auto" : "none")) {
    throw new InputError({
      problem: `The built-in list ${quote(list)} has no ${weights ? `column ${quote(asked)}` : "weights"}.`,
      remedy: weights
        ? remedy`Leave out ${option("weights")}.`
        : remedy`Leave out ${option("weights")}, or give ${option("answers")} daily or a file with numbers.`,
    });
  }
  const kept = `With those tiles, ${quote(list)} has ${count(words.length, "answer")} of ${own} letters.`;
  const notes = role === "answers" && alphabet.named.length > 0 ? [kept] : [];
  const isFamiliar = role === "familiar" && isAmong(LANGUAGES, list);
  const read = {
    words,
    inOrder: isFamiliar ? familiarWords(list) : words,
    weights,
    length: own,
    notes,
  };
  return { ...read, name: list, builtIn: true, path: builtInPath(list) };
}

function loadList(list: string, role: OptionName, options: Reading): Loaded {
  if (isBuiltIn(list)) return loadBuiltIn(list, role, options);
  if (/^[^./\\]{2,}$/.test(list) && !existsSync(userPath(list))) {
    throw new InputError(
      `Can't read ${quote(list)}: there is no such file or folder. Check the path, or choose a built-in list: ${LIST_NAMES.join(", ")}.`,
    );
  }
  const { name, content } = readUserFile(list);
  const read = readWordList(content, { ...options, name });
  const offer = {
    problem: NUMBERS_UNUSED,
    remedy: remedy`To go by them, add ${option("weights", "auto")}.`,
  };
  const isOffered = role === "answers" && options.weights === undefined;
  const notes = read.notes.map((note) => (note === NUMBERS_UNUSED && isOffered ? offer : note));
  return { ...read, notes, name, builtIn: false, path: userPath(list) };
}

function loadPast(list: string, lexicon: Lexicon, options: Reading): PastAnswers & Source {
  if (isBuiltIn(list)) return loadBuiltIn(list, "exclude", options);
  const file = readUserFile(list, options.encoding);
  const read = readPastAnswers(file, lexicon, options.column);
  return { ...read, name: file.name, builtIn: false, path: userPath(list) };
}

/** The lexicon, and what a report needs to know of where it came from. */
export interface Lists extends Required<Pick<WriteRequest, "origins" | "provenance" | "inputs">> {
  readonly lexicon: Lexicon;
}

/** The built-in dictionary serves by default if it holds this share of the answers. */
const MIN_COVERAGE = 0.9;

const FINAL_FORMS = ["ς=σ", "ך=כ", "ם=מ", "ן=נ", "ף=פ", "ץ=צ"];

function loadGuesses(flags: CommonFlags, answers: Loaded, reading: Reading): Loaded {
  const own = { ...answers, name: "answers", builtIn: true, notes: [] };
  if (flags.guesses === "answers") return own;
  if (flags.guesses !== undefined) return loadList(flags.guesses, "guesses", reading);
  const dictionary = answers.builtIn ? dictionaryFor(answers.name as ListName) : "all";
  if (dictionary === "answers") return own;
  const all = loadBuiltIn(dictionary, "guesses", { tiles: reading.tiles });
  const known = new Set(all.words);
  const held = answers.words.filter((word) => known.has(word)).length;
  if (held >= MIN_COVERAGE * answers.words.length) return all;
  const note = {
    problem: `The built-in dictionary holds under ${100 * MIN_COVERAGE}% of these answers, so it is not used.`,
    remedy: remedy`Name a dictionary with ${option("guesses")}.`,
  };
  return { ...own, notes: [note] };
}

/** Commonest first: in the list's own order, unless that is only alphabetical. */
function familiarIn({ words, inOrder }: WordList): readonly string[] {
  if (words.some((word, i) => word !== inOrder[i])) return inOrder;
  const own = new Set(words);
  return [...new Set([...familiarWords().filter((word) => own.has(word)), ...words])];
}

/** Greek and Hebrew write some letters another way at the end of a word. Most games fold them. */
function finalFormNotes(lexicon: Lexicon): Message[] {
  const text = lexicon.answers.join("");
  const pairs = FINAL_FORMS.filter(
    ([final, , usual]) =>
      text.includes(final) && new Set(lexicon.lettersOf(final + usual)).size > 1,
  );
  if (pairs.length === 0) return [];
  const fold = remedy`If your game treats them as the usual ones, add ${option("fold", pairs.join(","))}`;
  return [{ problem: "Final forms count as letters of their own.", remedy: fold }];
}

/** Reads one list of answers and the lists that go with it. `tell` hears how they were read. */
function loadLists(list: string, flags: CommonFlags, tell: (note: Message) => void): Lists {
  const { column, encoding, tiles, weights, repeats = 0 } = flags;
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw wrongValue(encoding, "the value of --encoding", ENCODINGS, "encoding");
  }
  if (repeats > 0 && flags.exclude === undefined) {
    throw new InputError({
      problem: `A chance of ${repeats} for a repeat needs some past answers.`,
      remedy: remedy`Name them with ${option("exclude")}, or leave out ${option("repeats")}.`,
    });
  }
  const answers = loadList(list, "answers", { ...flags, most: MAX_ANSWERS });
  const reading = { length: answers.length, tiles, column, encoding };
  const guesses = loadGuesses(flags, answers, reading);
  const builtIn = builtInName(answers);
  const hasOurs = isOurGame(builtIn, builtInName(guesses));
  // A file of answers takes after the language whose dictionary it is given.
  const language = LANGUAGES.find((name) => name === (builtIn ?? builtInName(guesses)));
  const usual = language ? familiarWords(language) : hasOurs ? familiarWords(builtIn) : null;
  const familiar =
    flags.familiar === undefined ? null : loadList(flags.familiar, "familiar", reading);
  const lists = {
    answers: answers.words,
    guesses: guesses.words === answers.words ? [] : guesses.words,
    fold: flags.fold ?? (language && FOLDS[language]),
    tiles,
    weights: answers.weights,
    familiar: familiar ? familiarIn(familiar) : usual,
    builtIn,
  };
  let lexicon = new Lexicon(lists);
  const past = flags.exclude === undefined ? null : loadPast(flags.exclude, lexicon, reading);
  if (past) lexicon = new Lexicon({ ...lists, exclude: past.words, repeats });

  answers.notes.push(...finalFormNotes(lexicon));
  const merged = answers.words.length - lexicon.listed.length;
  if (merged > 0) {
    const each = answers.weights ? "their weights add up" : "each counts once";
    answers.notes.push(`Folding made ${merged} of the answers the same as others; ${each}.`);
  }
  const noted = past && { ...past, notes: [...past.notes, exclusionNote(lexicon, past.words)] };
  const read = [answers, guesses, familiar, noted].filter((list) => list !== null);
  for (const { name, builtIn, notes } of read)
    for (const note of notes) tell(builtIn ? note : prefixed(`${name}: `, note));
  const provenance = {
    column,
    weights: answers.weights ? (weights ?? "auto") : "none",
    exclude: past?.name,
    familiar: familiar?.name,
  };
  return {
    lexicon,
    origins: { answers, guesses },
    provenance,
    inputs: read.map(({ path }) => path),
  };
}

/** Reads the answers, or each of `--lists` once, and says on stderr how they were read. */
export function loadEach(flags: CommonFlags): (Lists & NamedLexicon)[] {
  const { lists: typed = [flags.answers ?? DEFAULT_ANSWERS], weights } = flags;
  const keyOf = (list: string): string => (isBuiltIn(list) ? list : userPath(list));
  const lists = [...new Map(typed.map((list) => [keyOf(list), list])).values()];
  const isAlone = lists.length === 1;
  const loaded = lists.map((list) => {
    // Beside other lists, a built-in one keeps its own weights: a column is for the files.
    const keepsOwn = !isAlone && isBuiltIn(list) && weights !== "none";
    const hasTwin = lists.some((other) => other !== list && basename(other) === basename(list));
    const name = hasTwin ? list : basename(list);
    const tell = (note: Message): void => {
      const isNamed = isAlone || problemOf(note).problem.startsWith(`${name}: `);
      notice(isNamed ? note : prefixed(`${name}: `, note));
    };
    const one = loadLists(list, keepsOwn ? { ...flags, weights: undefined } : flags, tell);
    return { ...one, name: hasTwin ? name : one.origins.answers.name };
  });
  speakOf(loaded[0].lexicon);
  return loaded;
}
