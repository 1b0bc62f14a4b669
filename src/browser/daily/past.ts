// The answers that have been used: those that the player typed, and those of their kept games.
import { InputError } from "../../game/input-error.ts";
import { exclusionNote, readPastAnswers } from "../../input/past-answers.ts";
import type { Message } from "../../text/message.ts";
import { type Game, KeptGames } from "../kept-games.ts";
import { type Page, pageOf } from "../page.ts";
import { Stored, useStorage } from "../storage.ts";

export interface Past {
  /** As it was pasted. */
  readonly text: string;
  /** The chance that the answer is one of them after all. */
  readonly repeats: number;
}

const NO_PAST: Past = { text: "", repeats: 0 };
const PAST_VERSION = 1;

interface Typed {
  readonly past: Past;
  /** The words that were read from the text. */
  readonly words: readonly string[];
  /** How they were read. */
  readonly notes: readonly Message[];
}

/** A lexicon is slow to make, and a new page starts new workers. Hints and reviews need one each. */
const MAX_PAGES = 4;

export class PastAnswers {
  readonly games: KeptGames;
  readonly stored: Stored<Past>;
  /** The words in the text as it was last read, as a long one is too slow to read for each hint. */
  readonly #lastRead: Stored<Pick<Past, "text"> & Pick<Typed, "words">>;
  readonly #whole: Page;
  readonly #pages = new Map<string, Page>();
  #typed: Typed | undefined;

  constructor(whole: Page) {
    const list = whole.lexicon.builtIn === "daily" ? "" : `:${whole.listId}`;
    this.stored = new Stored(`guesswork:past-answers${list}`, PAST_VERSION);
    this.#lastRead = new Stored(`guesswork:past-words${list}`, PAST_VERSION);
    this.games = new KeptGames(whole);
    this.#whole = whole;
  }

  get #past(): Past {
    const { text, repeats } = this.stored.read();
    return typeof text === "string" && typeof repeats === "number" ? { text, repeats } : NO_PAST;
  }

  get typed(): Typed {
    const past = this.#past;
    if (JSON.stringify(past) === JSON.stringify(this.#typed?.past)) return this.#typed!;
    try {
      return (this.#typed = this.#read(past));
    } catch (error) {
      // The text is kept, for the reader to mend.
      return (this.#typed = { past, words: [], notes: [(error as InputError).problem] });
    }
  }

  /** The page without the typed answers, and without those of some games if any would be left. */
  pageAfter(games: readonly Game[]): Page {
    const [past, last] = [this.#past, this.#lastRead.read()];
    const words: readonly string[] =
      last.text === past.text && Array.isArray(last.words) ? last.words : this.typed.words;
    const used = new Set([...words, ...games.flatMap(({ answer }) => answer ?? [])]);
    const isAnyLeft = this.#whole.lexicon.answers.some((word) => !used.has(word));
    return this.#without(isAnyLeft ? [...used] : words, past.repeats);
  }

  /**
   * `known` has the past answers that there were when the reader began to edit them. Any that have
   * been saved since are kept too. Throws an `InputError`, and changes nothing, if that can't be done.
   */
  exclude(past: Past, known: readonly string[]): void {
    let typed = this.#read(past);
    const seen = new Set([...known, ...typed.words]);
    const missed = this.typed.words.filter((word) => !seen.has(word));
    if (missed.length > 0) {
      const wanted = String([...typed.words, ...missed].sort());
      const text = [past.text.trimEnd(), ...missed].join("\n").trimStart();
      const names = this.#whole.wordList(missed, 10);
      typed = this.#read({ ...past, text });
      // More lines can change how the rest are read.
      if (String(typed.words.toSorted()) !== wanted) {
        throw new InputError(
          `While you were editing, another tab saved ${names}. Add that to your text too.`,
        );
      }
      typed = { ...typed, notes: [`Kept ${names}, saved while you were editing.`, ...typed.notes] };
    }
    this.#typed = typed;
    this.stored.write(typed.past);
  }

  #read(past: Past): Typed {
    const file = { name: "the past answers", content: past.text };
    const { words, notes } = readPastAnswers(file, this.#whole.lexicon);
    if (words.length === 0) return { past, words, notes };
    const { lexicon } = this.#without(words, past.repeats);
    this.#lastRead.write({ text: past.text, words });
    return { past, words, notes: [...notes, exclusionNote(lexicon, words)] };
  }

  #without(words: readonly string[], repeats: number): Page {
    const whole = this.#whole;
    if (words.length === 0) return whole;
    const key = [repeats, ...words].join();
    const exclude = [...(whole.lists.exclude ?? []), ...words];
    const page =
      this.#pages.get(key) ??
      pageOf({ ...whole, best: {}, lists: { ...whole.lists, exclude, repeats } });
    this.#pages.delete(key);
    this.#pages.set(key, page);
    if (this.#pages.size > MAX_PAGES) this.#pages.delete([...this.#pages.keys()][0]);
    return page;
  }
}

/** Draws a component again when the past answers change. */
export function usePast(past: PastAnswers | null): void {
  useStorage(past?.stored.key);
  useStorage(past?.games.prefix);
}
