import { expect, it } from "vitest";
import { Records } from "../../src/browser/play/records.ts";
import { Rounds } from "../../src/browser/play/rounds.ts";
import { Lexicon } from "../../src/game/lexicon.ts";

const KEY = "guesswork:records:list:normal";

function storageWith(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

it("opens what version 1 stored", () => {
  // Players hold this very text, so never update it.
  const stored = '{"version":1,"played":9,"won":8,"streak":2,"bestStreak":5,"bestGuesses":3}';
  const records = new Records("list", () => storageWith({ [KEY]: stored }));
  expect(records.statistics("normal")).toMatchObject({
    played: 9,
    won: 8,
    streak: 2,
    bestStreak: 5,
    bestGuesses: 3,
  });
});

it("keeps streaks and bests for each mode and list", () => {
  const storage = storageWith();
  const records = new Records("list", () => storage);
  for (const guesses of [4, 3, null, 5]) records.add("normal", guesses);
  expect(new Records("list", () => storage).statistics("normal")).toMatchObject({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    bestGuesses: 3,
  });
  expect([
    records.statistics("hard").played,
    new Records("other", () => storage).statistics("normal").played,
  ]).toEqual([0, 0]);
});

it.each(["{", "null", "7", '{"version":1,"played":"many"}'])(
  "starts afresh from the damaged %s",
  (damaged) => {
    const storage = storageWith({ [KEY]: damaged });
    new Records("list", () => storage).add("normal", 4);
    expect(JSON.parse(storage.getItem(KEY))).toMatchObject({ version: 1, played: 1, streak: 1 });
  },
);

it("leaves alone what a later version stored", () => {
  const storage = storageWith({ [KEY]: '{"version":2}' });
  const records = new Records("list", () => storage);
  records.add("normal", 4);
  expect([records.statistics("normal").streak, storage.getItem(KEY)]).toEqual([1, '{"version":2}']);
});

const ROUND_KEY = "guesswork:round:list";

function resumed(stored, maxGuesses = 6) {
  const lexicon = new Lexicon({ answers: ["giant", "plant"], guesses: ["crane"] });
  const storage = storageWith({ [ROUND_KEY]: stored });
  return new Rounds({ lexicon, listId: "list", maxGuesses }, () => storage).resume();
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
