// The position of "Help with my game", kept in the page's address and in the browser's history:
// #clues=crane:BBGGB,spilt:BYBYG&mode=hard
// After a link within the page, &at=openers names the anchor that the fragment would have had.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { findGuess } from "../../input/new-words.ts";
import type { GameState } from "../worker/methods.ts";

function fragmentOf({ clues, mode }: GameState, at?: string): string {
  const text = clues.map(({ guess, pattern }) => `${encodeURIComponent(guess)}:${pattern}`);
  return `#clues=${text.join(",")}&mode=${mode}${at ? `&at=${at}` : ""}`;
}

interface Kept {
  readonly state: GameState;
  /** The clues in the address that this list can't use. */
  readonly dropped: readonly string[];
}

/** Null for a fragment that is no position. */
function readFragment(lexicon: Lexicon, fragment: string): (Kept & { at: string }) | null {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("clues")) return null;
  const clues: Clue[] = [];
  const dropped: string[] = [];
  for (const text of fields.get("clues")!.split(",").filter(Boolean)) {
    const [, word = "", colours = ""] = /^(.+):([gyb]+)$/i.exec(text) ?? [];
    const guess = findGuess(lexicon, word);
    if (guess === undefined || colours.length !== lexicon.length) dropped.push(text);
    else clues.push({ guess, pattern: colours.toUpperCase() });
  }
  const mode = fields.get("mode") === "hard" ? "hard" : "normal";
  return { state: { mode, clues }, dropped, at: fields.get("at") ?? "position" };
}

const NONE: Kept = { state: { mode: "normal", clues: [] }, dropped: [] };

/** Marks an entry of the history, to tell a step back to it from a link that is newly followed. */
const VISITED = "visited";

/** A change in the number of clues is a step that Back undoes. One of colours or mode is not. */
export function useKeptPosition(lexicon: Lexicon): [Kept, (state: GameState) => void] {
  const [kept, show] = useState(NONE);
  const latest = useRef(kept);
  const keep = (next: Kept): void => show((latest.current = next));

  useLayoutEffect(() => {
    const follow = (): void => {
      const found = readFragment(lexicon, location.hash);
      const isNew = history.state !== VISITED;
      const { state } = latest.current;
      const isCarried = !found && isNew && state.clues.length > 0;
      const address = isCarried ? fragmentOf(state, location.hash.slice(1)) : null;
      history.replaceState(VISITED, "", address);
      if (found) {
        keep(found);
        // Wait until every part is drawn, as those above the target push it down.
        if (isNew) setTimeout(() => document.getElementById(found.at)?.scrollIntoView());
      } else if (!isCarried) keep(NONE);
    };
    // Back and Forward fire no "hashchange" if the addresses differ in their list as well.
    const followStep = (): void => void (history.state === VISITED && follow());
    const unmounted = new AbortController();
    follow();
    window.addEventListener("hashchange", follow, { signal: unmounted.signal });
    window.addEventListener("popstate", followStep, { signal: unmounted.signal });
    return () => unmounted.abort();
  }, []);

  const change = (state: GameState): void => {
    const isStep = state.clues.length !== latest.current.state.clues.length;
    history[isStep ? "pushState" : "replaceState"](VISITED, "", fragmentOf(state));
    keep({ state, dropped: [] });
  };
  return [kept, change];
}
