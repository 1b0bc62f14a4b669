// A position in the page's address: #clues=crane:BBGGB,spilt:BYBYG&mode=hard
// After a link within the page, &at=openers names the anchor that the fragment would have had.
import type { Lexicon } from "../../game/lexicon.ts";
import { findGuess } from "../../input/new-words.ts";
import type { GameState } from "../worker/methods.ts";

export function fragmentOf({ clues, mode }: GameState, at?: string): string {
  const text = clues.map(({ guess, pattern }) => `${encodeURIComponent(guess)}:${pattern}`);
  return `#clues=${text.join(",")}&mode=${mode}${at ? `&at=${at}` : ""}`;
}

/** Null for a fragment that is no position. Clues that this list can't have are named in `dropped`. */
export function readFragment(
  lexicon: Lexicon,
  fragment: string,
): (GameState & { dropped: string[]; at: string | null }) | null {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("clues")) return null;
  const dropped: string[] = [];
  const clues = fields
    .get("clues")!
    .split(",")
    .filter(Boolean)
    .flatMap((text) => {
      const [, word = "", colours = ""] = /^(.+):([gyb]+)$/i.exec(text) ?? [];
      const guess = findGuess(lexicon, word);
      if (guess !== undefined && colours.length === lexicon.length) {
        return { guess, pattern: colours.toUpperCase() };
      }
      dropped.push(text);
      return [];
    });
  const mode = fields.get("mode") === "hard" ? "hard" : "normal";
  return { clues, mode, dropped, at: fields.get("at") };
}
