import { colour, type Pattern } from "../../game/pattern.ts";

export interface ColouredRow {
  readonly letters: readonly string[];
  readonly pattern: Pattern;
}

/**
 * Whether any string of letters, a word or not, gives all these rows. It builds the one with the
 * fewest letters, and colours it: a further copy of a letter could only break a row.
 */
export function canAllHold(rows: readonly ColouredRow[]): boolean {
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
