// A notebook: a strategy and a question of your own, added to the report.
//
//   guesswork report --notebook examples/notebook.ts
import type { Notebook, Section, Strategy } from "guesswork";

/** What many people do by feel: of the words that fit, play the one with the likeliest letters. */
const commonLetters: Strategy = {
  id: "common-letters",
  description: "guesses the candidate whose letters the most candidates share",
  choose({ candidates }) {
    const holders = new Map<string, number>();
    for (const word of candidates) {
      for (const letter of new Set(word)) holders.set(letter, (holders.get(letter) ?? 0) + 1);
    }
    const score = (word: string): number =>
      [...new Set(word)].reduce((sum, letter) => sum + holders.get(letter)!, 0);
    return candidates.reduce((best, word) => (score(word) > score(best) ? word : best));
  },
};

export default { strategies: [commonLetters], sections: [] as Section[] } satisfies Notebook;
