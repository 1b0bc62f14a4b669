import { beforeEach, expect, it, vi } from "vitest";
import { nextMode, resume } from "../../src/browser/play/rounds.ts";
import { Lexicon } from "../../src/game/lexicon.ts";

const KEY = "guesswork:records:list:normal";

// Loaded afresh, as a page is, since values that couldn't be saved last as long as the module.
let addResult, statisticsOf;
beforeEach(async () => {
  vi.resetModules();
  ({ addResult, statisticsOf } = await import("../../src/browser/play/records.tsx"));
});

function storeWith(entries = {}) {
  const items = new Map(Object.entries(entries));
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
  return items;
}

it("opens what version 1 stored", () => {
  // Players hold this very text, so never update it.
  const stored = '{"version":1,"played":9,"won":8,"streak":2,"bestStreak":5,"bestGuesses":3}';
  storeWith({ [KEY]: stored });
  expect(statisticsOf("list", "normal")).toMatchObject({
    played: 9,
    won: 8,
    streak: 2,
    bestStreak: 5,
    bestGuesses: 3,
  });
});

it("keeps streaks and bests for each mode and list", () => {
  const items = storeWith();
  for (const guesses of [4, 3, null, 5]) addResult("list", "normal", guesses);
  expect(JSON.parse(items.get(KEY))).toMatchObject({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    bestGuesses: 3,
  });
  expect([statisticsOf("list", "hard").played, statisticsOf("other", "normal").played]).toEqual([
    0, 0,
  ]);
});

it.each(["{", "null", "7", '{"version":1,"played":"many"}'])(
  "starts afresh from the damaged %s",
  (damaged) => {
    const items = storeWith({ [KEY]: damaged });
    addResult("list", "normal", 4);
    expect(JSON.parse(items.get(KEY))).toMatchObject({ version: 1, played: 1, streak: 1 });
  },
);

it("leaves alone what a later version stored", () => {
  const items = storeWith({ [KEY]: '{"version":2}' });
  addResult("list", "normal", 4);
  expect([statisticsOf("list", "normal").streak, items.get(KEY)]).toEqual([1, '{"version":2}']);
});

const ROUND_KEY = "guesswork:round:list";

function resumed(stored, maxGuesses = 6) {
  const lexicon = new Lexicon({ answers: ["giant", "plant"], guesses: ["crane"] });
  storeWith({ [ROUND_KEY]: stored });
  return resume({ lexicon, listId: "list", maxGuesses });
}

// Players hold this very text, so never update it.
const ROUND = '{"version":1,"mode":"hard","answer":"plant","guesses":["crane","giant"]}';

it("opens the round that version 1 stored", () => {
  const { mode, answer, clues } = resumed(ROUND);
  expect([mode, answer, clues.map(({ pattern }) => pattern)]).toEqual([
    "hard",
    "plant",
    ["BBGGB", "BBGGG"],
  ]);
});

it.each([
  ["an answer that is now excluded", ROUND.replace("plant", "crane")],
  ["a guess that the dictionary now lacks", ROUND.replace("crane", "slate")],
  ["a limit that is now used up", ROUND, 2],
  ["damaged guesses", ROUND.replace(/\[.*\]/, "7")],
])("deals afresh, in the stored mode, for %s", (_, stored, maxGuesses) => {
  const { mode, clues } = resumed(stored, maxGuesses);
  expect([mode, clues]).toEqual(["hard", []]);
});

it("keeps a round that is over, in its own mode, apart from the mode of the next", () => {
  const over = '{"version":1,"mode":"normal","answer":"plant","guesses":["plant"],"next":"hard"}';
  expect(resumed(over)).toMatchObject({ state: "won", mode: "normal" });
  expect(nextMode({ listId: "list" }, resumed(over))).toBe("hard");
});

function resumedOnDaily(stored, lists = {}) {
  const lexicon = new Lexicon({ answers: ["giant"], builtIn: "daily", ...lists });
  storeWith({ [ROUND_KEY]: stored });
  return resume({ lexicon, listId: "list", maxGuesses: 6 });
}

it.each([
  ["its answer", { guesses: ["crane", "plant"], weights: { giant: 9 } }],
  ["its answer, where weights are off", { guesses: ["crane", "plant"] }],
  ["a guess, where only answers may be guessed", { answers: ["giant", "plant"] }],
  ["both", {}],
])("opens a round of daily, which has since lost %s", (_, lists) => {
  const game = resumedOnDaily(ROUND, lists);
  expect([game.mode, game.clues.length, game.candidates]).toEqual(["hard", 2, ["plant"]]);
  game.guess("plant");
  expect(game.state).toBe("won");
});

it.each([
  ["an answer that the reader has excluded", ROUND, { exclude: ["plant"] }],
  ["a damaged answer", ROUND.replace("plant", "pl")],
  ["a damaged guess", ROUND.replace('"crane"', "7")],
])("deals afresh on daily for %s", (_, stored, lists) => {
  const { answer, clues } = resumedOnDaily(stored, lists);
  expect([answer, clues]).toEqual(["giant", []]);
});
