import { expect } from "vitest";
import { Lexicon } from "../../../src/game/lexicon.ts";
import { colour, squares } from "../../../src/game/pattern.ts";
import { readGames } from "../../../src/input/games.ts";
import { worded } from "../read.ts";

const ANSWERS = "audio slate plant great start today march crane patch watch tough".split(" ");

export function read(content, { answers = ANSWERS, ...options } = {}) {
  const lexicon = new Lexicon({ answers });
  const { games, leftOut, notes, gameNames } = readGames(
    { name: "games", content },
    { lexicon, maxGuesses: 6, ...options },
  );
  return {
    games,
    gameNames,
    leftOut: leftOut.map(({ line, reason }) => ({ line, reason: worded(reason) })),
    notes: notes.map(worded),
  };
}

export const notes = (text: string) => read(text).notes.join(" ");

export function only(text: string) {
  const { games, leftOut } = read(text);
  expect(leftOut).toEqual([]);
  expect(games).toHaveLength(1);
  return games[0];
}

export const WON = ["audio", "slate", "plant"];
export const PATTERNS = WON.map((guess) => colour(guess, "plant"));
export const ROWS = PATTERNS.map(squares);
export const GRID = ROWS.join("\n");
export const SHARE = `Wordle 1,234 3/6\n\n${GRID}\n`;
export const LOST = ["batch", "catch", "hatch", "latch", "match", "patch"];
export const BY_SCORE = { line: 2, guesses: null, answer: null, length: 6, won: false };

export const rows = (row: (squares: string, word: string) => string, between = "\n"): string =>
  ROWS.map((one, i) => row(one, WON[i])).join(between);
