import { InputError } from "../game/input-error.ts";
import { Lexicon, MAX_ANSWERS, MAX_GUESSES } from "../game/lexicon.ts";
import { readWordList, type WordList } from "../input/word-list.ts";
import { builtInList, builtInPath, isBuiltIn } from "../node/built-in.ts";
import { readUserFile, userPath } from "../node/files.ts";
import type { Origin } from "../report/report.ts";
import { type Message, option, prefixed, remedy } from "../text/message.ts";
import { quote } from "../text/quote.ts";
import type { CommonFlags } from "./flags.ts";
import { notice } from "./terminal.ts";

export interface Lists {
  readonly lexicon: Lexicon;
  readonly answers: Origin;
  readonly guesses: Origin;
  /** The full paths of the files that they were read from. */
  readonly paths: readonly string[];
}

/** The built-in dictionary serves by default if it holds this share of the answers. */
const LEAST_COVERAGE = 0.9;

const FINAL_FORMS = ["ς=σ", "ך=כ", "ם=מ", "ן=נ", "ף=פ", "ץ=צ"];

function load(
  list: string,
  role: "answers" | "guesses",
  length: number | undefined,
  column: string | undefined,
  most: number,
): WordList & Origin {
  if (!isBuiltIn(list)) {
    const { name, content } = readUserFile(list);
    const read = readWordList(content, { name, length, column, most });
    return { ...read, name, builtIn: false };
  }
  const words = builtInList(list);
  if (length !== undefined && length !== words[0].length) {
    throw new InputError({
      problem: `The built-in list ${quote(list)} has words of ${words[0].length} letters, not ${length}.`,
      remedy: remedy`Give ${option(role)} a file of your own.`,
    });
  }
  return { words, length: words[0].length, notes: [], name: list, builtIn: true };
}

function loadGuesses(flags: CommonFlags, answers: WordList): Origin & { words: string[] } {
  const own = { name: "answers", builtIn: true, words: [], notes: [] };
  if (flags.guesses === "answers") return own;
  if (flags.guesses !== undefined) {
    return load(flags.guesses, "guesses", answers.length, flags.column, MAX_GUESSES);
  }
  const all = load("all", "guesses", undefined, undefined, MAX_GUESSES);
  const known = new Set(all.words);
  const held = answers.words.filter((word) => known.has(word)).length;
  if (held >= LEAST_COVERAGE * answers.words.length) return all;
  const note = {
    problem: `The built-in dictionary holds under ${100 * LEAST_COVERAGE}% of these answers, so it is not used.`,
    remedy: remedy`Name a dictionary with ${option("guesses")}.`,
  };
  return { ...own, notes: [note] };
}

/** Greek and Hebrew write some letters another way at the end of a word. Most games fold them. */
function finalFormNotes(lexicon: Lexicon): Message[] {
  const text = lexicon.answers.join("");
  const pairs = FINAL_FORMS.filter(
    ([final, , usual]) =>
      text.includes(final) && new Set(lexicon.lettersOf(final + usual)).size > 1,
  );
  return pairs.length > 0
    ? [
        {
          problem: "Final forms count as letters of their own.",
          remedy: remedy`If your game treats them as the usual ones, add ${option("fold", pairs.join(","))}`,
        },
      ]
    : [];
}

/** Reads the lists that the flags name, and says on stderr how they were read. */
export function loadLists(flags: CommonFlags): Lists {
  const answers = load(flags.answers, "answers", flags.length, flags.column, MAX_ANSWERS);
  const guesses = loadGuesses(flags, answers);
  const lexicon = new Lexicon({ answers: answers.words, guesses: guesses.words, fold: flags.fold });
  answers.notes.push(...finalFormNotes(lexicon));
  const merged = answers.words.length - lexicon.answers.length;
  if (merged > 0) {
    answers.notes.push(
      `Folding made ${merged} of the answers the same as others; each counts once.`,
    );
  }
  for (const note of answers.notes) notice(prefixed(`${answers.name}: `, note));
  for (const note of guesses.notes)
    notice(guesses.builtIn ? note : prefixed(`${guesses.name}: `, note));
  const paths = [flags.answers, flags.guesses ?? "all"]
    .filter((list, i) => i === 0 || list !== "answers")
    .map((list) => (isBuiltIn(list) ? builtInPath(list) : userPath(list)));
  return { lexicon, answers, guesses, paths };
}
