// A position in the page's address: #clues=crane:BBGGB,spilt:BYBYG&mode=hard
// After a link within the page, &at=openers names the anchor that the fragment would have had.
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { findGuess } from "../../input/new-words.ts";
import type { GameState } from "../worker/methods.ts";

export function fragmentOf({ clues, mode }: GameState, at?: string): string {
  const text = clues.map(({ guess, pattern }) => `${encodeURIComponent(guess)}:${pattern}`);
  return `#clues=${text.join(",")}&mode=${mode}${at ? `&at=${at}` : ""}`;
}

export interface Kept {
  readonly state: GameState;
  /** The clues in the address that this list can't use. */
  readonly dropped: readonly string[];
}

/** Null for a fragment that is no position. */
export function readFragment(lexicon: Lexicon, fragment: string): (Kept & { at: string }) | null {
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
