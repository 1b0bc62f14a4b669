import { DEFAULT_MAX_GUESSES, type GameOptions } from "../game/game.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import { positionAfter } from "../game/position.ts";
import { findGuess, newWordNotices } from "../input/new-words.ts";
import { isColours, requireGuess, splitWords } from "../input/typed-words.ts";
import { type OpenerRating, rateOpeners } from "../study/compare.ts";
import { agree, listOf } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { Context } from "./context.ts";
import { OWN_ANSWERS } from "./defaults.ts";
import { withGuesses } from "./position.ts";

export interface NamedLexicon {
  readonly name: string;
  readonly lexicon: Lexicon;
}

/** With no mode, the words are rated in normal and in hard mode. */
export interface CompareRequest extends GameOptions {
  /** One by one, or with commas between. */
  readonly words: string | readonly string[];
  /** By default, the context's lexicon. They share the time limit. */
  readonly lists?: readonly NamedLexicon[];
  /** Hears the figures so far, for one list and mode at a time. */
  readonly watch?: (soFar: readonly OpenerRating[]) => void;
}

export interface ComparedRow extends OpenerRating {
  readonly list: string;
  readonly mode: Mode;
  readonly entropyBits: number;
}

export interface Compared<Row = ComparedRow> {
  /** By list, then by mode, and then as the words were given. */
  readonly rows: readonly Row[];
  /** Of words that a dictionary lacks, or that a list can't take. */
  readonly notes: readonly string[];
}

export type CompareDocument = Compared<Omit<ComparedRow, "meanStatus" | "winStatus">>;

/** The words as they were typed. Each can be played on one of the lists at least. */
function readWords(lists: readonly NamedLexicon[], given: CompareRequest["words"]): string[] {
  const refusal = (problem: string): InputError => new InputError(problem, { option: "words" });
  const [{ lexicon }] = lists;
  const words = splitWords(lexicon, given);
  if (words.length === 0) throw refusal("There is no word to compare. Give one opener or more.");
  for (const word of words) {
    if (lists.every((list) => isColours(list.lexicon, word)))
      throw refusal(`${quote(word)} is a guess's colours. Give only the openers to compare.`);
    if (!lists.some((list) => findGuess(list.lexicon, word)))
      requireGuess(lexicon, word, "The word", "words");
  }
  return words;
}

function notesOn(lexicon: Lexicon, typed: readonly string[], words: readonly string[]): string[] {
  const unfit = [...new Set(typed)].filter((word) => !findGuess(lexicon, word));
  const leftOut = `${listOf(unfit.map((word) => quote(word)))} ${agree(unfit, "is", "are")} left out, as this list's words have another length or other letters.`;
  return [...(unfit.length > 0 ? [leftOut] : []), ...newWordNotices(lexicon, words)];
}

/** Each opener's mean and chance of winning, on each list and in each mode. */
export async function compare(context: Context, request: CompareRequest): Promise<Compared> {
  const own = { name: context.lexicon.builtIn ?? OWN_ANSWERS, lexicon: context.lexicon };
  const { lists = [own], maxGuesses = DEFAULT_MAX_GUESSES, watch } = request;
  const modes: Mode[] = request.mode ? [request.mode] : ["normal", "hard"];
  const typed = readWords(lists, request.words);
  const named = (name: string, text: string): string =>
    lists.length > 1 ? `${name}: ${text}` : text;
  context.progress("Comparing openers");

  const compareOn = async ({ name, lexicon }: NamedLexicon): Promise<Compared> => {
    const words = [...new Set(typed.flatMap((word) => findGuess(lexicon, word) ?? []))];
    const notes = notesOn(lexicon, typed, words).map((note) => named(name, note));
    if (words.length === 0) return { rows: [], notes };
    // A word that the dictionary lacks may only open, so that it changes no other word's figures.
    const barred = { key: 1, words: words.filter((word) => !lexicon.find(word)) };
    const start = {
      ...positionAfter(lexicon, [], "normal", maxGuesses),
      ...(barred.words.length > 0 && { barred }),
    };
    const rows = await context.pool.with(lexicon, (listed) =>
      withGuesses(listed, start, words, async (pool) => {
        try {
          pool.startSearch();
        } catch (error) {
          throw error instanceof InputError ? new InputError(named(name, error.problem)) : error;
        }
        const { entropy } = await pool.run("score", start, words);
        const rateIn = async (mode: Mode): Promise<ComparedRow[]> =>
          (await rateOpeners(pool, { ...start, mode }, words, watch)).map(
            ({ guess, ...rest }, i) => ({
              guess,
              list: name,
              mode,
              entropyBits: entropy[i],
              ...rest,
            }),
          );
        return Promise.all(modes.map(rateIn));
      }),
    );
    return { rows: rows.flat(), notes };
  };
  // All at once, so that the time which a short list doesn't need goes to the long ones.
  const all = await Promise.all(lists.map(compareOn));
  return { rows: all.flatMap(({ rows }) => rows), notes: all.flatMap(({ notes }) => notes) };
}

export function compareDocument({ rows, notes }: Compared): CompareDocument {
  return {
    rows: rows.map(({ guess, list, mode, entropyBits, mean, winChance, status }) => {
      return { guess, list, mode, entropyBits, mean, winChance, status };
    }),
    notes,
  };
}
