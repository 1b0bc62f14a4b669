import { NO_LABELS } from "../../src/game/played-game.ts";
import { reviewGames } from "../../src/study/review/review-games.ts";
import { localPool } from "./pool.ts";

export const record = (words, answer, more = {}) => {
  const guesses = words.split(" ");
  return {
    ...NO_LABELS,
    line: 1,
    guesses,
    patterns: null,
    answer: answer ?? guesses.at(-1),
    length: guesses.length,
    won: (answer ?? guesses.at(-1)) === guesses.at(-1),
    hard: false,
    ...more,
  };
};

export const review = (lexicon, games, { late = false, ...options } = {}) =>
  reviewGames(
    localPool(lexicon, () => late),
    { games, leftOut: [], notes: [] },
    { mode: "normal", maxGuesses: 6, seed: 1, ...options },
  );
