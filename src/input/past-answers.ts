import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { spellerOf } from "../game/speller.ts";
import type { Message } from "../text/message.ts";
import { agree, chance, count } from "../text/prose.ts";
import { readFile, type UserFile } from "./decode.ts";
import { parseGames, type ReadGames } from "./games.ts";
import { asWord } from "./history/words.ts";
import { MAX_TURNS } from "./limits.ts";
import { takeAddedWords } from "./list/added-words.ts";
import { type Entry, NUMBERS_UNUSED } from "./list/reading.ts";
import { Notes, onLines } from "./notes.ts";
import { tidy } from "./text.ts";
import { parseWordList } from "./word-list.ts";

export interface PastAnswers {
  readonly words: readonly string[];
  readonly notes: readonly Message[];
}

/**
 * Tells games from a word list that is wrapped over lines. Such a list has even or very long lines,
 * or is sorted. Games have colours, differ in length, or share an opener.
 */
function areGames({ games, leftOut, isHeaded }: ReadGames): boolean {
  if (games.some(({ patterns }) => patterns !== null)) return true;
  // Answers beside scores are read as a list, so that days that were not played count too.
  if (isHeaded) return !games.some(({ guesses, answer }) => guesses === null && answer !== null);
  const rows = games.map(({ guesses }) => guesses ?? []).filter(({ length }) => length > 1);
  if (rows.length * 2 <= games.length + leftOut.length) return false;
  const [first, ...lengths] = rows.map(({ length }) => length);
  const isEven = lengths.every(
    (length, i) => length === first || (i === lengths.length - 1 && length < first),
  );
  const isLong =
    lengths.filter((length) => length > DEFAULT_MAX_GUESSES).length * 2 > lengths.length;
  const namesAnswer = games.some(({ guesses, answer }) => answer !== guesses?.at(-1));
  const sharesOpener = new Set(rows.map(([opener]) => opener)).size < rows.length;
  const isSorted = rows.flat().every((word, i, all) => i === 0 || all[i - 1] < word);
  return !isLong && !isSorted && (namesAnswer || sharesOpener || !isEven);
}

function historyIn(text: string, lexicon: Lexicon): ReadGames | null {
  try {
    const history = parseGames(text, { lexicon, maxGuesses: MAX_TURNS }, new Notes());
    return areGames(history) ? history : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function answersOf(history: ReadGames, added: readonly Entry[], lexicon: Lexicon): PastAnswers {
  const { games, leftOut } = history;
  const answers = games.flatMap(({ answer }) => answer ?? []);
  const further = added.flatMap(({ text }) => asWord(text, lexicon) ?? []);
  const unknown = [...games.filter(({ answer }) => answer === null), ...leftOut];
  const notes = [
    `Read it as ${count(games.length, "played game")}, and took only their answers. If it is a list, give each word a line.`,
    added.length > 0 && `Also took ${count(further.length, "word")} with no date.`,
    unknown.length > 0 && `Found no answer on ${onLines(unknown.map(({ line }) => line))}.`,
  ].filter((note) => note !== false);
  return { words: [...new Set([...answers, ...further])], notes };
}

/** Reads a word list, or takes the answers of a history of games. There may be none yet. */
export function readPastAnswers(file: UserFile, lexicon: Lexicon, column?: string): PastAnswers {
  return readFile(file, (text, notes) => {
    if (text.trim() === "") return { words: [], notes: [] };
    const { rest, added } = takeAddedWords(tidy(text), lexicon.alphabet.lengthOf);
    const history = historyIn(added.length > 0 ? rest : text, lexicon);
    if (history) return answersOf(history, added, lexicon);
    const { length, tiles } = lexicon;
    const list = parseWordList(text, { name: file.name, length, tiles, column }, notes);
    return { words: list.words, notes: list.notes.filter((note) => note !== NUMBERS_UNUSED) };
  });
}

/** Empty unless the lexicon has a lower chance of a repeat than it was given. */
export function loweredRepeatsNote(lexicon: Lexicon): string {
  const asked = lexicon.repeats === 0 ? 0 : lexicon.toJSON().repeats!;
  if (lexicon.repeats >= asked) return "";
  return `The chance of a repeat was lowered from ${chance(asked)} to ${chance(lexicon.repeats)}, as more would make the past answers likelier than if they had never come up.`;
}

/** What became of the past answers, in the lexicon that excludes them. */
export function exclusionNote(lexicon: Lexicon, words: readonly string[]): string {
  const { repeats } = lexicon;
  const listed = new Set(lexicon.listed);
  const strangers = words.map((word) => lexicon.spell(word)).filter((word) => !listed.has(word));
  const did = repeats > 0 ? `Shared a chance of ${chance(repeats)} among` : "Excluded";
  const { wordList } = spellerOf(lexicon);
  const sentences = [
    `${did} ${count(words.length - strangers.length, "past answer")}.`,
    loweredRepeatsNote(lexicon),
    strangers.length > 0 &&
      `${wordList(strangers, 5)} ${agree(strangers, "is", "are")} not on the list of answers anyway.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
