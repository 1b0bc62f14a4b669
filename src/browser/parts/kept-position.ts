// The position of "Help with my game", kept in the page's address and in the browser's history.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lexicon } from "../../game/lexicon.ts";
import type { GameState } from "../worker/methods.ts";
import { fragmentOf, type Kept, readFragment } from "./fragment.ts";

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
