import type { Letters, Pattern } from "./pattern.ts";
import { capitals } from "./spelling.ts";

/** Why no string of letters at all could give this guess this pattern, or null if one could. */
export function whyImpossible(guess: Letters, pattern: Pattern, turkic: boolean): string | null {
  const open = Array.from(guess, (letter, i) => ({ letter, colour: pattern[i] })).filter(
    (tile) => tile.colour !== "G",
  );
  for (const letter of new Set(open.map((tile) => tile.letter))) {
    const colours = open.filter((tile) => tile.letter === letter).map((tile) => tile.colour);
    if (colours.join("").includes("BY")) {
      return `of two misplaced copies of ${capitals(letter, turkic)}, the first turns yellow`;
    }
    // Each yellow needs a tile that is neither green nor guessed with this letter. Different
    // letters can always share the rest, so this is the whole of Hall's condition.
    if (colours.filter((colour) => colour === "Y").length > open.length - colours.length) {
      return `a yellow ${capitals(letter, turkic)} has no other tile to move to`;
    }
  }
  return null;
}
