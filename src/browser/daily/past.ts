// The answers that have been used: those that the player typed, and those of their kept games.
import { InputError } from "../../game/input-error.ts";
import { type Game, KeptGames } from "../kept-games.ts";
import { type Page, pageOf } from "../page.ts";
import { Stored, useStorage, watch } from "../storage.ts";
import type { Past } from "../worker/methods.ts";

const NO_PAST: Past = { text: "", repeats: 0 };
const PAST_VERSION = 1;

interface Typed extends Past {
  /** The words that were read from the text. */
  readonly words: readonly string[];
  /** How they were read. */
  readonly notes: readonly string[];
}

/** A lexicon is slow to make, and a new page starts new workers. Hints and reviews need one each. */
const MAX_PAGES = 4;

export class PastAnswers {
  readonly games: KeptGames;
  readonly stored: Stored<Past>;
  /** The text as it was last read, as that takes a worker and some time. */
  readonly lastRead: Stored<Typed>;
  readonly #whole: Page;
  readonly #pages = new Map<string, Page>();

  constructor(whole: Page) {
    const { builtIn, tiles } = whole.lexicon;
    const list = builtIn === "daily" && tiles.length === 0 ? "" : `:${whole.listId}`;
    this.stored = new Stored(`guesswork:past-answers${list}`, PAST_VERSION);
    this.lastRead = new Stored(`guesswork:past-words${list}`, PAST_VERSION);
    this.games = new KeptGames(whole);
    this.#whole = whole;
    void this.#catchUp();
    watch(this.stored.key, () => this.#catchUp());
  }

  get #past(): Past {
    const { text, repeats } = this.stored.read();
    return typeof text === "string" && typeof repeats === "number" ? { text, repeats } : NO_PAST;
  }

  /** Null until the stored text has been read. */
  get #known(): Typed | null {
    const [past, { text, repeats, words, notes }] = [this.#past, this.lastRead.read()];
    if (past.text === "") return { ...past, words: [], notes: [] };
    const isRead = text === past.text && repeats === past.repeats;
    return isRead && Array.isArray(words) && Array.isArray(notes)
      ? { ...past, words, notes }
      : null;
  }

  get typed(): Typed {
    return this.#known ?? { ...this.#past, words: [], notes: [] };
  }

  /** The page without the typed answers, and without those of some games if any would be left. */
  pageAfter(games: readonly Game[]): Page {
    const { words, repeats } = this.typed;
    const used = new Set([...words, ...games.flatMap(({ answer }) => answer ?? [])]);
    const isAnyLeft = this.#whole.lexicon.answers.some((word) => !used.has(word));
    return this.#without(isAnyLeft ? [...used] : words, repeats);
  }

  /**
   * `known` has the past answers that there were when the reader began to edit them. Any that have
   * been saved since are kept too, and a note on those is given back. It rejects with an `InputError`,
   * and changes nothing, if that can't be done.
   */
  async exclude(past: Past, known: readonly string[]): Promise<string> {
    await this.#catchUp();
    let typed = await this.#read(past);
    const seen = new Set([...known, ...typed.words]);
    const missed = this.typed.words.filter((word) => !seen.has(word));
    const names = this.#whole.wordList(missed, 10);
    if (missed.length > 0) {
      const wanted = String([...typed.words, ...missed].sort());
      const text = [past.text.trimEnd(), ...missed].join("\n").trimStart();
      typed = await this.#read({ ...past, text });
      // More lines can change how the rest are read.
      if (String(typed.words.toSorted()) !== wanted) {
        throw new InputError(
          `While you were editing, another tab saved ${names}. Add that to your text too.`,
        );
      }
    }
    this.lastRead.write(typed);
    this.stored.write({ text: typed.text, repeats: typed.repeats });
    return missed.length > 0 ? `Kept ${names}, saved while you were editing.` : "";
  }

  async #read(past: Past): Promise<Typed> {
    return { ...past, ...(await this.#whole.worker.request("pastAnswers", past)) };
  }

  /** Reads what an earlier release has stored. Text that can't be read is kept, for the player to mend. */
  async #catchUp(): Promise<void> {
    if (this.#known) return;
    const past = this.#past;
    const failed = ({ message }: Error): Typed => ({ ...past, words: [], notes: [message] });
    const typed = await this.#read(past).catch(failed);
    if (!this.#known) this.lastRead.write(typed);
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
  useStorage(past?.lastRead.key);
  useStorage(past?.games.prefix);
}
