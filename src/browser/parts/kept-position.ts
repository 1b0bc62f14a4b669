// The position of "Help with my game", kept in the page's address and in the browser's history:
// #clues=crane:BBGGB,spilt:BYBYG&mode=hard
// After a link within the page, &at=openers names the anchor that the fragment would have had.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newEntry, type Entry } from "../board/entry.ts";
import { readClues, writeClues } from "../board/address.ts";
import { WORD_STEP } from "../board/hints.tsx";
import type { Page } from "../page.ts";
import { usualMode } from "../settings.tsx";

interface Kept {
  readonly entry: Entry;
  /** The clues in the address that this list can't use. */
  readonly dropped: readonly string[];
}

function fragmentOf(entry: Entry, at?: string): string {
  return `#${writeClues(entry)}${at ? `&at=${at}` : ""}`;
}

const blank = (): Kept => ({ entry: newEntry(usualMode()), dropped: [] });

/** Marks an entry of the history, to tell a step back to it from a link that is newly followed. */
const VISITED = "visited";

/** A change in the number of clues is a step that Back undoes. One of colours or mode is not. */
export function useKeptPosition(page: Page): [Kept, (entry: Entry) => void] {
  const [kept, show] = useState(blank);
  const latest = useRef(kept);
  const keep = (next: Kept): void => show((latest.current = next));

  useLayoutEffect(() => {
    const follow = (): void => {
      const fields = new URLSearchParams(location.hash.slice(1));
      const found = readClues(page, fields);
      const isNew = history.state !== VISITED;
      const { entry } = latest.current;
      const isCarried = !found && isNew && entry.clues.length > 0;
      const address = isCarried ? fragmentOf(entry, location.hash.slice(1)) : null;
      history.replaceState(VISITED, "", address);
      if (!found) return void (isNew || keep(blank()));
      // A position is passed on for the sake of its advice, so a link to one shows that.
      keep({
        ...found,
        entry: { ...found.entry, step: isNew && found.entry.clues.length > 0 ? WORD_STEP : 0 },
      });
      // Wait until every part is drawn, as those above the target push it down.
      const target = fields.get("at") ?? "position";
      if (isNew) setTimeout(() => document.getElementById(target)?.scrollIntoView());
    };
    // Back and Forward fire no "hashchange" if the addresses differ in their list as well.
    const followStep = (): void => void (history.state === VISITED && follow());
    const unmounted = new AbortController();
    follow();
    window.addEventListener("hashchange", follow, { signal: unmounted.signal });
    window.addEventListener("popstate", followStep, { signal: unmounted.signal });
    return () => unmounted.abort();
  }, []);

  const change = (entry: Entry): void => {
    const last = latest.current.entry;
    const isStep = entry.clues.length !== last.clues.length;
    const isSame = fragmentOf(entry) === fragmentOf(last);
    if (!isSame) history[isStep ? "pushState" : "replaceState"](VISITED, "", fragmentOf(entry));
    keep({ entry, dropped: isSame ? latest.current.dropped : [] });
  };
  return [kept, change];
}
