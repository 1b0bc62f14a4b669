import { createContext } from "preact";
import { onDaily } from "../../report/page-data.ts";
import { type Page, pageOf } from "../page.ts";
import { PastAnswers } from "./past.ts";

/** Whether the report's tools work on its own list or on the daily puzzle. Fires "change". */
export class ListChoice extends EventTarget {
  /** Whether the report is on the daily puzzle itself, so that there is nothing to switch. */
  readonly isFixed: boolean;

  readonly #own: Page;
  #isChosen: boolean = new URLSearchParams(location.search).get("list") === "daily";
  #past: PastAnswers | undefined;

  /** The page must have the daily lists. */
  constructor(own: Page) {
    super();
    this.#own = own;
    this.isFixed = own.lexicon.builtIn === "daily";
    // Back undoes a clue, and mustn't quietly change the list as well.
    window.addEventListener("popstate", () => this.#keepInAddress());
    // Choosing the list first turns such a link into a jump within the page, which loses no clues.
    for (const link of document.querySelectorAll('a[href^="?list=daily#"]'))
      link.addEventListener("click", () => this.choose(true));
  }

  /** Those of the daily puzzle, if it is chosen. */
  get past(): PastAnswers | null {
    if (!this.isFixed && !this.#isChosen) return null;
    return (this.#past ??= new PastAnswers(this.isFixed ? this.#own : pageOf(onDaily(this.#own))));
  }

  choose(isDaily: boolean): void {
    this.#isChosen = isDaily;
    this.#keepInAddress();
    this.dispatchEvent(new Event("change"));
  }

  #keepInAddress(): void {
    const address = new URL(location.href);
    if (this.#isChosen) address.searchParams.set("list", "daily");
    else address.searchParams.delete("list");
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }
}

/** Null on a user's own list, which has no switch. */
export const ChoiceContext = createContext<ListChoice | null>(null);
