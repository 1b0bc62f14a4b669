import type { GameOptions } from "../game/game.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import { positionAfter } from "../game/position.ts";
import { findGuess, newWordNotices } from "../input/new-words.ts";
import { isColours, requireGuess, splitWords } from "../input/typed-words.ts";
import { NOT_FITTED } from "../report/people.ts";
import { vocabularyOf } from "../strategy/person/vocabulary.ts";
import { type OpenerRating, rateOpeners } from "../study/compare.ts";
import { meanAfter } from "../study/difficulty.ts";
import { counting } from "../study/progress.ts";
import { agree, listOf } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { Context } from "./context.ts";
import { DEFAULT_SEED, OWN_ANSWERS } from "./defaults.ts";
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

export interface HumanRow extends ComparedRow {
  /** Of the model of a player, if it always opens so. A loss counts as one more than the limit. */
  readonly humanMean: number;
}

export type CompareDocument = Compared<Omit<HumanRow, "meanStatus" | "winStatus">>;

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

function ownList({ lexicon }: Context): NamedLexicon[] {
  return [{ name: lexicon.builtIn ?? OWN_ANSWERS, lexicon }];
}

/** Each opener's mean and chance of winning, on each list and in each mode. */
export async function compare(context: Context, request: CompareRequest): Promise<Compared> {
  const { lists = ownList(context), maxGuesses = DEFAULT_MAX_GUESSES, watch } = request;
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

/** Adds what each opener is worth to a person. That comes last, to take none of the search's time. */
export async function compareForPeople(
  context: Context,
  request: CompareRequest,
): Promise<Compared<HumanRow>> {
  const { lists = ownList(context), maxGuesses: turns = DEFAULT_MAX_GUESSES } = request;
  const compared = await compare(context, request);
  const step = counting(compared.rows.length, context.progress("Playing as a person"));
  const rows: HumanRow[] = [];
  const notes = [...compared.notes];
  for (const { name, lexicon } of lists) {
    const own = compared.rows.filter(({ list }) => list === name);
    const rated = await context.pool.with(lexicon, (pool) =>
      pool.map(own, async (row) => {
        const series = { opener: row.guess, mode: row.mode, seed: DEFAULT_SEED, turns };
        const humanMean = await meanAfter(pool, series);
        step();
        return { ...row, humanMean };
      }),
    );
    rows.push(...rated);
    if (own.length > 0 && !vocabularyOf(lexicon).isFitted)
      notes.push(lists.length > 1 ? `${name}: ${NOT_FITTED}` : NOT_FITTED);
  }
  return { rows, notes };
}

export function compareDocument({ rows, notes }: Compared<HumanRow>): CompareDocument {
  return {
    rows: rows.map(({ guess, list, mode, entropyBits, mean, winChance, status, humanMean }) => {
      return { guess, list, mode, entropyBits, mean, winChance, status, humanMean };
    }),
    notes,
  };
}
