// Colours that no answer could give: in one row, or in several together.
import { groups, range } from "d3-array";
import { colour, type Letters, type Pattern } from "./pattern.ts";
import { capitals } from "./spelling.ts";

/** Why no string of letters at all could give this guess this pattern, or null if one could. */
export function whyImpossible(guess: Letters, pattern: Pattern, turkic: boolean): string | null {
  const open = range(guess.length).filter((i) => pattern[i] !== "G");
  for (const [letter, places] of groups(open, (i) => guess[i])) {
    const colours = places.map((i) => pattern[i]);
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

/**
 * Whether any string of letters, a word or not, gives all these rows. It builds the one with the
 * fewest letters, and colours it: a further copy of a letter could only break a row.
 */
export function canAllHold(rows: readonly { letters: string[]; pattern: Pattern }[]): boolean {
  const word = rows[0].letters.map(() => "");
  const required = new Map<string, number>();
  for (const { letters, pattern } of rows) {
    for (const [i, letter] of letters.entries()) {
      if (pattern[i] === "G") word[i] = letter;
      const coloured = letters.filter((other, j) => other === letter && pattern[j] !== "B").length;
      required.set(letter, Math.max(required.get(letter) ?? 0, coloured));
    }
  }

  // Match the copies that no green accounts for to open tiles, by augmenting paths.
  const open = [...word.keys()].filter((i) => word[i] === "");
  const place = (letter: string, tried: Set<number>): boolean =>
    open.some((i) => {
      if (tried.has(i) || rows.some(({ letters }) => letters[i] === letter)) return false;
      tried.add(i);
      if (word[i] !== "" && !place(word[i], tried)) return false;
      word[i] = letter;
      return true;
    });
  for (const [letter, copies] of required) {
    for (let n = word.filter((other) => other === letter).length; n < copies; n++) {
      if (!place(letter, new Set())) return false;
    }
  }
  return rows.every(({ letters, pattern }) => colour(letters, word) === pattern);
}
