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

const count = (n: number, noun: string): string =>
  `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** Joins the opener's buckets to games that the report has already played, so needs no search. */
const firstClue: Section = {
  id: "first-clue",
  title: "How much does a grey start hurt?",
  compute({ lexicon, options: { opener }, tables, bucketsOf }) {
    const games = tables.games.filter((g) => g.strategy === "splitter" && g.mode === "normal");
    const byColoured = new Map<number, string[]>();
    for (const { pattern, words } of bucketsOf(opener)) {
      const coloured = pattern.replaceAll("B", "").length;
      byColoured.set(coloured, [...(byColoured.get(coloured) ?? []), ...words]);
    }
    const lengths = new Map(games.map((game) => [game.answer, game.guesses]));
    // Some lists make some answers likelier than others.
    const sumOver = (answers: readonly string[], figure: (answer: string) => number): number =>
      answers.reduce((sum, answer) => sum + lexicon.weightOf(answer) * figure(answer), 0);
    const meanOf = (answers: readonly string[]): number =>
      sumOver(answers, (answer) => lengths.get(answer)!) / sumOver(answers, () => 1);
    const rows = [...byColoured]
      .sort(([a], [b]) => a - b)
      .map(([coloured, words]) => ({
        coloured,
        answers: words.length,
        meanGuesses: meanOf(words),
      }));

    // On a short list the opener may never come back all grey, so take the greyest clue there is.
    const { coloured, answers, meanGuesses } = rows[0]!;
    const overall = meanOf([...lengths.keys()]);
    const word = opener.toUpperCase();
    const clue = coloured === 0 ? "comes back all grey" : `colours ${count(coloured, "tile")}`;
    const headline = `When ${word} ${clue}, expect ${meanGuesses.toFixed(2)} guesses in all`;
    const text =
      `That is its greyest start, and happens in ${answers.toLocaleString("en")} of ` +
      `${count(games.length, "game")}. The average over every start is ${overall.toFixed(2)}. ` +
      "Both averages are for the splitter strategy in normal mode.";
    const chart = {
      description: `The average length of a game, by how many tiles ${word} colours`,
      data: { values: rows },
      mark: "bar",
      encoding: {
        y: { field: "coloured", type: "ordinal", title: "Green or yellow tiles" },
        x: { field: "meanGuesses", type: "quantitative", title: "Average guesses" },
      },
    };
    const about = `The splitter strategy's games, by how many tiles ${word} colours`;
    return {
      text: [`${headline}.`, text],
      charts: [chart],
      tables: { "first-clue": { about, rows } },
      findings: [{ headline, text }],
    };
  },
};

export default { strategies: [commonLetters], sections: [firstClue] } satisfies Notebook;
