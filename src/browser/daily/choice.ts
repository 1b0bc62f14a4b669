// Which list the switchable parts work on: the report's own, or the daily puzzle less past answers.
import { createContext } from "preact";
import { InputError } from "../../game/input-error.ts";
import type { PlainLists } from "../../game/lexicon.ts";
import { exclusionNote, readPastAnswers } from "../../input/past-answers.ts";
import type { Message } from "../../text/message.ts";
import { type Page, pageOf } from "../page.ts";
import { Stored } from "../storage.ts";

export interface Past {
  /** As it was pasted. */
  readonly text: string;
  /** The chance that the answer is one of them after all. */
  readonly repeats: number;
}

const NO_PAST: Past = { text: "", repeats: 0 };
const PAST_VERSION = 1;
export const STORED_PAST = new Stored<Past>("guesswork:past-answers", PAST_VERSION);

function storedPast(): Past {
  const { text, repeats } = STORED_PAST.read();
  return typeof text === "string" && typeof repeats === "number" ? { text, repeats } : NO_PAST;
}

interface Daily {
  readonly page: Page;
  readonly past: Past;
  /** The words that were read from the text. */
  readonly words: readonly string[];
  /** How the past answers were read. */
  readonly notes: readonly Message[];
}

/** Keeps the choice in the address, as ?list=daily, and the past answers in storage. Fires "change". */
export class ListChoice extends EventTarget {
  /** Whether the report is on the daily puzzle itself, so that there is nothing to switch. */
  readonly isFixed: boolean;

  readonly #own: Page;
  #isChosen: boolean = new URLSearchParams(location.search).get("list") === "daily";
  #whole: Page | undefined;
  #daily: Daily | undefined;

  /** The page must have the daily lists. */
  constructor(own: Page) {
    super();
    this.#own = own;
    this.isFixed = own.lexicon.builtIn === "daily";
    // Back undoes a clue, and mustn't quietly change the list as well.
    window.addEventListener("popstate", () => this.#keepInAddress());
    window.addEventListener("storage", ({ key }) => key === STORED_PAST.key && this.#follow());
    // A page that Back brings out of the browser's cache has missed those events.
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#follow());
    // Choosing the list first turns such a link into a jump within the page, which loses no clues.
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

  choose(isDaily: boolean): void {
    this.#isChosen = isDaily;
    this.#keepInAddress();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * `known` has the past answers that there were when the reader began to edit them. Any that have
   * been saved since are kept too. Throws an `InputError`, and changes nothing, if that can't be done.
   */
  exclude(past: Past, known: readonly string[]): void {
    this.#follow();
    let daily = this.#dailyWithout(past);
    const seen = new Set([...known, ...daily.words]);
    const missed = this.daily.words.filter((word) => !seen.has(word));
    if (missed.length > 0) {
      const wanted = String([...daily.words, ...missed].sort());
      const text = [past.text.trimEnd(), ...missed].join("\n").trimStart();
      const names = daily.page.wordList(missed, 10);
      daily = this.#dailyWithout({ ...past, text });
      // More lines can change how the rest are read.
      if (String(daily.words.toSorted()) !== wanted) {
        throw new InputError(
          `While you were editing, another tab saved ${names}. Add that to your text too.`,
        );
      }
      daily = { ...daily, notes: [`Kept ${names}, saved while you were editing.`, ...daily.notes] };
    }
    STORED_PAST.write(daily.past);
    this.#replace(daily);
  }

  /** Takes up what another tab has stored. */
  #follow(): void {
    const isStale = JSON.stringify(storedPast()) !== JSON.stringify(this.#daily?.past);
    if (this.#daily && isStale) this.#replace(undefined);
  }

  /** Given undefined, it has the stored past answers read again when they are next needed. */
  #replace(daily: Daily | undefined): void {
    if (this.#daily?.page !== this.#whole) this.#daily?.page.openerWorker.stop();
    this.#daily = daily;
    this.dispatchEvent(new Event("change"));
  }

  #keepInAddress(): void {
    const address = new URL(location.href);
    if (this.#isChosen) address.searchParams.set("list", "daily");
    else address.searchParams.delete("list");
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }

  #dailyWithout(past: Past): Daily {
    const own = this.#own;
    const on = (lists: PlainLists): Page =>
      pageOf({ ...own, lists, listName: "daily", best: {}, canSearch: true });
    const whole = (this.#whole ??= this.isFixed ? own : on(own.daily!));
    const file = { name: "the past answers", content: past.text };
    const { words, notes } = readPastAnswers(file, whole.lexicon);
    if (words.length === 0) return { page: whole, past, words, notes };
    const exclude = [...(whole.lists.exclude ?? []), ...words];
    const page = on({ ...whole.lists, exclude, repeats: past.repeats });
    return { page, past, words, notes: [...notes, exclusionNote(page.lexicon, words)] };
  }
}

/** Null on a user's own list, which has no switch. */
export const ChoiceContext = createContext<ListChoice | null>(null);
