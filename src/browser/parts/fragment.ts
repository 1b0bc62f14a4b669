// A position in the page's address: #clues=crane:BBGGB,spilt:BYBYG&mode=hard
import type { Lexicon } from "../../game/lexicon.ts";
import { findGuess } from "../../input/new-words.ts";
import type { GameState } from "../worker/methods.ts";

export function fragmentOf({ clues, mode }: GameState): string {
  const text = clues.map(({ guess, pattern }) => `${encodeURIComponent(guess)}:${pattern}`);
  return `#clues=${text.join(",")}&mode=${mode}`;
}

/** Null for a fragment that is no position. Clues that this list can't have are named in `dropped`. */
export function readFragment(
  lexicon: Lexicon,
  fragment: string,
): (GameState & { dropped: string[] }) | null {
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
  return { clues, mode: fields.get("mode") === "hard" ? "hard" : "normal", dropped };
}
