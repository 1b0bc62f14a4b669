// Which list the switchable parts work on: the report's own, or the daily puzzle less past answers.
import { createContext } from "preact";
import type { InputError } from "../../game/input-error.ts";
import type { PlainLists } from "../../game/lexicon.ts";
import { exclusionNote, readPastAnswers } from "../../input/past-answers.ts";
import type { Message } from "../../text/message.ts";
import { type Page, pageOf } from "../page.ts";
import { readStored, type Store, writeStored } from "../storage.ts";

export interface Past {
  /** As it was pasted. */
  readonly text: string;
  /** The chance that the answer is one of them after all. */
  readonly repeats: number;
}

const NO_PAST: Past = { text: "", repeats: 0 };
const PAST_KEY = "guesswork:past-answers";
const PAST_VERSION = 1;
const STORE: Store = () => localStorage;

function storedPast(): Past {
  const { version, text, repeats } = readStored<Past>(STORE, PAST_KEY) ?? {};
  const isUsable =
    version === PAST_VERSION && typeof text === "string" && typeof repeats === "number";
  return isUsable ? { text, repeats } : NO_PAST;
}

interface Daily {
  readonly page: Page;
  readonly past: Past;
  /** How the past answers were read. */
  readonly notes: readonly Message[];
}

/** The choice is kept in the address, as ?list=daily, and the past answers in storage. */
export class ListChoice {
  /** Whether the report is on the daily puzzle itself, so that there is nothing to switch. */
  readonly isFixed: boolean;

  readonly #own: Page;
  readonly #listeners = new Set<() => void>();
  #isChosen: boolean = new URLSearchParams(location.search).get("list") === "daily";
  #whole: Page | undefined;
  #daily: Daily | undefined;

  /** The page must have the daily lists. */
  constructor(own: Page) {
    this.#own = own;
    this.isFixed = own.lexicon.builtIn === "daily";
    // Back undoes a clue, and mustn't quietly change the list as well.
    window.addEventListener("popstate", () => this.#keepInAddress());
    // With the list chosen first, such a link stays within the page, and keeps the position.
    for (const link of document.querySelectorAll('a[href^="?list=daily#"]'))
      link.addEventListener("click", () => this.choose(true));
  }

  get isDaily(): boolean {
    return this.isFixed || this.#isChosen;
  }

  get page(): Page {
    return this.isDaily ? this.daily.page : this.#own;
  }

  get daily(): Daily {
    try {
      return (this.#daily ??= this.#dailyWithout(storedPast()));
    } catch (error) {
      // The text is kept, for the reader to mend.
      const notes = [(error as InputError).problem];
      return (this.#daily = { ...this.#dailyWithout(NO_PAST), past: storedPast(), notes });
    }
  }

  listen(listener: () => void): void {
    this.#listeners.add(listener);
  }

  choose(isDaily: boolean): void {
    this.#isChosen = isDaily;
    this.#keepInAddress();
    this.#tell();
  }

  /** Throws an `InputError`, and changes nothing, if they can't be read. */
  exclude(past: Past): void {
    const { page } = this.daily;
    this.#daily = this.#dailyWithout(past);
    if (page !== this.#whole) page.openerWorker.stop();
    writeStored(STORE, PAST_KEY, { version: PAST_VERSION, ...past });
    this.#tell();
  }

  #keepInAddress(): void {
    const address = new URL(location.href);
    if (this.#isChosen) address.searchParams.set("list", "daily");
    else address.searchParams.delete("list");
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }

  #dailyWithout(past: Past): Daily {
    const own = this.#own;
    const on = (lists: PlainLists): Page =>
      pageOf({ ...own, lists, listName: "daily", best: {}, canSearch: true });
    const whole = (this.#whole ??= this.isFixed ? own : on(own.daily!));
    const file = { name: "the past answers", content: past.text };
    const { words, notes } = readPastAnswers(file, whole.lexicon);
    if (words.length === 0) return { page: whole, past, notes };
    const { repeats } = past;
    const page = on({
      ...whole.lists,
      exclude: [...(whole.lists.exclude ?? []), ...words],
      repeats,
    });
    return { page, past, notes: [...notes, exclusionNote(page.lexicon, words)] };
  }
}

/** Null on a user's own list, which has no switch. */
export const ChoiceContext = createContext<ListChoice | null>(null);
